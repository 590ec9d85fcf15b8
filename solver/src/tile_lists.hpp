// Where each colour starts and ends, in compact records for the fast method.
#pragma once

#include <cstdint>
#include <span>

#include "buffer.hpp"
#include "mahjong/problem/case.hpp"

namespace mahjong::solver {

// A cell in one word: row in the high half, column in the low. The top bit is set, so 0 means "no tile".
using Spot = std::uint32_t;

inline constexpr unsigned row_shift = 16;
inline constexpr unsigned column_shift = 0;

constexpr Index line_of(Spot spot, unsigned shift) { return spot >> shift & 0x7FFFU; }

struct Single {
  Spot from;
  Spot to;
};

struct Twins {
  std::array<Spot, 2> from;
  std::array<Spot, 2> to;
};

class TileLists {
 public:
  // Pairs the source's tiles with the target's. Returns false if the boards do not hold the same tiles.
  bool match(const Case& problem);

  std::span<const Single> singles() const { return {singles_.data(), single_count_}; }
  std::span<const Twins> twins() const { return {twins_.data(), twin_count_}; }

 private:
  bool match_by_table(Index n, std::span<const Colour> source, std::span<const Colour> target,
                      Colour largest);

  // Each colour's two spots: on the source, then on the target. The table is all zero between cases.
  Buffer<std::uint64_t> spots_;
  Buffer<Single> singles_;
  Buffer<Twins> twins_;
  std::size_t single_count_ = 0;
  std::size_t twin_count_ = 0;
};

}  // namespace mahjong::solver
