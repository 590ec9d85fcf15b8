// Which rows and columns a cut keeps.
#pragma once

#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::shrink {

using Lines = std::vector<Index>;  // rising

struct Cut {
  Lines rows;
  Lines columns;
};

// Ever finer deletions of as many rows as columns.
std::vector<Cut> cuts_of(Index n);

}  // namespace mahjong::shrink
