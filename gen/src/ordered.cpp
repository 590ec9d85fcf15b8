// The `ordered` family: colours laid along the source in an order that makes a hand-written quicksort
// quadratic.

#include "structures.hpp"

namespace mahjong::gen {
namespace {

// The cells of a board, listed from the smallest colour to the largest.
using Cells = std::vector<Index>;

Cells organ_pipe(Index size) {
  Cells cells(size);
  for (Index rank = 0; rank < size; ++rank) cells[rank] = rank % 2 == 0 ? rank / 2 : size - 1 - rank / 2;
  return cells;
}

// Follows a sort whose pivot is always extreme: it moves to the end, and the rest is one shorter.
template <class Pivot>
Cells extreme_at_each_pivot(Index size, const Pivot& pivot_of) {
  Cells cells(size);
  std::iota(cells.begin(), cells.end(), 0U);
  for (Index last = size - 1; last > 0; --last) std::swap(cells[pivot_of(last)], cells[last]);
  return cells;
}

// The first and the middle hold the two smallest, so the median of those and the last is the second smallest.
Cells low_median_of_three(Index size) {
  Cells cells(size);
  std::iota(cells.begin(), cells.end(), 0U);
  for (Index first = 0; first + 2 < size; first += 2)
    std::swap(cells[(first + size - 1) / 2], cells[first + 1]);
  return cells;
}

}  // namespace

void build_ordered(Draft& draft) {
  Random& random = draft.random();
  const Index n = draft.n;
  const Index kind = random.below(4);
  const Cells cells =
      kind == 0   ? organ_pipe(n * n)
      : kind == 1 ? low_median_of_three(n * n)
                  : extreme_at_each_pivot(n * n, [kind](Index last) { return (last + kind % 2) / 2; });
  for (const Index cell : cells) draft.add({cell / n, cell % n}, {cell / n, cell % n});
  // These swaps are too few to spoil the order, but make a program compare the boards' tiles.
  draft.swap_targets(n * n - 1, n * n - 2);
  if (random.one_in(2)) draft.swap_targets(n * n - 1, n * n - 3);
  draft.colours = kind == 0 && random.one_in(2) ? Colours::built_reversed : Colours::built;
}

}  // namespace mahjong::gen
