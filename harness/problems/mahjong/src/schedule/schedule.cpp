#include "mahjong/campaign/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dealer.hpp"
#include "mahjong/boards/opening.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::campaign {

std::uint64_t position_of(Shard shard, std::uint64_t turn) {
  return engine::position_of({shard.index, shard.count}, turn);
}
std::uint64_t turns_within(Shard shard, std::uint64_t inputs) {
  return engine::turns_within({shard.index, shard.count}, inputs);
}

Families families_of(const Scope& scope) {
  constexpr std::array<std::size_t, newest_schedule> known{38, 45, 59};
  Families families = scope.families;
  for (const gen::Family* family : gen::families().first(families.empty() ? known.at(scope.schedule - 1) : 0))
    families.push_back(&gen::family_named(family->name, 1));
  return families;
}

Families named_among(const Families& families, std::span<const std::string_view> names) {
  Families named;
  for (const std::string_view name : names) {
    const auto found = std::find_if(families.begin(), families.end(),
                                    [&](const auto* family) { return family->name == name; });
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

// NOLINTNEXTLINE(performance-unnecessary-value-param): as in release 1.0
Schedule::Schedule(Scope scope, bool in_process) {
  require_inputs_in(scope);
  dealer_ = scope.schedule < first_schedule_with_checklist ? early_dealer(scope, in_process)
                                                           : checklist_dealer(scope, in_process);
}

gen::Id Schedule::id_at(std::uint64_t position) const { return dealer_->id_at(position); }
std::uint64_t Schedule::first_full_position() const { return dealer_->first_full_position(); }

}  // namespace mahjong::campaign
