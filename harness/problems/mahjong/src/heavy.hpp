#pragma once

#include <algorithm>
#include <array>

#include "mahjong/gen/family.hpp"

namespace mahjong::boards {

// Each of these families takes the most of something: depth, edges, components, wasted search, or forced
// tiles. Schedules 2 and 3 rest on this list.
inline constexpr auto heavy_families = std::to_array<std::string_view>(
    {"chain", "core-even", "packed", "cores-even", "crowded", "lure", "core-odd-long", "two", "mixed"});

inline bool is_heavy(const gen::Family* family) {
  return std::ranges::count(heavy_families, family->name) > 0;
}

}  // namespace mahjong::boards
