// Reads a browser's copy of a page. It has each subscript on a line of its own, and ends a line with one
// blank where the text goes on.
#include <algorithm>

#include "read/page/page.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// A rule leaves \r for each line end that it takes out, so that the later lines keep their numbers.
// clang-format off
const Parts browser_parts{{"script end", R"(\n(?:\xE2\x80\x8B|\t)?\n )"}};
const TextRules copy_signs{
    {"a script on its own line", R"(\S \n\S[^\n]*\n(?:\xE2\x80\x8B|\t)?\n? )", "[[A \ni\n\n ]]is odd"},
    {"a button", "(?ms)^Sample Input.*^\\KCopy$", "Sample Input 1\n[[Copy]]"},
};
const TextRules scripts{
    {"a crossed equals sign", R"(\n\xEE\x80\xA0\n=)", "≠\r\r", {"N\n\xEE\x80\xA0\n=M", "N≠\r\rM"}},
    {"a sum", R"(∑ \n(.+)\n(.+){script end})", "∑_{$1}^{$2}\r\r\r\r",
     {"∑ \ni=1\nN\n\n A", "∑_{i=1}^{N}\r\r\r\rA"}},
    {"a fraction", R"((?<=[(,≤<]|[,≤<] ) ?\n(\d+)\n(.+){script end})", "($2)/$1\r\r\r\r",
     {"M≤ \n2\nN+1\n\n ", "M≤(N+1)/2\r\r\r\r"}},
    {"a subscript", R"((?<=\w) \n(.*[^\n ]){script end})", "_{$1}\r\r\r", {"A \ni\n\n ", "A_{i}\r\r\r"}},
    {"a power", R"((?<=[\d)]|\b[A-Za-z]) \n((?:[\dA-Z+-]|−)+)\n )", "^{$1}\r\r", {"10 \n9\n ", "10^{9}\r\r"}},
};
const TextRule wrapped_line{R"((?<=[^\s.:] |\r )\n(?=.)(?!(?:Input|Output|Constraints)\n))", "\r",
                            {"of length \nN", "of length \rN"}};
// clang-format on

}  // namespace

bool is_browser_copy(const std::string& text) {
  return text.find_first_of("$\\") == std::string::npos && copy_signs.finds(text) &&
         text.find("limit per test") == std::string::npos;
}

Lines browser_lines(const std::string& text) {
  const std::size_t samples = std::min(text.find("\nSample Input"), text.size());
  // The scripts are rewritten twice, since one may stand within another.
  const std::string formulas = scripts.rewritten(scripts.rewritten(text.substr(0, samples)));
  Lines lines;
  std::size_t joined = 0;
  for (Line& line : plain_lines(wrapped_line.rewritten(formulas) + text.substr(samples))) {
    const std::size_t number = line.number + joined;
    joined += std::erase(line.source, '\r');
    lines.push_back({number, line.source});
  }
  return lines;
}

}  // namespace mahjong::spec
