// Where each colour starts and ends, in compact records for the fast method.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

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

// Grows and never shrinks, so that a reused buffer is not cleared again.
template <class T>
T* with_room(std::vector<T>& buffer, std::size_t size) {
  if (buffer.size() < size) {
    buffer = std::vector<T>();  // frees the old memory first
    buffer.resize(size);
  }
  return buffer.data();
}

class TileLists {
 public:
  // False when the boards do not hold the same tiles.
  bool match(const Case& problem);

  std::span<const Single> singles() const { return {singles_.data(), single_count_}; }
  std::span<const Twins> twins() const { return {twins_.data(), twin_count_}; }

 private:
  bool match_by_table(Index n, std::span<const Colour> source, std::span<const Colour> target,
                      Colour largest);

  // By colour, the two spots of its tiles. All zero between cases.
  std::vector<std::uint64_t> source_spots_;
  std::vector<std::uint64_t> target_spots_;
  std::vector<Single> singles_;
  std::vector<Twins> twins_;
  std::size_t single_count_ = 0;
  std::size_t twin_count_ = 0;
};

}  // namespace mahjong::solver
