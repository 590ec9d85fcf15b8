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

// What is left of both boards. Mending makes the target hold the source's tiles.
enum class Mending : std::uint8_t { rows_first, columns_first, as_it_falls };
Case cropped(const Case& problem, const Cut& cut, Mending mending);

// Ever finer deletions of as many rows as columns.
std::vector<Cut> cuts_of(Index n);

}  // namespace mahjong::shrink
