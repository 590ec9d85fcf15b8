#include "edits.hpp"

#include <algorithm>
#include <unordered_map>

namespace mahjong::boards {
namespace {

using gen::Random;

void transpose(Case& problem, Random& /*random*/) { problem = transposed(problem); }

void trade_costs(Case& problem, Random& /*random*/) { std::swap(problem.row_cost, problem.column_cost); }

// Reorders the rows of both boards alike, which keeps the class but changes the order a program sees.
void reorder_rows(Case& problem, Random& random) {
  const Index n = problem.n();
  std::vector<Index> order = random.permutation(n);
  if (random.one_in(2)) std::sort(order.rbegin(), order.rend());
  for (Board* board : {&problem.source, &problem.target}) {
    const Board old = *board;
    for (Index cell = 0; cell < n * n; ++cell) board->tiles[cell] = old[{order[cell / n], cell % n}];
  }
}

void rename_colours(Case& problem, Random& random) {
  std::unordered_map<Colour, Colour> renamed;
  std::vector<Colour> as_read;
  for (const Board* board : {&problem.source, &problem.target}) {
    for (const Colour colour : board->tiles) {
      if (renamed.try_emplace(colour).second) as_read.push_back(colour);
    }
  }
  std::vector<Colour> palette = as_read;
  std::sort(palette.begin(), palette.end());
  if (random.one_in(3)) random.shuffle(palette);
  if (random.one_in(2)) std::reverse(palette.begin(), palette.end());
  for (std::size_t i = 0; i < palette.size(); ++i) renamed[as_read[i]] = palette[i];
  for (Board* board : {&problem.source, &problem.target}) {
    for (Colour& colour : board->tiles) colour = renamed[colour];
  }
}

// Makes from one to about n * n swaps within the rows of one board. In the source, these leave the rows-first
// order as it was and change the other.
void swap_within_rows(Case& problem, Random& random) {
  const Index n = problem.n();
  Board& board = random.one_in(2) ? problem.source : problem.target;
  for (Index swaps = std::max(1U, n * n >> random.below(18)); swaps > 0; --swaps) {
    const Index row = random.below(n);
    const Index left = random.below(n);
    std::swap(board[{row, left}], board[{row, random.below(n)}]);
  }
}

template <void (*on_rows)(Case&, Random&)>
void on_columns(Case& problem, Random& random) {
  transpose(problem, random);
  on_rows(problem, random);
  transpose(problem, random);
}

}  // namespace

Case edited(Case problem, Random& random) {
  constexpr std::array edits{transpose,
                             trade_costs,
                             reorder_rows,
                             on_columns<reorder_rows>,
                             rename_colours,
                             swap_within_rows,
                             on_columns<swap_within_rows>};
  random.pick(edits)(problem, random);
  return problem;
}

}  // namespace mahjong::boards
