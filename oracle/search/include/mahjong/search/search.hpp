// Exhaustive answers from the statement's own moves. Nothing here knows how the solver reasons.
#pragma once

#include <optional>

#include "mahjong/problem/case.hpp"

namespace mahjong::search {

inline constexpr Index swap_search_reach = 3;
inline constexpr Index phase_search_reach = 5;

// Breadth-first search over whole boards by single swaps. The first call for each n searches; later
// calls look the case up. Needs n <= swap_search_reach. Thread-safe.
Solution search_swaps(const Case& problem);

// Tries every outcome of one, two and three phases. An empty result means "unknown": n is above
// phase_search_reach, or the boards hold the same tiles and three phases were not enough.
std::optional<Solution> search_phases(const Case& problem);

// Solves the case by whichever search reaches its size.
inline std::optional<Solution> solve(const Case& problem) {
  return problem.n() <= swap_search_reach ? search_swaps(problem) : search_phases(problem);
}

}  // namespace mahjong::search
