// What the versions of the schedule share.
#pragma once

#include "heavy.hpp"
#include "mahjong/boards/schedule.hpp"
#include "mahjong/gen/random.hpp"

namespace mahjong::boards {

using Families = std::vector<const gen::Family*>;

// Returns the families that the scope names, or else all that its schedule knows.
Families families_of(const Scope& scope);
// Returns the members of `families` that are in `names`, in the order of `names`.
Families named_among(const Families& families, std::span<const std::string_view> names);

// A file of large boards stops at this many cells.
inline constexpr Index most_cells_in_a_file = 20'000'000;

template <class Value>
Value sometimes_one_value(gen::Random& random) {
  return static_cast<Value>(random.one_in(3) ? random.below(gen::Axis<Value>::values.size()) : 0);
}

std::unique_ptr<Schedule> early_schedule(const Scope& scope, bool in_process);      // schedules 1 and 2
std::unique_ptr<Schedule> checklist_schedule(const Scope& scope, bool in_process);  // from 3 on

}  // namespace mahjong::boards
