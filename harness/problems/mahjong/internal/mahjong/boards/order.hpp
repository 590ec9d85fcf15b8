#pragma once

#include "mahjong/problem/case.hpp"

namespace mahjong::shrink {

// Orders inputs strictly and totally: fewer cases, fewer cells, fewer cells that differ between the boards,
// fewer twins, smaller colours, smaller costs, and last the numbers as they are written.
bool simpler(const Input& a, const Input& b);

}  // namespace mahjong::shrink
