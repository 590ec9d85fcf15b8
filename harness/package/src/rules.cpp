#include "mahjong/package/rules.hpp"

#include <fmt/format.h>

#include "mahjong/grading/rule_lines.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::package {
namespace {

using grading::Fields;

std::string bounds_text(const Limits& limits) {
  return fmt::format("max-cases={} max-n={} max-colour={} max-cost={}", limits.max_cases, limits.max_n,
                     limits.max_colour, limits.max_cost);
}

Limits bounds_in(const Fields& fields) {
  return {.max_cases = fields.number("max-cases"),
          .max_n = static_cast<Index>(fields.number("max-n", widest_limits.max_n)),
          .max_colour = static_cast<Colour>(fields.number("max-colour", widest_limits.max_colour)),
          .max_cost = fields.number("max-cost", widest_limits.max_cost)};
}

}  // namespace

std::optional<std::size_t> Rules::subtask_of(const std::string& test) const {
  const std::size_t number = grading::number_of_test(test);
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    if (subtasks[i].tests.contains(number)) return i;
  }
  return std::nullopt;
}

std::uint64_t Rules::full_score() const {
  std::uint64_t score = subtasks.empty() ? 100 : 0;
  for (const Subtask& subtask : subtasks) score += subtask.points;
  return score;
}

Rules contest_rules() { return {contest_limits, 2, 32 * support::mebibyte}; }

std::string rules_text(const Rules& rules) {
  std::string text = fmt::format("{}time={}s memory={}M {}{}\n", grading::limits_heading, rules.seconds,
                                 rules.memory / support::mebibyte, bounds_text(rules.limits),
                                 rules.full_cases ? fmt::format(" full-cases={}", *rules.full_cases) : "");
  for (const Subtask& subtask : rules.subtasks) {
    text += fmt::format("{}points={} {} tests={}\n", grading::subtask_heading, subtask.points,
                        bounds_text(subtask.limits), fmt::join(subtask.tests, ","));
  }
  return text;
}

std::optional<Rules> parse_rules(std::string_view text, const std::string& name) {
  std::optional<Rules> rules;
  grading::read_rule_lines(
      text, name,
      [&](const Fields& fields) {
        rules = {bounds_in(fields), support::parse_seconds(fields.text("time")),
                 support::parse_bytes(fields.text("memory"))};
        if (fields.has("full-cases")) rules->full_cases = fields.number("full-cases");
      },
      [&](const Fields& fields) {
        if (rules)
          rules->subtasks.push_back({fields.number("points"), bounds_in(fields), fields.numbers("tests")});
      });
  return rules;
}

}  // namespace mahjong::package
