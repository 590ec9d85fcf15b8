// Enumerates every small case, up to renaming colours.
#pragma once

#include <functional>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::gen {

// Returns every board whose colours first appear in the order 1, 2, 3, ...: 1, 10 and 2620 for n = 1, 2, 3.
std::vector<Board> source_patterns(Index n);

using TargetVisitor = std::function<void(const Board& target)>;

// Visits every arrangement of the source's tiles.
void for_each_reachable_target(const Board& source, const TargetVisitor& visit);

// Visits every legal board with other tiles than the source, up to renaming its new colours. Needs n <= 2.
void for_each_unreachable_target(const Board& source, const TargetVisitor& visit);

// Visits just enough arrangements that, over all source patterns, each case turns up once up to
// reordering the rows of both boards and the columns of both boards.
void for_each_representative_target(const Board& source, const TargetVisitor& visit);

}  // namespace mahjong::gen
