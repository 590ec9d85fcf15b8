// A cut names the rows and columns of a case to keep.
#pragma once

#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::shrink {

using Lines = std::vector<Index>;  // rising

struct Cut {
  Lines rows;
  Lines columns;
};

// How a crop mends what is left of the boards, so that the target holds the source's tiles.
enum class Mending : std::uint8_t { rows_first, columns_first, as_it_falls };
Case cropped(const Case& problem, const Cut& cut, Mending mending);

// Returns ever finer deletions of as many rows as columns.
std::vector<Cut> cuts_of(Index n);

}  // namespace mahjong::shrink
