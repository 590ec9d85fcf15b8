// Rewrites a line's LaTeX, Markdown and Unicode signs as ASCII.
#include <boost/algorithm/string/split.hpp>
#include <map>

#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// Maps each spelling to its plain form.
using Spellings = std::map<std::string, std::string_view, std::less<>>;

// A row has a plain form, and then its spellings with | between them.
Spellings spellings_of(std::initializer_list<std::pair<std::string_view, std::string>> rows) {
  Spellings spellings;
  for (const auto& [plain, list] : rows) {
    std::vector<std::string> words;
    for (const std::string& word : boost::split(words, list, [](char byte) { return byte == '|'; }))
      spellings.emplace(word, plain);
  }
  return spellings;
}

// clang-format off
const Spellings& signs() {
  static const Spellings table = spellings_of({
      {"", R"(\left|\right|\big|\bigl|\bigr|\Big|\Bigl|\Bigr|\bigg|\biggl|\biggr|\Bigg|\Biggl|\Biggr)"},
      {"", R"($|\(|\)|**|\displaystyle|\textstyle|\limits)"},
      {" ", R"(\quad|\qquad|\,|\;|\:|\!|\ |\\|~)"},
      {" ", "\t|\u00A0|\u3000|\u202F"},
      {" ", "\u2000|\u2001|\u2002|\u2003|\u2004|\u2005|\u2006|\u2007|\u2008|\u2009|\u200A|\u200B"},
      {" <= ", R"(\le|\leq|\leqq|\leqslant|≤|≦|⩽)"},
      {" >= ", R"(\ge|\geq|\geqq|\geqslant|≥|≧|⩾)"},
      {" < ", R"(\lt|＜)"},
      {" > ", R"(\gt|＞)"},
      {" != ", "\\ne|\\neq|\\not=|\\not =|≠|\uE020=|\uE020 =|=\u0338"},
      {" => ", R"(\Rightarrow|\rightarrow|\implies|\Longrightarrow|\to|⇒|⟹|→)"},
      {" in ", R"(\in|∈)"},
      {" not in ", R"(\notin|\not\in|\not \in|∉)"},
      {" * ", R"(\times|\cdot|×|⋅|·)"},
      {" % ", R"(\bmod|\mod| mod )"},
      {"|", R"(\vert|\lvert|\rvert|\mid|∣)"},
      {"{", R"(\lbrace|\{)"},
      {"}", R"(\rbrace|\})"},
      {" floor(", R"(\lfloor|⌊)"},
      {" ceil(", R"(\lceil|⌈)"},
      {")", R"(\rfloor|\rceil|⌋|⌉|）)"},
      {" sum", R"(\sum|∑|Σ)"},
      {"=", "=="}, {"-", "−|–"}, {", ", "，"}, {" (", "（"},
      {"_", R"(\_)"}, {"*", R"(\*)"}, {"#", R"(\#)"}, {"%", R"(\%)"},
      {"^2", "²"}, {"^3", "³"}, {"^4", "⁴"}, {"^5", "⁵"}, {"^6", "⁶"}, {"^9", "⁹"}, {"^18", "¹⁸"},
  });
  return table;
}

// A rule that starts with {not in literals}| leaves literals alone.
const Parts sign_parts{
    {"inline tag", "span|font|var|b|i|em|strong|p|br|u|a|div|details|summary"},
    {"not in literals", "{literal}(*SKIP)(*F)"},
    {"font", "math(?:rm|it|bf|sf|op)|text(?:rm|it|bf)?|operatorname|rm"},
};
// Markdown may hold HTML's tags.
const TextRules inline_html{
    {"text that is struck out", "<s>.*?</s>|~~.*?~~", "", {"N <= <s>99</s>9", "N <= 9"}},
    {"a tag", "</?{inline tag}(?: +[a-z]+=[^<>]*)? ?/?>", "", {"<font color=red>odd</font>", "odd"}},
};

const TextRules literals{
    {"quotes within a literal", "`'(.)'`", "`$1`", {"`'x'`", "`x`"}},
    {"a blank as a literal", "` `", "`a blank`", {"` ` or `x`", "`a blank` or `x`"}},
    {"a literal in quotes", R"({not in literals}|(?<![\w}'])(['"])([^\s'"`]+|['"])\1(?!\w{2}))", "`$2`",
     {R"('x' or "Yes")", "`x` or `Yes`"}},
    {"a literal in typewriter type", R"({not in literals}|\\(?:texttt|mathtt|tt) ?\{\\?([^{} ]+)\})", "`$1`",
     {R"(\texttt{ab})", "`ab`"}},
    {"a power in Python's way", R"({not in literals}|(?<=\d)( ?)\*\*\1(?=\d))", "^", {"10**5", "10^5"}},
};

// These run after the table of signs. They take commands with arguments, and tidy the blanks.
const TextRules layout{
    {"a colour", R"({not in literals}|\\(?:textcolor|color) ?\{\w+\}(?:\{(.*)\})?)", "$1",
     {R"(\color{red}{9})", "9"}},
    {"a space", R"({not in literals}|\\[hv]space ?\{[^{}]*\})", " ", {R"(N\hspace{2mm}K)", "N K"}},
    {"a font", R"({not in literals}|\\{font} ?\{((?:[^{}]|{brackets})*)\})", "$1",
     {R"(\text{case}_1)", "case_1"}},
    {"a font in a group", R"({not in literals}|\{\\(?:rm|it) ([^{}]*)\})", "$1",
     {R"({\rm case}_1)", "case_1"}},
    {"no argument", R"({not in literals}|\\(?:rm|it|bf) ?(?=[{A-Za-z])|\{\})", "",
     {R"(\rm case_1)", "case_1"}},
    {"a Greek letter", R"({not in literals}|\\(alpha|beta|gamma|delta|lambda|theta|ell))", "$1",
     {R"(\beta)", "beta"}},
    {"an ellipsis", R"({not in literals}|\\[lcvd]?dots[bc]?|…|⋯|⋮|︙|・・・|\.{2,})", "...",
     {R"(0\dots9)", "0...9"}},
    {"min and max", R"({not in literals}|\\(min|max|gcd)(?![a-z]) *)", " $1",
     {R"(\min (N, 9))", " min(N, 9)"}},
    {"a fraction", R"({not in literals}|\\[dt]?frac *({brackets}|\w) *({brackets}|\w))", "($1/$2)",
     {R"(\frac{N+1}2)", "({N+1}/2)"}},
    {"thousands", R"({not in literals}|(?<=\d)(?:,| +)(?=000\b))", "", {"200,000", "200000"}},
    {"blanks around a script", "{not in literals}|(?| +([_^]) *|([_^]) +)", "$1", {"A _ i", "A_i"}},
    {"two indices", R"({not in literals}|_\{([ijk])([ijk])\})", "_{$1,$2}", {"A_{ij}", "A_{i,j}"}},
    {"blanks at an edge", "{not in literals}|(?<=[({]) +| +(?=[,)}])|^ +| +$", "", {" ( u , v )", "(u, v)"}},
    {"several blanks", "{not in literals}|  +", " ", {"N  <=  9", "N <= 9"}},
};
// clang-format on

// Returns the longest spelling that the text starts with. A command must not be the start of a longer one.
Spellings::const_iterator spelling_at(std::string_view text, const Spellings& spellings) {
  auto longest = spellings.end();
  for (auto row = spellings.lower_bound(text.substr(0, 1));
       row != spellings.end() && row->first[0] == text[0]; ++row) {
    const std::string& word = row->first;
    const auto is_lower = [&](std::size_t at) {
      return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
    };
    if (text.starts_with(word) && !(is_lower(word.size() - 1) && is_lower(word.size()))) longest = row;
  }
  return longest;
}

std::string respelt(std::string_view text, const Spellings& spellings, bool keeps_literals) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t close = keeps_literals && text[0] == '`' ? text.find('`', 1) : text.npos;
    const std::size_t kept = close == text.npos || close == 1 ? 1 : close + 1;
    const auto spelling = spelling_at(text, spellings);
    plain += spelling == spellings.end() ? text.substr(0, kept) : spelling->second;
    text.remove_prefix(spelling == spellings.end() ? kept : spelling->first.size());
  }
  return plain;
}

}  // namespace

std::string with_entities_decoded(const std::string& text) {
  static const Spellings entities{{"&amp;", "&"},    {"&lt;", "<"},     {"&gt;", ">"},
                                  {"&quot;", "\""},  {"&nbsp;", " "},   {"&le;", "<="},
                                  {"&amp;lt;", "<"}, {"&amp;gt;", ">"}, {"&#39;", "'"}};
  return respelt(text, entities, false);
}

std::string with_plain_signs(const std::string& line) {
  const std::string text = literals.rewritten(with_entities_decoded(inline_html.rewritten(line)));
  return layout.rewritten(respelt(text, signs(), true));
}

}  // namespace mahjong::spec
