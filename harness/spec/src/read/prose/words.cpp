#include "read/prose/words.hpp"

#include <boost/algorithm/string.hpp>
#include <cstdint>

#include "read/prose/grammar.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRules typography{
    {"a wide or thin blank",
     "(?: |\t|\u00A0|\u2009|\u2002|\u2003|\u202F){2,}|\t|\u00A0|\u2009|\u2002|\u2003|\u202F", " ",
     {"a\u00A0 b", "a b"}},
    {"an apostrophe", "’|‘", "'", {"it’s", "it's"}},
    {"a quotation mark", "“|”|«|»", "\"", {"«x»", "\"x\""}},
    {"a range of characters",
     R"([`$]?\b(?|(a)`?(?:–|-|\.\.\.|\.\.)`?(z)|(A)`?(?:–|-|\.\.\.|\.\.)`?(Z))\b[`$]?)", "`$1-$2`",
     {"a–z", "`a-z`"}},
    {"that is", R"((?i)\bi\. ?e\.?(?!\w))", "that is", {"i.e. odd", "that is odd"}},
    {"for example", R"((?i)\be\. ?g\.)", "for example", {"e.g. 1", "for example 1"}},
    {"will not", "won't", "will not", {"won't", "will not"}},
    {"can not", "(?i)can(?:'t|not)", "can not", {"cannot", "can not"}},
    {"a dash", "{literal}(*SKIP)(*F)|—|–|―|(?<= )--+(?= )", " - ", {"n—its size", "n - its size"}},
    {"a formula's marks", R"({literal}(*SKIP)(*F)|\${3,}|(?<!\S)\$\$|\$\$(?![^\s.,])|\\[()\[\]])", "$$",
     {"$$$n$$$", "$n$"}},
    {"quotes within a literal", R"(`(["'])([^`]+)\1`|{literal}(*SKIP)(*F))", "`$2`", {"`'x'`", "`x`"}},
    {"formulas within a literal", R"(`(\$[^`]*\$)`|{literal}(*SKIP)(*F))", "$1", {"`$1$ $x$`", "$1$ $x$"}},
    {"names within a literal", R"(`((?:[a-z]+_\{?\w\}? ?){2,})`|{literal}(*SKIP)(*F))", "$$$1$$",
     {"`u_i v_i`", "$u_i v_i$"}},
    {"an ordinal in brackets", R"(\(\$([^$]+)\$\)(?= ?- ?(?:th|st|nd)\b))", "$$$1$$", {"($i+1$)-th", "$i+1$-th"}},
    {"emphasis", R"((?:{literal}|\$[^$]*\$)(*SKIP)(*F)|\*\*|(?<!\S)[*_](?=\w)|(?<=\w)[*_](?![^\s.,]))", "",
     {"**distinct**", "distinct"}},
    {"quotes around marked text", R"({literal}(*SKIP)(*F)|(["'])((?:\w+ )?(?:`[^`]+`|\$[^$]+\$)(?: ?\w* ?(?2))*)\1)", "$2",
     {"\"1 $x$\"", "1 $x$"}},
    {"a bare sign", R"({literal}(*SKIP)(*F)|(?<=\bis |either |\bor |\band |, |\bof )([.#*?])(?= \(| and | or |, |(?<=\?)\.))", "`$1`",
     {"is . (free) or # (wall)", "is `.` (free) or `#` (wall)"}},
    {"bare brackets", R"((?<= )\( (and|or) \))", "`(` $1 `)`", {"of ( and )", "of `(` and `)`"}},
    {"a digit's plural", R"((?<![\w$`])([01])'s\b)", "$$$1$$'s", {"1's", "$1$'s"}},
    {"a denial", R"((?<=\w)n't)", " not", {"doesn't", "does not"}},
    {"a short verb", R"((?i)\b(?|(it|there|that)'s|(you)'re)\b)", "$1 is", {"It's", "It is"}},
};

// The rows are in the order of WordKind. The group is the token.
enum class WordKind : std::uint8_t { ordinal, formula, literal, dots, word, mark };
const TextRules word_kinds{
    {"ordinal", R"(^(?|\$([^$]+?)\^\{?(?:\\\w+\{)?th\}*\$|(?:\$([^$]+)\$)(?: ?- ?|')?(?:th|st|nd|rd)\b))",
     "$[[i + 1]]$-st"},
    {"formula", R"(^\$([^$]+)\$)", "$[[n \\le 9]]$"},
    {"literal", R"~(^(?|`([^`]+)`|"([^"]{1,20})"|'(\S{1,9}?| )'(?!\w)))~", "\"[[1 x]]\""},
    {"dots", R"(^(\.\.\.+|…))", "[[...]]"},
    {"word", R"((?i)^(no\.(?= \$)|mr\.|'s\b|[a-z%\x80-\xFF][\w\x80-\xFF]*)(?:-(?=[a-z]))?)",
     "[[non]]-empty"},
    {"mark", R"(^(.))", "[[,]]"},
};

const TextRules formula_signs{
    {"digits in groups", R"((?<=\d)(?:\\[, ;]|\{,\}|[ ~'])+(?=\d{3}(?!\d))|(?<=\d), ?(?=000))", "",
     {R"(998\,244\,353)", "998244353"}},
    {"a font", R"(\\(?:(?:boldsymbol|pmb|mathcal|bm|hat|enspace)\b|(?:text)?color\{\w+\}))", "", {R"(\bm{n})", "{n}"}},
    {"a letter in a set", R"(\\text(?:tt|bf|rm)? ?\{(\S)\}(?= ?(?:,|\\\}|-)))", "`$1`", {R"(\text{R},)", "`R`,"}},
    {"plus or minus", R"(= ?\\pm ?(\d+))", "= -$1, $1", {R"(a = \pm 1)", "a = -1, 1"}},
    {"a Greek letter", "α", "alpha", {"α", "alpha"}},
    {"a sum's sign", "∑(?![_^])", " sum ", {"∑n", " sum n"}},
    {"dots before a name", R"(\\[lc]?dots[bc]?|(?<=,) ?\\cdot(?=,))", " ... ", {R"(a_1\cdots a_n)", "a_1 ...  a_n"}},
};
const TextRules plain_formulas{
    {"a closed interval",
     R"(((?:^|(?<=, ))[^<>=,]+(?:, ?[^<>=,]+)*) in \[([^],;.]+)(?:[,;]|\.\.\.) ?([^]]+)\])", "$2 <= $1 <= $3",
     {"x in [1, n]", "1 <= x <= n"}},
    {"an index in square brackets", R"((?<=\w)\[([^][]+)\](?:\[([^][]+)\])?)", "_{$1,$2}",
     {"a[i][j]", "a_{i,j}"}},
    {"a word as a subscript", R"((?<=[A-Za-z])_\{ ?(min|max) ?\})", "$1", {"x_{max}", "xmax"}},
    {"a range in a set", R"((?<=\{)(`.`|\d) ?- ?(`.`|\d)(?=\}))", "$1...$2", {"c in {0 - 9}", "c in {0...9}"}},
    {"a sign that stands apart", R"((?<=[=,] -) (?=\d))", "", {"a = - 1, 1", "a = -1, 1"}},
    {"a subscript after another", R"((?<!\{\w)_(?|\{(\w)\}|(\w))_\{)", "_{$1,", {"v_i_{j}", "v_{i,j}"}},
    {"no second index", R"(,\})", "}", {"a_{i,}", "a_{i}"}},
    {"a row's index with no comma", R"(_\{([ij])(?=\w))", "_{$1,", {"a_{i1}", "a_{i,1}"}},
    {"two values that differ within a chain", R"(^([^<>=]+<=? ?)(\w+) ?!= ?(\w+)( ?<=?[^<>=]+)$)", "$1$2, $3$4, $2 != $3",
     {"1 <= u != v <= n", "1 <= u, v <= n, u != v"}},
    {"a stray comma", ", ?(?=[<>])", " ", {"a, b, < 9", "a, b < 9"}},
    {"a chain with a sign left out", R"((<=?) ?\w+_\{?\w\}? ?\K(?=\.\.\. <))", "$1 ",
     {"1 < a_2 ... < a_n", "1 < a_2 < ... < a_n"}},
    {"a chain with its last sign left out", R"((<=?) \.\.\. \K(?=\w+_))", "$1 ",
     {"a_1 < ... a_n", "a_1 < ... < a_n"}},
    {"a list of one name's values", R"(\b([a-z])_\{?1\}?, ?\.\.\. ?, ?\1_\{?[a-z]\}?(?= <))", "$1_i",
     {"0 < a_1, ..., a_n < 9", "0 < a_i < 9"}},
    {"braces around arguments", R"(\b(min|max)\{ ?({brackets}) ?\})", "$1$2", {"min{(a, b)}", "min(a, b)"}},
    {"braces around a relation",
     R"((?<![\w^}])(?<!in )\{((?:[^{}]|{brackets})*(?:[<>]| in )(?:[^{}]|{brackets})*)\})", "$1",
     {"{n < 9}", "n < 9"}},
    {"signs in a set", R"((?<=[{ ])([?*#.+])(?=[,}]))", "`$1`", {"c in {0, ?}", "c in {0, `?`}"}},
    {"a bound on the largest", R"(max_\{\w ?= ?\d\}\^\{?\w\}? ?(\w_\w) <)", "$1 <",
     {"max_{i=1}^n a_i < 9", "a_i < 9"}},
    {"braces around a name", R"((?<![\w^}])(?<!in )\{(\w+)\})", "$1", {"{n} < 9", "n < 9"}},
};

// These take off what a writer put inside the dollars, though it belongs to the sentence.
const TextRules formula_edges{
    {"a mark at the end", R"(^(.*[^.])([,.:;])()$)", "[[n]][[,]]"},
    {"a semicolon", R"(^((?:{literal}|{brackets}|[^;({`])+)(;)(.+))", "[[1 < n]][[;]][[ 1 < m]]"},
    {"several names with bounds", R"(^(\w+ ?\([^()]*<[^()]*\)) ?(,)( ?\w+ ?\(.*<.*))", "[[n (1 < n)]][[,]][[ m (1 < m)]]"},
    {"bounds in brackets",
     R"(^((?:[^<>=]*[ \w}])??)(?<![a-z]{3})(\()((?=.*[<>]|.*!=)(?:[^()]|{brackets})*\))$)",
     "[[n ]][[(]][[1 < n)]]"},
    {"an open bracket", R"(^()(\()((?:[^()]|{brackets})*)$)", "[[(]][[1 < n]]"},
    {"a closing bracket", R"(^((?:[^()]|{brackets})*)(\))()$)", "[[n < 9]][[)]]"},
};

const TextRule only_literal{"^(?:{literal})$", "[[`x`]]"};
// The text is two formulas, with a line end between them.
const TextRules one_formula{
    {"a sign between", R"([-+*/<>=^]\n|\n(?:[+*/<>=^]|!=|- |in ))", "1 <[[=\n]]n"},
    {"a group of digits", R"(\d\n000)", "20[[0\n000]]"},
};
const TextRule has_relation{"[<>=]", "n [[<]] 9"};
const TextRule open_chain{R"(^\$[-\d^ *{}]+<=?[^<>=]+$)", "[[$1 <= n]]"};
const TextRule sentence_goes_on{R"([^.]\n *(?:[^A-Z]|[B-Z]\b)|(?:,|\b(?:the|of|and|an?|in|[a-z]+case)) *\n)",
                                "It i[[s\nt]]he sum"};
// The text is a paragraph so far, a line end, and the next line.
const TextRule listed_formula{R"(^(?!.*(?<![\\a-z])(?!min|max)[a-z]{3}).*(?:[<>=]|≤|≥|≠|\\[lgn]e).*[\w$|)}] *\n *\$?[\w|(-](?!or |nd |here |f ))",
                              "[[n < 9\nk]] < 9"};
// clang-format on

class Splitter {
 public:
  void add_paragraph(const Line& start, const std::string& source) {
    require_short_sentences(start.number, source);
    const std::string text = with_formulas_marked(typography.rewritten(with_entities_decoded(source)));
    current_ = {.line = start.number, .is_item = start.item_level > 0};
    for (std::string_view rest = text; !rest.empty();) {
      constexpr std::size_t longest_token = 600;
      const std::string_view head = rest.substr(0, longest_token);
      const TextRules::Row* const row = word_kinds.first_for(head);
      const Match token = *row->pattern().match(head);
      const std::string_view shown = rest.substr(0, token[0].size());
      rest.remove_prefix(shown.size());
      // A writer may leave a bracket open after its bounds.
      if (depth_ > 0 && (shown == "." || shown == "-") && ends_with_bounds() &&
          std::ranges::count(rest, ')') < std::ranges::count(rest, '(') + depth_)
        add(WordKind::mark, ")");
      if (shown != " ") add(static_cast<WordKind>(row - word_kinds.rows().data()), token[1]);
      if (shown != " " || !current_.text.empty()) current_.text += shown;
      const std::vector<Word>& words = current_.words;
      const std::size_t marks = shown == ")" && !words.empty() && words.front().text == "{" ? 2 : 1;
      if (shown != " " && depth_ == 0 && words.size() >= marks && words[words.size() - marks].text == ".")
        end_sentence();
    }
    end_sentence();
  }

  std::vector<ProseSentence> sentences;

 private:
  void push(std::string text) { current_.words.push_back({std::move(text), current_.text.size()}); }

  bool ends_with_bounds() const {
    return !current_.words.empty() && has_relation.finds(current_.words.back().text);
  }

  void add(WordKind kind, const std::string& token) {
    if (kind == WordKind::ordinal) return push('#' + with_plain_signs(token));
    if (kind == WordKind::literal) return push(with_plain_signs('`' + token + '`'));
    // "n is the size" explains n, while "n is a square" constrains it.
    if (token == "the" && !current_.words.empty() &&
        (current_.words.back().text == "is" || current_.words.back().text == "are"))
      current_.words.back().text = "denotes";
    if (kind == WordKind::word) return push(boost::to_lower_copy(token));
    if (kind != WordKind::mark)
      return add_formula(plain_formulas.rewritten(with_plain_signs(formula_signs.rewritten(token))), 0);
    if (token == ")" && ends_with_bounds()) {
      std::string& bounds = current_.words.back().text;
      if (std::ranges::count(bounds, '(') > std::ranges::count(bounds, ')')) return bounds.push_back(')');
    }
    if (token == ")" && depth_ == 0) return;
    depth_ = token == "(" ? depth_ + 1 : token == ")" ? depth_ - 1 : depth_;
    push(token == "("                   ? "{"
         : token == ")"                 ? "}"
         : token == "!" || token == "?" ? "."
         : token == "#" || token == "$" ? '`' + token + '`'
                                        : token);
  }

  void add_formula(std::string formula, unsigned nesting) {
    boost::trim(formula);
    if (formula.empty()) return;
    if (only_literal.finds(formula)) return push(formula);
    if (const TextRules::Row* const edge = nesting < 20 ? formula_edges.first_for(formula) : nullptr) {
      const Match parts = *edge->pattern().match(formula);
      add_formula(parts[1], nesting + 1);
      add(WordKind::mark, parts[2]);
      return add_formula(parts[3], nesting + 1);
    }
    std::vector<Word>& words = current_.words;
    const auto back = [&](std::size_t by) { return words.size() < by ? "" : words[words.size() - by].text; };
    // A list within a chain, as in 1 <= n, m <= 9, may be set as several formulas.
    if (back(1) == "," && (open_chain.finds(back(2)) ||
                           (back(2).starts_with('$') && back(3) == "{" && !has_relation.finds(back(2))))) {
      words.pop_back();
      words.back().text += ", " + formula;
    } else if (back(1) == "-" && (back(2) == "{" || (back(2).starts_with('$') && back(2).ends_with('=')))) {
      words.pop_back();
      add_formula('-' + formula, nesting);
    } else if (back(1).starts_with('$') && one_formula.finds(back(1) + '\n' + formula)) {
      words.back().text += (formula.starts_with("000") ? "" : " ") + formula;
    } else {
      push('$' + formula);
    }
  }

  void end_sentence() {
    std::vector<Word> kept;
    Parse parse(current_.words);
    for (std::size_t place = 0; place < current_.words.size();) {
      const Parse::Result* const idle = parse.longest("idle", place);
      if (idle == nullptr) kept.push_back(current_.words[place]);
      place = idle == nullptr ? place + 1 : idle->end;
    }
    while (!kept.empty() && std::string_view(".,;").find(kept.back().text) != std::string_view::npos)
      kept.pop_back();
    if (!kept.empty()) sentences.push_back({current_.line, current_.text, std::move(kept), current_.is_item});
    current_ = {.line = current_.line, .is_item = current_.is_item};
    depth_ = 0;
  }

  ProseSentence current_;
  unsigned depth_ = 0;  // of brackets
};

}  // namespace

std::string plain_formula(const std::string& formula) { return plain_formulas.rewritten(formula); }

std::vector<ProseSentence> prose_sentences(const Lines& lines) {
  constexpr std::size_t longest_formula = 200;
  Splitter splitter;
  for (auto line = lines.begin(); line != lines.end();) {
    const Line& start = *line++;
    std::string text = start.text;
    for (; line != lines.end() && !text.empty() && !line->text.empty() && line->item_level == 0 &&
           sentence_goes_on.finds(line[-1].text + '\n' + line->text) &&
           (text.size() > longest_formula || !listed_formula.finds(text + '\n' + line->text));
         ++line)
      text += ' ' + line->text;
    splitter.add_paragraph(start, text);
  }
  return std::move(splitter.sentences);
}

}  // namespace mahjong::spec
