// The tiles of each colour, for the editorial's method.
#pragma once

#include <variant>
#include <vector>

#include "mahjong/problem/certificate.hpp"

namespace mahjong::solver {

// A cell as {row, column}, so that a Line selects its coordinate.
struct Place {
  std::array<std::uint16_t, 2> lines;

  std::uint16_t& operator[](Line kind) { return lines[static_cast<std::size_t>(kind)]; }
  std::uint16_t operator[](Line kind) const { return lines[static_cast<std::size_t>(kind)]; }
};

// One colour's tiles on both boards, in reading order. A lone tile fills both slots.
struct Group {
  Colour colour;
  Index tiles;
  std::array<Place, 2> from;
  std::array<Place, 2> to;
};

std::variant<std::vector<Group>, CountDiffers> group_by_colour(const Case& problem);

}  // namespace mahjong::solver
