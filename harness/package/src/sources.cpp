#include "sources.hpp"

#include <fmt/format.h>

#include "embedded.hpp"
#include "mahjong/support/replace.hpp"

namespace mahjong::package {

std::string solution_source() { return std::string(embedded_file("assets/solution.cpp").text); }

std::string validator_source(const Rules& rules, ValidatorExit exit) {
  const auto row = [](const Limits& limits) {
    return fmt::format("\n    {{{}, {}, {}, {}}},", limits.max_cases, limits.max_n, limits.max_colour,
                       limits.max_cost);
  };
  std::string rows = row(rules.limits);
  for (const Subtask& subtask : rules.subtasks) rows += row(subtask.limits);
  const std::string text = support::replace_all(std::string(embedded_file("assets/validator.cpp").text),
                                                "/*{bounds}*/", rows + '\n');
  return support::replace_all(
      text, "= 42, exit_invalid = 43",
      exit == ValidatorExit::icpc ? "= 42, exit_invalid = 43" : "= 0, exit_invalid = 3");
}

}  // namespace mahjong::package
