// Works out why one order of two phases works or fails.
#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis.hpp"

namespace mahjong::gen {
namespace {

// The two cells where one pairing of a colour stops. Choices 2k and 2k + 1 are of one colour.
using Choice = std::array<Index, 2>;

// Cells are in one part when a colour's choices name both. A failure spoils only its own part, so that
// all the parts at fault are found.
class Parts {
 public:
  Parts(std::vector<std::uint8_t> taken, const std::vector<Choice>& choices)
      : choices_(choices),
        taken_(std::move(taken)),
        parent_(taken_.size()),
        names_(taken_.size()),
        spoilt_(taken_.size()),
        is_open_(choices.size() / 2, 1) {
    std::iota(parent_.begin(), parent_.end(), 0U);
    for (Index choice = 0; choice < choices.size(); ++choice) {
      for (const Index cell : choices[choice]) {
        ++names_[cell].count;
        names_[cell].sum += choice;
        const Index part = part_of(choices[choice / 2 * 2][0]);
        parent_[part_of(cell)] = part;
      }
    }
  }

  Reason decide() {
    spoil_unbalanced();
    for (Index cell = 0; cell < taken_.size(); ++cell) follow(cell);
    if (has_failed_) return Reason::fails_by_forced_choices;
    const bool any_forced = std::count(is_open_.begin(), is_open_.end(), 0) > 0;
    if (std::count(is_open_.begin(), is_open_.end(), 1) == 0) return Reason::works_by_forced_choices;
    // Each free cell is now named twice, so one guess settles a core or refutes it.
    for (Index colour = 0; colour < is_open_.size(); ++colour) {
      if (is_open_[colour] == 0) continue;
      choose(2 * colour);
      for (const Index cell : choices_[2 * colour + 1]) follow(cell);
    }
    if (has_failed_) return any_forced ? Reason::fails_by_both : Reason::fails_by_core;
    return any_forced ? Reason::works_by_both : Reason::works_by_core;
  }

  bool is_spoilt(Index cell) { return spoilt_[part_of(cell)] != 0; }

 private:
  struct Names {
    Index count = 0;
    Index sum = 0;  // the choice itself, once only one is left
  };

  Index part_of(Index cell) {
    while (parent_[cell] != cell) cell = parent_[cell] = parent_[parent_[cell]];
    return cell;
  }

  void spoil(Index cell) {
    spoilt_[part_of(cell)] = 1;
    has_failed_ = true;
  }

  // A part needs as many free cells as it has tiles.
  void spoil_unbalanced() {
    std::vector<int> room(taken_.size());
    for (Index cell = 0; cell < taken_.size(); ++cell) room[part_of(cell)] += taken_[cell] == 0 ? 1 : 0;
    for (const Choice& choice : choices_) --room[part_of(choice[0])];
    for (Index cell = 0; cell < room.size(); ++cell) {
      if (room[cell] != 0) spoil(cell);
    }
  }

  void choose(Index choice) {
    is_open_[choice / 2] = 0;
    for (const Index cell : choices_[choice]) {
      if (std::exchange(taken_[cell], 1) != 0) spoil(cell);
    }
    for (const Index cell : choices_[choice ^ 1U]) {
      --names_[cell].count;
      names_[cell].sum -= choice ^ 1U;
      waiting_.push_back(cell);
    }
  }

  // Every cell must be used, so the last choice that names a free one is forced.
  void follow(Index start) {
    for (waiting_.push_back(start); !waiting_.empty();) {
      const Index cell = waiting_.back();
      waiting_.pop_back();
      if (taken_[cell] != 0 || names_[cell].count > 1 || is_spoilt(cell)) continue;
      if (names_[cell].count == 0) {
        spoil(cell);
      } else {
        choose(names_[cell].sum);
      }
    }
  }

  const std::vector<Choice>& choices_;
  std::vector<std::uint8_t> taken_;
  std::vector<Index> parent_;
  std::vector<Names> names_;
  std::vector<std::uint8_t> spoilt_;   // by part
  std::vector<std::uint8_t> is_open_;  // by colour
  std::vector<Index> waiting_;
  bool has_failed_ = false;
};

}  // namespace

OrderAnalysis analyse_order(Index n, const std::vector<ColourCells>& placements, bool rows_first) {
  const auto stop = [&](Cell from, Cell to) {
    return rows_first ? from.row * n + to.column : to.row * n + from.column;
  };
  std::vector<std::uint8_t> taken(std::size_t{n} * n);
  std::vector<std::pair<Index, Colour>> fixed;
  std::vector<Choice> choices;
  std::vector<Colour> undecided;
  OrderAnalysis result;
  for (const auto& [colour, is_pair, from, to] : placements) {
    const Choice straight{stop(from[0], to[0]), stop(from[1], to[1])};
    const Choice crossed{stop(from[0], to[1]), stop(from[1], to[0])};
    if (crossed[0] != straight[0] && crossed[0] != straight[1]) {
      choices.insert(choices.end(), {straight, crossed});
      undecided.push_back(colour);
      continue;
    }
    for (Index tile = 0; tile < (is_pair ? 2U : 1U); ++tile) {
      fixed.emplace_back(straight[tile], colour);
      if (taken[straight[tile]] < 2 && ++taken[straight[tile]] == 2)
        result.deciders.cells.push_back(straight[tile]);
    }
  }

  if (!result.deciders.cells.empty()) {
    result.reason = Reason::fails_by_fixed_stops;
    for (const auto& [cell, colour] : fixed) {
      if (taken[cell] == 2) result.deciders.colours.push_back(colour);
    }
  } else if (!choices.empty()) {
    Parts parts(std::move(taken), choices);
    result.reason = parts.decide();
    if (works(result.reason)) return result;
    for (Index cell = 0; cell < n * n; ++cell) {
      if (parts.is_spoilt(cell)) result.deciders.cells.push_back(cell);
    }
    for (std::size_t i = 0; i < undecided.size(); ++i) {
      if (parts.is_spoilt(choices[2 * i][0])) result.deciders.colours.push_back(undecided[i]);
    }
  }
  return result;
}

}  // namespace mahjong::gen
