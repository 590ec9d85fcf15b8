#include "mahjong/solver/fast.hpp"

#include <algorithm>

#include "middle_board.hpp"
#include "tile_lists.hpp"

namespace mahjong::solver {
namespace {

// Returns whether every colour can end in the lines that it starts in.
bool stays_in_lines(const TileLists& tiles, unsigned shift) {
  const auto same = [shift](Spot a, Spot b) { return line_of(a ^ b, shift) == 0; };
  return std::ranges::all_of(tiles.singles(), [&](const Single& tile) { return same(tile.from, tile.to); }) &&
         std::ranges::all_of(tiles.twins(), [&](const Twins& pair) {
           return (same(pair.from[0], pair.to[0]) && same(pair.from[1], pair.to[1])) ||
                  (same(pair.from[0], pair.to[1]) && same(pair.from[1], pair.to[0]));
         });
}

}  // namespace

struct FastSolver::Workspace {
  TileLists tiles;
  MiddleBoard<std::uint32_t> narrow;  // keeps a contest board within the L2 cache
  MiddleBoard<std::uint64_t> wide;
};

FastSolver::FastSolver(ParityStep parity) : parity_(parity), workspace_(std::make_unique<Workspace>()) {}
FastSolver::FastSolver(FastSolver&&) noexcept = default;
FastSolver& FastSolver::operator=(FastSolver&&) noexcept = default;
FastSolver::~FastSolver() = default;

Solution FastSolver::solve(const Case& problem) {
  const Class kind = classify(problem);
  return {kind, cost_of(kind, problem)};
}

Class FastSolver::classify(const Case& problem) {
  if (problem.source == problem.target) return Class::equal;
  TileLists& tiles = workspace_->tiles;
  if (!tiles.match(problem)) return Class::unreachable;
  const bool rows = stays_in_lines(tiles, row_shift);
  const bool columns = stays_in_lines(tiles, column_shift);
  if (rows && columns) return Class::either;
  if (rows || columns) return rows ? Class::rows : Class::columns;
  const Index n = problem.n();
  for (const unsigned first_shift : {row_shift, column_shift}) {
    if (MiddleBoard<std::uint32_t>::fits(n) ? workspace_->narrow.can_fill(n, tiles, first_shift, parity_)
                                            : workspace_->wide.can_fill(n, tiles, first_shift, parity_)) {
      return Class::two;
    }
  }
  return Class::three;
}

}  // namespace mahjong::solver
