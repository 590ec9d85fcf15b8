#include "mahjong/problem/colours.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace mahjong {

Colour largest_colour(std::span<const Colour> tiles) {
  // Colours stay below 2^31, and every x86-64 has a vector compare for signed numbers only.
  std::int32_t largest = 0;
  for (const Colour colour : tiles) largest = std::max(largest, static_cast<std::int32_t>(colour));
  return static_cast<Colour>(largest);
}

std::vector<Occurrence> sorted_by_colour(std::span<const Colour> tiles) {
  std::vector<Occurrence> sorted(tiles.size());
  for (Index position = 0; position < tiles.size(); ++position)
    sorted[position] = {tiles[position], position};
  constexpr std::size_t too_few_for_radix = 100;
  if (tiles.size() <= too_few_for_radix) {
    // Counting has no branch to mispredict, so it beats sorting on the smallest boards.
    for (Index position = 0; position < tiles.size(); ++position) {
      const auto colour = static_cast<std::int32_t>(tiles[position]);
      Index place = 0;
      for (Index other = 0; other < tiles.size(); ++other)
        place += static_cast<std::int32_t>(tiles[other]) - (other < position ? 1 : 0) < colour ? 1U : 0U;
      sorted[place] = {tiles[position], position};
    }
    return sorted;
  }
  constexpr unsigned digit_bits = 10;
  constexpr Colour digit_mask = (1U << digit_bits) - 1;
  const auto colour_bits = static_cast<unsigned>(std::bit_width(largest_colour(tiles)));
  std::vector<Occurrence> next(tiles.size());
  for (unsigned shift = 0; shift < colour_bits; shift += digit_bits) {
    std::array<Index, digit_mask + 2> starts{};
    for (const Colour colour : tiles) ++starts[((colour >> shift) & digit_mask) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Occurrence tile : sorted) next[starts[(tile.colour >> shift) & digit_mask]++] = tile;
    sorted.swap(next);
  }
  return sorted;
}

std::optional<Index> ThirdTileFinder::find(std::span<const Colour> tiles) {
  std::optional<Index> third;
  const Colour largest = largest_colour(tiles);
  if (!fits_a_table(largest, tiles.size())) {
    const std::vector<Occurrence> sorted = sorted_by_colour(tiles);
    for (std::size_t i = 2; i < sorted.size(); ++i) {
      if (sorted[i].colour != sorted[i - 2].colour) continue;
      third = std::min(sorted[i].position, third.value_or(sorted[i].position));
    }
    return third;
  }
  if (counts_.size() <= largest) counts_.resize(std::size_t{largest} + 1);
  std::uint8_t* const counts = counts_.data();
  for (Index position = 0; position < tiles.size(); ++position) {
    if (++counts[tiles[position]] == 3) {
      third = position;
      break;
    }
  }
  if (tiles.size() < largest / 32) {
    for (const Colour colour : tiles) counts[colour] = 0;
  } else {
    std::fill_n(counts, std::size_t{largest} + 1, 0);
  }
  return third;
}

}  // namespace mahjong
