#include "help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "mahjong/report/table.hpp"

namespace mahjong::cli {
namespace {
constexpr std::size_t page_width = 100;
}

std::string version_line() { return "mahjong " MAHJONG_VERSION "\n"; }

std::string wrapped(std::string_view text, std::size_t width) {
  std::string lines;
  while (!text.empty()) {
    const std::size_t end =
        text.size() <= width ? text.size() : std::min(text.rfind(' ', width), text.size());
    lines.append(text.substr(0, end)) += '\n';
    text.remove_prefix(std::min(text.size(), end + 1));
  }
  return lines;
}

std::string overview(const std::string& prefix) {
  std::vector<report::Row> rows;
  std::string example;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    rows.push_back({command.name, command.summary});
    if (example.empty()) example = command.example;
  }
  return fmt::format(
      "{}\n\nUsage: mahjong COMMAND [ARGUMENTS]\n       mahjong COMMAND --help\n       mahjong "
      "--version\n\n{}\n{}\n{}\nExample:\n  {}\n",
      about_mahjong, report::indented(report::table(rows, 2), 2), wrapped(about_programs, page_width),
      wrapped(about_exit_status, page_width), example);
}

std::string spelling_of(const Option& option) {
  return "--" + option.name + (option.value.empty() ? "" : " " + option.value);
}

std::string usage_of(const Command& command) {
  return fmt::format("mahjong {}{}{}{}", command.name, command.operands.empty() ? "" : " ", command.operands,
                     command.options.empty() ? "" : " [OPTIONS]");
}

std::string help_for(const Command& command) {
  std::ostringstream options;
  if (!command.options.empty()) options << '\n' << described(command.options);
  return fmt::format("Usage: {}\n\n{}.\n{}{}\nExample:\n  {}\n", usage_of(command), command.summary,
                     wrapped(command.details, page_width), options.str(), command.example);
}

}  // namespace mahjong::cli
