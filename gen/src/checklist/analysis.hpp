// Works out why a case has its answer, from its boards alone.
#pragma once

#include "mahjong/gen/features.hpp"

namespace mahjong::gen {

// What stands between a case and a cheaper answer. docs/search.md says what that is for each class.
struct Deciders {
  std::vector<Index> cells;  // row * n + column
  std::vector<Colour> colours;
  std::size_t doubtful = 0;  // cells that stand beside a twin, where either of the two would do

  std::size_t count() const { return cells.size() - doubtful; }
};

struct Analysis {
  Class kind = Class::equal;
  std::array<Reason, 2> reasons{};  // rows first and columns first; for classes two and three
  Index pairs = 0;                  // of twins, on the source
  std::vector<Colour> palette;      // the colours of both boards, rising
  Deciders deciders;
};

// The cells of one colour's tiles on each board. A single tile fills both slots.
struct ColourCells {
  Colour colour = 0;
  bool is_pair = false;
  std::array<Cell, 2> from{};
  std::array<Cell, 2> to{};
};

struct OrderAnalysis {
  Reason reason = Reason::works_by_fixed_stops;
  Deciders deciders;  // of a failure
};

// orders.cpp: works out why one order of two phases works or fails.
OrderAnalysis analyse_order(Index n, const std::vector<ColourCells>& placements, bool rows_first);

Analysis analyse(const Case& problem);

// Returns the rows, then the columns, that hold the cells. Both lists are in rising order.
std::array<std::vector<Index>, 2> lines_of(const std::vector<Index>& cells, Index n);

// Returns a case's features, except those that come from its place in a file.
Features features_of(const Case& problem, const Analysis& analysis, const Limits& limits);

}  // namespace mahjong::gen
