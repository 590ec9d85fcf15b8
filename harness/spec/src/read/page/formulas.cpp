// Finds the formulas of a text that has no dollars. A browser's copy has them flattened, so that 10^5 is 105,
// and often has each one again, flattened or as TeX.

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "read/page/page.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Parts bare_parts{
    {"sign", "[<>=^_+*]|≤|⩽|≥|≠|⋅|·|×|−|…|∑|∈|\u2009|\\\\[a-z]"},
    {"in a word", R"([^\s$`"'()]|(?=\(){brackets}|'(?![a-z]))"},
    {"between", "[,<>+]|≤|≥"},
    {"edge", R"([,.:;!?]*(?![^\s)]))"},
    {"after a variable",
     R"((?:and|or|is|are|of|in|has|with|to|that|which|over|does|integers|lines|will|can|from|such)\b|)"
     R"(consist|denot|contain|-)"},
};
// The rules leave alone what is marked already.
const TextRules bare_formulas{
    {"a bare formula",
     R"((?:{literal}|\$[^$]*\$|"[^"]{1,20}"|(?<!\w)'\S+')(*SKIP)(*F)|(?<![^\s(])(?:(?<=\()|(?!\())(?|(\w|)"
     R"(\(\w ?[-+] ?\d\)|\w[-+]\d)(?=-?(?:th|st|nd|rd)\b)(?<![A-Za-z](?=[a-z])|i(?=nd))|(i|j)(?=th\b)|)"
     R"(((?={in a word}*?(?:{sign})|-?\d(?!.*-bit)|[A-Za-z]{1,2}\d|\|\w+\||[a-z]-\d|[B-HJ-Zb-z]{edge}|)"
     R"([A-Za-z][ij]?[,[]\w|(?![hH]i|[aA]n)[A-Za-z][ij]{edge}){in a word}+?)(?={edge})|([aA])(?=[,.:;)]| )"
     R"(\(| (?:{after a variable})|$| [<>=]| ≤)))", "$$$1$$", {"a word s (|s|<9)", "a word $s$ ($|s|<9$)"}},
};

const TextRules doubling_signs{
    {"a name twice", R"(\b([b-hj-z]|\d{3,})\1\1?\b(?<!\d mm|000000|999999))", "an integer [[n]]n"},
    {"TeX with no dollars", R"(\\[a-z,])", R"(1[[\l]]e n)"},
    {"a bound twice", R"((\d+)≤(\w)[^()\n]*[\w)|]\1 ?(?:≤|\\leq?) ?\2)", "[[1]]≤[[n]]≤91≤n≤9"},
};
// These turn TeX into what a browser shows of it. Blanks do not count.
const TextRules flattening{
    {"a sign's command",
     R"(\\(?:[lg]eq?(?:slant)?|neq?|not=|cdot|times|[lc]?dots[bc]?|sum|in|[lr](?:floor|ceil)|oplus|to|ell|)"
     R"([lg]t|mid|[lr]?vert)(?![a-z])|\xC2\xA0(*SKIP)(*F)|[-<>|\xC2-\xEF][\x80-\xBF]*|\.\.\.)", "?",
     {R"(1\le n)", "1? n"}},
    {"a name's command", R"(\\b?(min|max|gcd|mod|log)(?![a-z]))", "$1", {R"(\min)", "min"}},
    {"what is not shown", R"(\\[A-Za-z]+|\\.|\xC2\xA0|[\s{}^_~])", "", {R"(\text{a}_{i})", "ai"}},
};
const TextRule first_word{R"(^(?:\S| \(){1,400})", "[[n (1≤n)]] is"};
// The text is TeX, a line end, and the byte after it.
const TextRule cut_token{R"(\\[A-Za-z]*\n[A-Za-z]|\n[\x80-\xBF])", "1 [[\\le\nq]]"};
const TextRule unseen_blank{
    "\u200B|\u2061|\u2062|\u2063|\uE020|\u0338|(?<=\\d)(?:\u2009|\u00A0|\u202F)(?=\\d{3})", "",
    {"a\u200B", "a"}};

// These restore the scripts of a flattened formula.
const TextRules sure_scripts{
    {"a thin blank", "\u2009", "", {"1\u2009≤", "1≤"}},
    {"the last of a row",
     R"(\b([A-Za-z]+?)((?:[ij],?)?)[012](?:{between}|\1).*?(?:…|\.\.\.|⋯)(?:{between})?\1\K(\2(?:\w|)"
     R"([-+](?=\d)|−|⋅)+?)(?=$|[])=]|{between}))", "_{$3}", {"a1,a2,…,an−1", "a1,a2,…,a_{n−1}"}},
    {"two subscripts", R"((?<![A-Za-z_{])([A-Za-z])(?|([ij],[ij])(?![\w,])|(i,\d)(?=,\1i|,…|,\.)|(i,?j)\b))",
     "$1_{$2}", {"ai,j≤9", "a_{i,j}≤9"}},
    {"an index", R"((?<![A-Za-z_{\\])((?!mi|pi\b(?<=\\pi))[A-Za-z]|m(?!in)|)"
     R"([a-z]{2,4}?(?=[ij]\b))([ij])(?![a-z](?![ij]\b)))", "$1_$2", {"xi≤9", "x_i≤9"}},
    {"a power that may end anywhere", R"((?<![\w.^{])10(?=[a-z]\b))", "10?", {"10n−1", "10?n−1"}},
    {"pairs", R"((\w\(\w(?:−|-|\+)1\))2)", "$1/2", {"n(n−1)2", "n(n−1)/2"}},
};
const TextRule power_of_ten{R"((?<![\w.^{])10(?!1\b|11\b|2[34]\b)([1-9]\d*)\b)", "10^{$1}",
    {"2⋅105", "2⋅10^{5}"}};
const TextRule power_of_two{R"((?<![\w.^{])2(29|3[012]|6[0-4])\b)", "2^{$1}", {"230", "2^{30}"}};
const TextRule numbered_name{R"((?<![A-Za-z_{\\]|\d(?=e))([A-Za-z]{1,2})(\d))", "$1_$2", {"x1", "x_1"}};
// A text is read both with these and without. It is refused if the readings differ and both fit the samples.
const TextRules doubtful_scripts{
    {"2 to a number", R"((?<![\w.^{])2(?!00|5[56])([1-5]\d)\b)", "2^{$1}", {"220", "2^{20}"}},
    {"2 to a digit", R"((?<=<)2([4-9])\b)", "2^$1", {"a<28", "a<2^8"}},
    {"the last value", R"(\b([a-hj-lo-z])n\b)", "$1_n", {"an≤k", "a_n≤k"}},
    {"10 to a number", R"((?<![\w.^{])10(11)\b)", "10^{$1}", {"1011", "10^{11}"}},
    {"2 to a name", R"((?<![\w.^{])2([a-z])\b(?!_))", "2^$1", {"2n", "2^n"}},
    {"a shifted index", R"(_([ij](?:−|[-+])1))", "_{$1}", {"a_i+1", "a_{i+1}"}},
};
const TextRule spaced_row{
    R"(\b(\w+)([012]),(?:\s|\xE2\x80\x89)?(?:\1\d,?(?:\s|\xE2\x80\x89)?)*(…|\.\.\.),?(?:\s|)"
    R"(\xE2\x80\x89)?\1(?=\w))", "$1$2,…,$1", {"p1, p2, …, pn", "p1,…,pn"}};
const TextRule split_row{R"(\$([A-Za-z]+)([012])\$, ?(?:\$\1\d\$, ?)*\$?(?:…+|\.\.\.)\$?, ?\$\1(?=\w))",
    "$$$1$2,…,$1", {"$p1$, …, $pn$", "$p1,…,pn$"}};
const TextRule long_name{R"(≤(?:\xE2\x80\x89)?([A-Za-z]{3,})(?:\xE2\x80\x89)?≤)", "1≤[[mod]]≤9"};
const TextRule marked_formula{R"(\$([^$\n]+)\$)", "a $[[n]]$"};
const TextRule tex_script{R"(\\[a-z]{2}|\w[_^][\w{])", "1[[0^5]]"};
// clang-format on

bool is_alphanumeric(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; }

// Returns the TeX at the start of the text that a browser shows as `flat`, or "".
std::string tex_of(const std::string& flat, std::string_view text) {
  text = text.substr(0, 8 * flat.size() + 20);
  if (flat.empty() || !flattening.rewritten(std::string(text)).starts_with(flat)) return "";
  for (std::size_t size = flat.size(); size <= text.size(); ++size) {
    const std::string tex(text.substr(0, size));
    if (std::ranges::count(tex, '{') == std::ranges::count(tex, '}') && flattening.rewritten(tex) == flat &&
        !cut_token.finds(tex + '\n' + std::string(text.substr(size, 1))))
      return tex;
  }
  return "";
}

// Returns the length of a flattened formula at the start of the line and of its copies, and the best of them.
std::pair<std::size_t, std::string> copies_at(std::string_view line) {
  std::pair<std::size_t, std::string> best;
  const std::size_t word = first_word.match(line).value_or(Match{{""}, "", ""})[0].size();
  for (std::size_t end = 1; end <= word && end < line.size(); ++end) {
    const std::string shown(line.substr(0, end));
    const bool may_start_tex =
        line[end] == line[0] || std::string_view("\\{ -|").find(line[end]) != std::string_view::npos;
    if (!may_start_tex || std::ranges::none_of(shown, is_alphanumeric)) continue;
    const auto offer = [&](std::size_t size, const std::string& formula) {
      const std::string_view rest = line.substr(size);
      if (size >= best.first && (rest.empty() || !is_alphanumeric(rest[0]) || rest.starts_with("th")))
        best = {size, formula};
    };
    const bool is_twice = line.substr(end).starts_with(shown);
    if (is_twice) offer(2 * end, shown);
    for (const std::size_t start : {end, is_twice ? 2 * end : end}) {
      const std::string tex = tex_of(flattening.rewritten(shown), line.substr(start));
      if (tex.empty() || (tex[0] == ' ' && tex.find('\\') == std::string::npos)) continue;
      offer(start + tex.size(), tex);
      const std::size_t again = std::min(line.find_first_not_of(' ', start + tex.size()), line.size());
      if (line.substr(again).starts_with(shown) && (again == start + tex.size() || end > 3))
        offer(again + end, tex);
    }
  }
  return best;
}

std::string undoubled(std::string_view text) {
  std::string marked;
  while (!text.empty()) {
    const bool starts_word = text[0] != ' ' && (marked.empty() || !is_alphanumeric(marked.back()));
    const auto [size, formula] =
        starts_word ? copies_at(text.substr(0, 2000)) : std::pair<std::size_t, std::string>();
    marked += size > 0 ? '$' + formula + '$' : std::string(1, text[0]);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return marked;
}

// Returns the flattened formula with its scripts, and adds to `powers` how each power is read.
std::string with_sure_scripts(const std::string& flat, std::set<std::string>& powers) {
  std::string formula = sure_scripts.rewritten(flat);
  for (const TextRule* const rule : {&power_of_ten, &power_of_two}) {
    for (const Match& power : rule->matches(formula)) {
      std::string meant = rule->rewritten(power[0]);
      std::erase_if(meant, [](char byte) { return byte == '{' || byte == '}'; });
      powers.insert(power[0] + " is read as " + meant);
    }
    formula = rule->rewritten(formula);
  }
  return numbered_name.rewritten(formula);
}

}  // namespace

std::string with_formulas_marked(const std::string& text) { return bare_formulas.rewritten(text); }

std::vector<std::vector<Section>> with_formulas_restored(std::vector<Section> sections,
                                                         std::vector<std::string>& assumptions) {
  std::string all;
  for (const Section& section : sections) {
    for (const Line& line : is_about_input(section.title) ? section.lines : Lines{}) all += line.text + '\n';
  }
  if (std::ranges::count(all, '$') > 1) return {sections};
  const bool is_doubled = doubling_signs.finds(unseen_blank.rewritten(all));
  const bool is_flat = !tex_script.finds(all);
  std::vector<std::vector<Section>> readings{sections, sections};
  std::set<std::string> powers, powers_elsewhere;
  for (std::size_t section = 0; section < sections.size(); ++section) {
    const Title title = sections[section].title;
    for (std::size_t line = 0; line < sections[section].lines.size() && !is_sample(title); ++line) {
      std::string text = unseen_blank.rewritten(sections[section].lines[line].text);
      text = with_formulas_marked(is_doubled ? undoubled(text) : spaced_row.rewritten(text));
      text = split_row.rewritten(text);
      for (const Match& name : long_name.matches(is_doubled ? "" : all))
        text = Pattern(R"(\$[^$]*\$(*SKIP)(*F)|\b)" + name[1] + "\\b").replaced(text, "$$$0$$");
      std::array<std::string, 2> texts;
      for (const Match& formula : marked_formula.matches(text)) {
        const bool is_kept =
            !is_flat && (tex_script.finds(formula[1]) || formula[1].find("≤") == std::string::npos);
        const std::string sure =
            is_kept ? formula[1]
                    : with_sure_scripts(formula[1], is_about_input(title) ? powers : powers_elsewhere);
        texts[0] += formula.before + '$' + sure + '$';
        texts[1] += formula.before + '$' + (is_kept ? sure : doubtful_scripts.rewritten(sure)) + '$';
        text = formula.after;
      }
      for (const std::size_t reading : {0U, 1U})
        readings[reading][section].lines[line].text = texts[reading] + text;
    }
  }
  assumptions.assign(powers.begin(), powers.end());
  const auto have_same_text = [](const Section& one, const Section& other) {
    return std::ranges::equal(one.lines, other.lines, {}, &Line::text, &Line::text);
  };
  if (std::ranges::equal(readings[0], readings[1], have_same_text)) readings.pop_back();
  return readings;
}

}  // namespace mahjong::spec
