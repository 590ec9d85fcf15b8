#pragma once

#include <string>
#include <string_view>

#include "mahjong/problem/limits.hpp"

namespace mahjong {

// Requires the exact contest format: single spaces, one row a line, LF after every line, no signs or leading
// zeros, nothing left over. Throws InputError with the line and column of the first fault.
void validate_strictly(std::string_view text, const Limits& limits, const std::string& name);

}  // namespace mahjong
