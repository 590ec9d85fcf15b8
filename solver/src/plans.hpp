// Turns a pairing of source tiles with target tiles into swaps.
#pragma once

#include <vector>

#include "groups.hpp"

namespace mahjong::solver {

// Plans `phases` phases, the first within `first` lines. With fewer than three, the pairing must allow them.
// crossed[i] sends the first source tile of group i to its second target.
Plan plan_phases(Index n, const std::vector<Group>& groups, const std::vector<bool>& crossed, Line first,
                 int phases);

}  // namespace mahjong::solver
