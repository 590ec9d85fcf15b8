// Finds equal colours in time linear in the tiles, whatever the colours are: nothing here hashes.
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

// Returns every tile with its position in `tiles`, sorted by colour and then by position.
std::vector<Occurrence> sorted_by_colour(std::span<const Colour> tiles);

// Returns whether a table with one entry for each colour up to `largest` is worth its memory.
constexpr bool fits_a_table(Colour largest, std::size_t tiles) {
  return largest < (1U << 17U) || largest < 2 * tiles;
}

// Finds a colour with three tiles. It reuses its table from one board to the next.
class ThirdTileFinder {
 public:
  // Returns the first position at which some colour appears for the third time.
  std::optional<Index> find(std::span<const Colour> tiles);

 private:
  std::vector<std::uint8_t> counts_;
};

}  // namespace mahjong
