// Different tiles that agree in functions which ignore their order, as a careless program compares lines.
#pragma once

#include <bitset>
#include <compare>

#include "mahjong/problem/case.hpp"

namespace mahjong::boards {

using Tiles = std::vector<Colour>;

// The tiles that a line, or a board, holds on the source and on the target. Both lists are rising.
struct Trade {
  Tiles before;
  Tiles after;
  auto operator<=>(const Trade&) const = default;
};

// A subset of these functions: sum, sum of squares, sum of cubes, product, XOR, least and greatest.
using Functions = std::bitset<7>;

Functions agreement_of(const Trade& trade);

inline constexpr Index most_tiles_in_a_search = 4;

// Returns two sets of `tiles` small colours that agree in all of `functions`. Among such pairs, it picks the
// one with the least largest colour.
std::optional<Trade> smallest_coincidence(Index tiles, Functions functions);

}  // namespace mahjong::boards
