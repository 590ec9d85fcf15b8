#include "statement.hpp"

#include <fmt/format.h>

#include "embedded.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::package {
namespace {

std::string statement_body(const Limits& limits) {
  return fmt::format(fmt::runtime(embedded_file("statement.md").text),
                     fmt::arg("max_cases", limits.max_cases), fmt::arg("max_n", limits.max_n),
                     fmt::arg("max_colour", limits.max_colour), fmt::arg("max_cost", limits.max_cost));
}

std::string latex_line(std::string_view line) {
  if (line.starts_with("## ")) return fmt::format("\\section*{{{}}}", line.substr(3));
  std::string text;
  bool in_code = false;
  for (const char byte : line) {
    if (byte == '`') {
      text += in_code ? "}" : "\\texttt{";
      in_code = !in_code;
    } else {
      if (byte == '#') text += '\\';
      text += byte;
    }
  }
  return text;
}

}  // namespace

std::string markdown_statement(const Limits& limits, const std::vector<Sample>& samples) {
  std::string text = "# Mahjong\n\n" + statement_body(limits);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    text += fmt::format("\n## Sample input {0}\n\n```\n{1}```\n\n## Sample output {0}\n\n```\n{2}```\n",
                        i + 1, samples[i].input, samples[i].output);
  }
  return text;
}

std::string latex_statement(const Limits& limits) {
  const std::string body = statement_body(limits);
  std::string text = "\\problemname{Mahjong}\n\n";
  for (const std::string_view line : support::split_lines(body)) text += latex_line(line) + '\n';
  return text;
}

}  // namespace mahjong::package
