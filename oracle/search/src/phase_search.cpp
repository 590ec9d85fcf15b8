// A phase rearranges each of its lines freely. So a last column phase can finish exactly when every
// column already holds the right tiles, and the search is over what the row phases around it do.
#include <algorithm>
#include <array>
#include <cstdint>

#include "mahjong/search/search.hpp"
#include "phase_counts.hpp"

namespace mahjong::search {
namespace {

constexpr Index most_cells = phase_search_reach * phase_search_reach;
using Grid = std::array<std::array<std::uint8_t, phase_search_reach>, phase_search_reach>;

// Searches the plans that start within rows. The recursion is at most 2 * most_cells deep.
class RowsFirstSearch {
 public:
  RowsFirstSearch(Index n, const Grid& source, const Grid& target)
      : n_(n), source_(source), target_(target) {}

  unsigned fewest_phases() {
    if (source_ == target_) return 0;
    if (std::equal(source_.begin(), source_.end(), target_.begin(), [](const auto& from, const auto& to) {
          return std::is_permutation(from.begin(), from.end(), to.begin());
        })) {
      return 1;
    }
    for (Index row = 0; row < n_; ++row) {
      for (Index column = 0; column < n_; ++column) ++owed_[column][target_[row][column]];
    }
    if (arrange_source(0, 0)) return 2;
    owed_ = {};
    return arrange_both(0, 0) ? 3 : never;
  }

 private:
  // Tries each tile still to the right in its row at (row, column); undoes what fails.
  template <class Continue>
  bool try_each_tile(Grid& grid, Index row, Index column, const Continue& go_on) {
    for (Index from = column; from < n_; ++from) {
      std::swap(grid[row][column], grid[row][from]);
      if (go_on(grid[row][column])) return true;
      std::swap(grid[row][column], grid[row][from]);
    }
    return false;
  }

  template <class Continue>
  bool place_owed_tile(Index row, Index column, const Continue& go_on) {
    return try_each_tile(source_, row, column, [&](std::uint8_t colour) {
      if (owed_[column][colour] == 0) return false;
      --owed_[column][colour];
      if (go_on()) return true;
      ++owed_[column][colour];
      return false;
    });
  }

  // Rows, then columns: arranges the source's rows until each column holds the target's tiles.
  bool arrange_source(Index row, Index column) {
    if (column == n_) return row + 1 == n_ || arrange_source(row + 1, 0);
    return place_owed_tile(row, column, [&] { return arrange_source(row, column + 1); });
  }

  // Rows, columns, rows: arranges the rows of both boards, a column at a time, until their columns
  // hold the same tiles. Steps 0..n-1 fill the target's column and steps n..2n-1 the source's.
  bool arrange_both(Index column, Index step) {
    if (step == 2 * n_) return column + 1 == n_ || arrange_both(column + 1, 0);
    if (step >= n_) return place_owed_tile(step - n_, column, [&] { return arrange_both(column, step + 1); });
    return try_each_tile(target_, step, column, [&](std::uint8_t colour) {
      ++owed_[column][colour];
      if (arrange_both(column, step + 1)) return true;
      --owed_[column][colour];
      return false;
    });
  }

  Index n_;
  Grid source_;
  Grid target_;
  std::array<std::array<std::uint8_t, most_cells>, phase_search_reach> owed_{};
};

}  // namespace

std::optional<Solution> search_phases(const Case& problem) {
  const Index n = problem.n();
  if (n > phase_search_reach) return std::nullopt;
  const std::vector<Colour>& colours = problem.source.tiles;
  std::array<Grid, 2> sources{};  // as given, and transposed
  std::array<Grid, 2> targets{};
  std::array<int, most_cells + 1> surplus{};
  const auto small_name = [&](Colour colour) {
    return static_cast<std::uint8_t>(std::find(colours.begin(), colours.end(), colour) - colours.begin());
  };
  for (Index row = 0; row < n; ++row) {
    for (Index column = 0; column < n; ++column) {
      ++surplus[sources[0][row][column] = sources[1][column][row] =
                    small_name(problem.source[{row, column}])];
      --surplus[targets[0][row][column] = targets[1][column][row] =
                    small_name(problem.target[{row, column}])];
    }
  }
  if (surplus != decltype(surplus){}) return priced({never, never}, problem);  // no swap changes the tiles
  const PhaseCounts fewest{RowsFirstSearch(n, sources[0], targets[0]).fewest_phases(),
                           RowsFirstSearch(n, sources[1], targets[1]).fewest_phases()};
  if (fewest[0] == never || fewest[1] == never) return std::nullopt;
  return priced(fewest, problem);
}

}  // namespace mahjong::search
