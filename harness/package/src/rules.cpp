#include "mahjong/package/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mahjong/grading/rule_lines.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::package {

std::size_t Rules::subtask_of(const std::string& test) const {
  const std::size_t number = grading::number_of_test(test);
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    if (subtasks[i].tests.contains(number)) return i + 1;
  }
  return 0;
}

bool Rules::has_same_bounds(const Rules& other) const {
  return bounds == other.bounds &&
         std::ranges::equal(subtasks, other.subtasks, {}, &Subtask::bounds, &Subtask::bounds);
}

std::uint64_t Rules::full_score() const {
  std::uint64_t score = subtasks.empty() ? 100 : 0;
  for (const Subtask& subtask : subtasks) score += subtask.points;
  return score;
}

std::string rules_text(const Rules& rules) {
  std::string text = fmt::format("{}time={}s memory={}M {}{}\n", grading::limits_heading, rules.seconds,
                                 rules.memory / support::mebibyte, rules.bounds,
                                 rules.full_cases ? fmt::format(" full-cases={}", *rules.full_cases) : "");
  for (const Subtask& subtask : rules.subtasks) {
    text += fmt::format("{}points={} {}{}tests={}\n", grading::subtask_heading, subtask.points,
                        subtask.bounds, subtask.bounds.empty() ? "" : " ", fmt::join(subtask.tests, ","));
  }
  return text;
}

std::optional<Rules> parse_rules(std::string_view text, const std::string& name) {
  using grading::Fields;
  std::optional<Rules> rules;
  grading::read_rule_lines(
      text, name,
      [&](const Fields& fields) {
        rules = {fields.words_but({"time", "memory", "full-cases"}),
                 support::parse_seconds(fields.text("time")), support::parse_bytes(fields.text("memory"))};
        if (fields.has("full-cases")) rules->full_cases = fields.number("full-cases");
      },
      [&](const Fields& fields) {
        if (rules)
          rules->subtasks.push_back(
              {fields.number("points"), fields.words_but({"points", "tests"}), fields.numbers("tests")});
      });
  return rules;
}

}  // namespace mahjong::package
