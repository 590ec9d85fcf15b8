#pragma once

#include <algorithm>
#include <array>

#include "mahjong/problem/case.hpp"

namespace mahjong::search {

inline constexpr unsigned never = 255;

// The fewest phases that reach the target: [0] starting within rows, [1] within columns.
using PhaseCounts = std::array<unsigned, 2>;

// Prices the counts. Phases alternate, so the first kind and count fix the cost; fewer never costs more.
inline Solution priced(const PhaseCounts& fewest, const Case& problem) {
  const unsigned least = std::min(fewest[0], fewest[1]);
  if (least == never) return {Class::unreachable, std::nullopt};
  const auto cost = [](unsigned phases, Cost first, Cost second) {
    return phases == never ? ~Cost{0} : (phases + 1) / 2 * first + phases / 2 * second;
  };
  const Cost answer = std::min(cost(fewest[0], problem.row_cost, problem.column_cost),
                               cost(fewest[1], problem.column_cost, problem.row_cost));
  if (least == 0) return {Class::equal, answer};
  if (least > 1) return {least == 2 ? Class::two : Class::three, answer};
  if (fewest[0] == fewest[1]) return {Class::either, answer};
  return {fewest[0] == 1 ? Class::rows : Class::columns, answer};
}

}  // namespace mahjong::search
