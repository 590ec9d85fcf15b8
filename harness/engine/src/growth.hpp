#pragma once

#include "mahjong/engine/growth.hpp"

namespace mahjong::engine {

// Appends a timing, and takes the power from the last two. `start_up` is the part of a time that never grows.
void add_timing(Growth& growth, Timing timing, double start_up);

}  // namespace mahjong::engine
