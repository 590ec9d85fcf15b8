// One order of two phases as 2-SAT: a variable for each colour whose two pairings stop at different
// cells between the phases, and at most one tile in each cell.
#pragma once

#include <optional>
#include <vector>

#include "adjacency.hpp"
#include "groups.hpp"
#include "two_sat.hpp"

namespace mahjong::solver {

class TwoPhases {
 public:
  // `groups` must outlive this object.
  TwoPhases(Index n, const std::vector<Group>& groups, Line first_phase);

  bool possible() const { return !clash_ && !paradox_; }

  // Returns whether each group's first source tile goes to its second target. The order must be possible.
  std::vector<bool> crossed() const;

  // Returns why this order of phases fails. The order must be impossible.
  Refutation refutation() const;

 private:
  static constexpr Index nobody = ~Index{0};

  Index stop(const Group& group, Index tile, bool crossed) const;
  std::array<Index, 2> stops(Literal choice) const;
  Cell cell_at(Index index) const { return {index / n_, index % n_}; }
  Colour colour_of(Literal choice) const { return groups_[undecided_[choice / 2]].colour; }
  void place_fixed_tiles();
  void solve();
  std::vector<Link> chain_from(Literal assumed) const;

  Index n_;
  const std::vector<Group>& groups_;
  Line first_phase_;
  std::vector<Index> fixed_group_;  // by cell
  std::vector<Index> undecided_;    // by variable, its group; true means crossed
  Adjacency choices_;               // by cell, the literals that stop there
  std::vector<bool> values_;
  std::optional<Clash> clash_;
  std::optional<Paradox> paradox_;
};

}  // namespace mahjong::solver
