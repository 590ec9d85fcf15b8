#include "plans.hpp"

#include <utility>

#include "matchings.hpp"

namespace mahjong::solver {
namespace {

// wanted[line * n + position] is where in its line that tile must go. At most n - 1 swaps a line.
Phase sort_lines(std::uint16_t n, Line within, std::vector<std::uint16_t> wanted) {
  Phase phase{within, {}};
  phase.swaps.reserve(wanted.size());
  for (std::uint16_t line = 0; line < n; ++line) {
    std::uint16_t* const goal = &wanted[line * n];
    for (std::uint16_t position = 0; position < n; ++position) {
      for (std::uint16_t to = goal[position]; to != position; to = std::exchange(goal[to], to)) {
        phase.swaps.push_back({line, position, to});
      }
    }
  }
  return phase;
}

}  // namespace

// Call the first phase's lines rows. A tile moves along its source row to some column, along that column to
// its target row, and along that row to its target. With fewer phases, that column is its target's.
Plan plan_phases(Index n, const std::vector<Group>& groups, const std::vector<bool>& crossed, Line first,
                 int phases) {
  const Line second = other(first);
  const auto side = static_cast<std::uint16_t>(n);
  std::vector<std::uint16_t> target_row(std::size_t{n} * n);  // by source cell
  std::vector<std::uint16_t> target_column(target_row.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (Index tile = 0; tile < 2; ++tile) {
      const Place from = groups[i].from[tile];
      const Place to = groups[i].to[crossed[i] ? 1 - tile : tile];
      target_row[from[first] * n + from[second]] = to[first];
      target_column[from[first] * n + from[second]] = to[second];
    }
  }
  const std::vector<std::uint16_t> column = phases == 3 ? split_into_matchings(n, target_row) : target_column;
  Plan plan;
  plan.push_back(sort_lines(side, first, column));
  std::vector<std::uint16_t> wanted(column.size());
  if (phases >= 2) {
    for (Index row = 0; row < n; ++row) {
      for (Index cell = row * n; cell < (row + 1) * n; ++cell)
        wanted[column[cell] * n + row] = target_row[cell];
    }
    plan.push_back(sort_lines(side, second, wanted));
  }
  if (phases == 3) {
    for (Index cell = 0; cell < column.size(); ++cell)
      wanted[target_row[cell] * n + column[cell]] = target_column[cell];
    plan.push_back(sort_lines(side, first, std::move(wanted)));
  }
  return plan;
}

}  // namespace mahjong::solver
