#pragma once

#include <cstdint>
#include <limits>

#include "mahjong/problem/case.hpp"

namespace mahjong {

// An input's bounds. The defaults are the contest's: it states T and n; colours and costs are assumed.
struct Limits {
  std::uint64_t min_cases = 1;
  std::uint64_t max_cases = 20;
  Index max_n = 300;
  Colour min_colour = 1;
  Colour max_colour = 100'000;
  Cost min_cost = 1;
  Cost max_cost = 1'000'000;
  // A third tile of a colour on the target alone only makes a case unreachable, but no judge has one.
  bool third_target_tile = false;

  bool operator==(const Limits&) const = default;
};

inline constexpr Limits contest_limits{};

// The widest limits that the solvers can take.
inline constexpr Limits widest_limits{
    0, std::numeric_limits<std::uint64_t>::max(), 4000, 0, 1'000'000'000, 0, 1'000'000'000'000'000, true};

// Returns whether every case is valid and keeps to the limits.
bool is_within(const Input& input, const Limits& limits);

}  // namespace mahjong
