#include "mahjong/boards/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/boards/planned.hpp"
#include "mahjong/problem/error.hpp"
#include "version.hpp"

namespace mahjong::boards {

Families families_of(const Scope& scope) {
  // Later schedules plan and draw the later families by name.
  constexpr auto last_known = std::to_array<std::string_view>({"mixed", "packed", "varied"});
  if (!scope.families.empty()) return scope.families;
  Families families;
  const std::string_view last = last_known.at(std::min<std::size_t>(scope.schedule, last_known.size()) - 1);
  for (const gen::Family* family : gen::families_up_to(last))
    families.push_back(&gen::family_named(family->name, 1));
  return families;
}

Families named_among(const Families& families, std::span<const std::string_view> names) {
  Families named;
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(families, name, &gen::Family::name);
    if (found != families.end()) named.push_back(*found);
  }
  return named;
}

void require_inputs_in(const Scope& scope) {
  const Limits& limits = scope.limits;
  gen::require_possible({.n = limits.max_n, .max_colour = limits.max_colour, .max_cost = limits.max_cost});
  if (scope.min_n > limits.max_n)
    throw InputError(fmt::format("the least n, {}, is above the largest, {}", scope.min_n, limits.max_n));
}

std::unique_ptr<Schedule> make_schedule(const Scope& scope, bool in_process) {
  require_inputs_in(scope);
  return scope.schedule < first_schedule_with_checklist ? early_schedule(scope, in_process)
                                                        : checklist_schedule(scope, in_process);
}

}  // namespace mahjong::boards
