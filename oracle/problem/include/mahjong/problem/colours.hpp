// Finding equal colours in time linear in the tiles, whatever the colours are: nothing here hashes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong {

struct Occurrence {
  Colour colour;
  Index position;
};

Colour largest_colour(std::span<const Colour> tiles);

// Every tile with its position in `tiles`, by colour and then by position.
std::vector<Occurrence> sorted_by_colour(std::span<const Colour> tiles);

// Whether a table with one entry for each colour up to `largest` is worth its memory.
constexpr bool fits_a_table(Colour largest, std::size_t tiles) {
  return largest < (1U << 17U) || largest < 2 * tiles;
}

// Keeps its table from one board to the next.
class ThirdTileFinder {
 public:
  // The first position at which some colour appears for the third time.
  std::optional<Index> find(std::span<const Colour> tiles);

 private:
  std::vector<std::uint8_t> counts_;
};

}  // namespace mahjong
