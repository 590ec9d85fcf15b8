// Which rows and columns a cut keeps.
#pragma once

#include <functional>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::shrink {

using Lines = std::vector<Index>;  // rising

// Offers ever finer deletions of as many rows as columns, until one is taken.
bool delete_lines(Index n, const std::function<bool(const Lines& rows, const Lines& columns)>& offer);

}  // namespace mahjong::shrink
