// The structures that a failure can be rebuilt from at another size.
#pragma once

#include <vector>

#include "mahjong/gen/id.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::shrink {

// A family at one end of the twins and colours axes.
using Shape = gen::Id;

// Returns every shape, simplest first.
std::vector<Shape> all_shapes(const Limits& limits);

}  // namespace mahjong::shrink
