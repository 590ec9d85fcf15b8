#pragma once

#include "mahjong/gen/random.hpp"

namespace mahjong::boards {

// Returns the case after one random change that keeps the size, the set of colours and the set of costs, so a
// legal case stays legal.
Case edited(Case problem, gen::Random& random);

}  // namespace mahjong::boards
