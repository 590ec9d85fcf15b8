// Hashes as contestants write them.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "mahjong/problem/case.hpp"

namespace mahjong::gen {

using Tiles = std::vector<Colour>;

inline std::vector<Tiles> sorted_rows(const Board& board) {
  std::vector<Tiles> rows(board.n);
  for (Index cell = 0; cell < board.tiles.size(); ++cell) rows[cell / board.n].push_back(board.tiles[cell]);
  for (Tiles& row : rows) std::sort(row.begin(), row.end());
  return rows;
}

template <class Word>
Word polynomial(const Tiles& tiles, Word base) {
  return std::accumulate(tiles.begin(), tiles.end(), Word{0},
                         [&](Word hash, Colour tile) { return hash * base + tile; });
}

// Whether rows or columns hold other tiles on the two boards, and `hash` of all of them agrees.
template <class Hash>
bool fools(const Case& problem, const Hash& hash) {
  const auto rows_fool = [&](const Case& turned) {
    const std::vector<Tiles> source = sorted_rows(turned.source);
    const std::vector<Tiles> target = sorted_rows(turned.target);
    return source != target && hash(source) == hash(target);
  };
  return rows_fool(problem) || rows_fool(transposed(problem));
}

template <class Hash>
auto of_each_line(Hash hash) {
  return [hash](const std::vector<Tiles>& lines) {
    std::vector<decltype(hash(Tiles{}))> hashes(lines.size());
    std::transform(lines.begin(), lines.end(), hashes.begin(), hash);
    return hashes;
  };
}

// Of sorted tiles: three power sums, product, XOR, least and greatest.
inline std::array<std::uint64_t, 7> symmetric_functions(const Tiles& tiles) {
  std::array<std::uint64_t, 7> values{0, 0, 0, 1, 0, tiles.front(), tiles.back()};
  for (const std::uint64_t colour : tiles)
    values = {values[0] + colour, values[1] + colour * colour, values[2] + colour * colour * colour,
              values[3] * colour, values[4] ^ colour,          values[5],
              values[6]};
  return values;
}

}  // namespace mahjong::gen
