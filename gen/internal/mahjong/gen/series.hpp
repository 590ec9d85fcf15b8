// The families that go through a fixed series of cases: corner, edge and tour. A file has the stretch of the
// series that its seed gives, so some seeds in a row have all of it.
#pragma once

#include "mahjong/gen/id.hpp"

namespace mahjong::gen {

inline constexpr Index corner_patterns = 114;  // the reachable 2 x 2 cases, up to renaming colours
inline constexpr Index edge_classes = 5;
inline constexpr Index tour_steps = 37;

// Returns how many seeds in a row have the whole series. That is 1 for any other family.
Index stretches_of(const Id& id);

// Returns whether the tour has cases of the family.
bool is_on_tour(const Family& family);

}  // namespace mahjong::gen
