// Our statement and programs for a package.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "embedded.hpp"
#include "parts.hpp"

namespace mahjong::board_data {

formats::Contents board_contents(const Recipe& recipe) {
  const auto asset = [](const std::string& name) { return embedded_files().at("assets/" + name); };
  const auto row = [](const Limits& limits) {
    return fmt::format("\n    {{{}, {}, {}, {}}},", limits.max_cases, limits.max_n, limits.max_colour,
                       limits.max_cost);
  };
  const bool is_chinese = recipe.language == "zh";
  const Limits whole = limits_in(recipe.rules.bounds);
  formats::Contents contents{.title = is_chinese ? "麻将" : "Mahjong",
                             .statement = asset("statement." + recipe.language + ".md"),
                             .marks = {{"{max_cases}", std::to_string(whole.max_cases)},
                                       {"{max_n}", std::to_string(whole.max_n)},
                                       {"{max_colour}", std::to_string(whole.max_colour)},
                                       {"{max_cost}", std::to_string(whole.max_cost)}},
                             .subtasks = {},
                             .validator = {},
                             .own_solution = asset("solution.cpp"),
                             .line_checker = asset("checker.cpp.txt"),
                             .source = "HDU Online Judge, problem 4306",
                             .short_source = "HDU-4306",
                             .uuid_end = "58d2c0e4306a",
                             .zoo = zoo(),
                             .invalid_inputs = {{"third-tile.in", "1\n2 1 1\n1 1\n1 2\n1 1\n1 2\n"},
                                                {"missing-row.in", "1\n2 1 1\n1 1\n2 2\n1 1\n"}}};
  std::string rows = row(whole);
  for (const data::Subtask& subtask : recipe.rules.subtasks) {
    const Limits limits = limits_in(subtask.bounds);
    rows += row(limits);
    contents.subtasks.push_back(fmt::format(
        fmt::runtime(is_chinese
                         ? "{} 分：`n` 不超过 {}，数据组数不超过 {}，颜色不超过 {}，花费不超过 {}。"
                         : "{} points: `n` up to {}, cases up to {}, colours up to {}, costs up to {}."),
        subtask.points, limits.max_n, limits.max_cases, limits.max_colour, limits.max_cost));
  }
  contents.validator = boost::replace_all_copy(asset("validator.cpp"), "/*{bounds}*/", rows + '\n');
  return contents;
}

}  // namespace mahjong::board_data
