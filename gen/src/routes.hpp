// Builds a case from its middle board. Moving within rows and then columns, a tile stops at
// (source row, target column); any list of stops with n in each row and column can be laid out as boards.
#pragma once

#include <vector>

#include "draft.hpp"

namespace mahjong::gen {

class Routes {
 public:
  // Stops lie in the first `side` rows and columns.
  Routes(Draft& draft, Index side) : draft_(draft), side_(side), covered_(std::size_t{side} * side) {}
  explicit Routes(Draft& draft) : Routes(draft, draft.n) {}

  Draft& draft() const { return draft_; }

  // Adds a tile that never gets a twin.
  void add_single(Cell stop);
  // Adds twins that stop at `a` and `b`, or else at the other corners of that rectangle.
  void add_twins(Cell a, Cell b);
  // Says that the tiles added account for a block of cells.
  void cover(Cell corner, Index rows, Index columns);
  // Gives every cell that is not yet covered a tile of its own.
  void fill();

 private:
  Index add(Cell stop) { return draft_.add({stop.row, 0}, {0, stop.column}); }

  Draft& draft_;
  Index side_;
  std::vector<std::uint8_t> covered_;
};

// Chooses source columns and target rows at random, with a clash that rules out columns first.
// A single phase is then ruled out too, so the class is `two` or `three`, as the stops decide.
void lay_out_for_rows_first(Draft& draft);

// The usual ending: fills, pairs, renumbers the lines, lays out as above, and by chance mirrors.
// A nudge exchanges the target columns of a few tiles: a small step from what was built.
enum class Nudge : std::uint8_t { no, yes };
void finish(Routes& routes, Nudge nudge = Nudge::no);

// Chooses source columns and target rows so that columns first works, for tiles `first` onwards: a block of
// `side` rows and columns.
void lay_out_for_columns_first(Draft& draft, Index first, Index side);

}  // namespace mahjong::gen
