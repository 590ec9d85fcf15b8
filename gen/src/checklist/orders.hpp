// Works out why one order of two phases works or fails.
#pragma once

#include "analysis.hpp"

namespace mahjong::gen {

// The cells of one colour's tiles on each board. A single tile fills both slots.
struct Journey {
  Colour colour = 0;
  bool is_pair = false;
  std::array<Cell, 2> from{};
  std::array<Cell, 2> to{};
};

struct OrderAnalysis {
  Reason reason = Reason::works_by_fixed_stops;
  Deciders deciders;  // of a failure
};

OrderAnalysis analyse_order(Index n, const std::vector<Journey>& journeys, bool rows_first);

}  // namespace mahjong::gen
