#include "sources.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "embedded.hpp"

namespace mahjong::package {

std::string solution_source() { return std::string(embedded_file("assets/solution.cpp").text); }

std::string validator_source(const Rules& rules, ValidatorExit exit) {
  const auto row = [](const Limits& limits) {
    return fmt::format("\n    {{{}, {}, {}, {}}},", limits.max_cases, limits.max_n, limits.max_colour,
                       limits.max_cost);
  };
  std::string rows = row(rules.limits);
  for (const Subtask& subtask : rules.subtasks) rows += row(subtask.limits);
  const std::string text = boost::replace_all_copy(std::string(embedded_file("assets/validator.cpp").text),
                                                   "/*{bounds}*/", rows + '\n');
  return boost::replace_all_copy(
      text, "= 42, exit_invalid = 43",
      exit == ValidatorExit::icpc ? "= 42, exit_invalid = 43" : "= 0, exit_invalid = 3");
}

}  // namespace mahjong::package
