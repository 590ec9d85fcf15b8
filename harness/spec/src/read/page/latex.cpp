// Rewrites a statement in LaTeX as Markdown, line for line.
#include <boost/algorithm/string/replace.hpp>

#include "read/page/page.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRule latex_heading{R"(\\(?:(?:sub)?section\*? ?\{Input|InputFile\b|begin\{Input\}))",
    R"([[\section*{Input]]})"};
const TextRule macro{
    R"(\\(?|(?:re)?newcommand\*? ?\{?(\\[A-Za-z]+)\}?|def ?(\\[A-Za-z]+)) ?\{((?:[^{}\n]|{brackets})*)\})",
    R"(\newcommand{[[\maxn]]}{[[10^5]]})"};
const Parts latex_parts{{"not in formulas", R"((?<!\\)\$[^$]*\$(*SKIP)(*F))"}};
const TextRules latex_commands{
    {"a comment", R"((?<!\\)%.*)", "", {"n % to do", "n "}},
    {"a definition", R"(\\(?:(?:re)?newcommand|def)\b.*)", "", {R"(\def\maxn{9})", ""}},
    {"a heading",
     R"(\\(?|(?:sub)*section\*? ?\{([^{}]*)\}|begin\{(Input|Output)\}|(Input|Output)File\b|(Note|Example|)"
     R"(Scoring|Interaction)s?\b))", "## $1", {R"(\section*{Input})", "## Input"}},
    {"a picture or a title", R"(\\(?:illustration|includegraphics|problemname|caption|label|[vh]space)\b.*)",
     "", {R"(\problemname{Lamps})", ""}},
    {"an item", R"((?m)^[ \t]*\\item\b(?:\[([^]]*)\])?)", "- $1", {R"(\item odd)", "-  odd"}},
    {"a command that only sets type",
     R"({not in formulas}|\\(?:(?:begin|end)\{\w+\*?\}(?:\[\w*!?\])?|noindent|centering|(?:small|med|)"
     R"(big)skip|\\))", "", {R"(\noindent Ann)", " Ann"}},
    {"quotation marks", "{not in formulas}|``|''", "\"", {"``x''", "\"x\""}},
    {"an opening quotation mark", "`", "'", {"`x'", "'x'"}},
    {"typewriter type",
     R"({not in formulas}|(?|\\(?:texttt|t|verb) ?\{\\?([^{}]*)\}|\{\\tt +\\?([^{}]*)\}))",
     "`$1`", {R"(\texttt{\#})", "`#`"}},
    {"verbatim text", R"({not in formulas}|\\verb([^\w\s{*])(.*?)\1)", "`$2`", {R"(\verb+.+)", "`.`"}},
    {"emphasis", R"({not in formulas}|(?|\\(?:emph|text(?:bf|it|rm|sl|sc)|underline|mbox) )"
     R"(?\{([^{}]*)\}|\{\\(?:em|it|bf) ([^{}]*)\}))", "$1", {R"(\emph{odd})", "odd"}},
    {"a space", R"({not in formulas}|~|\\[, ]|\\xspace|\{\})", " ", {"row~1", "row 1"}},
    {"an escaped sign", R"({not in formulas}|\\([%&#_]))", "$1", {R"(5\%)", "5%"}},
};
// clang-format on

}  // namespace

bool is_latex(const std::string& text) { return latex_heading.finds(text); }

std::string latex_as_markdown(std::string text) {
  const std::size_t longest = 4 * text.size();
  for (const Match& definition : macro.matches(text)) {
    const std::string body = boost::replace_all_copy(definition[2], "$", "$$");
    if (body.size() < 100 && text.size() < longest)
      text = Pattern('\\' + definition[1] + R"((?![A-Za-z])(?:\{\})?)").replaced(text, body);
  }
  return latex_commands.rewritten(std::move(text));
}

}  // namespace mahjong::spec
