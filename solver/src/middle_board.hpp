// Decides one order of two phases by filling the board that stands between them.
//
// Each tile stops at (its source line, its target line), and each cell takes exactly one tile. Twins
// in different lines on both boards span a rectangle, and choose one of its diagonals. A free cell
// that one choice names forces it. When nothing is forced, every free cell is named exactly twice and
// only parity is left, so any choice is as good as its opposite. docs/algorithm.md has the proof.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "mahjong/solver/fast.hpp"
#include "tile_lists.hpp"

namespace mahjong::solver {

// A cell is one Word: how many open choices name it, whether it is taken, and the sum of those
// choices. A sum of one choice is that choice, so no cell needs a list.
template <class Word>
class MiddleBoard {
 public:
  static constexpr unsigned sum_shift = 13;

  static constexpr bool fits(Index n) {
    return std::uint64_t{n} * n <= Word{1} << (8 * sizeof(Word) - sum_shift);
  }

  // `first_shift` selects the lines of the first phase from a Spot.
  bool can_fill(Index n, const TileLists& tiles, unsigned first_shift, ParityStep parity) {
    n_ = n;
    const std::size_t cell_count = std::size_t{n} * n;
    std::fill_n(cells_.with_room(cell_count), cell_count, 0);
    if (!place_fixed_tiles(tiles, first_shift)) return false;
    if (rectangle_count_ == 0) return true;
    name_cells();
    // A cell joins the queue when at most one choice names it, which happens at most twice.
    Index* const queue = queue_.with_room(2 * cell_count + 2);
    Index* end = queue;
    for (Index cell = 0; cell < cell_count; ++cell) {
      *end = cell;
      end += is_forcing(cells_.data()[cell]) ? 1 : 0;
    }
    if (!follow_forced(end)) return false;
    return parity == ParityStep::skip || settle_parity();
  }

 private:
  static constexpr Word taken = 1U << 12U;
  static constexpr Word state_mask = (1U << sum_shift) - 1;

  // Choice 2i is rectangle i's diagonal (first[0], second[0]), (first[1], second[1]); 2i + 1 is the other.
  struct Rectangle {
    std::array<std::uint16_t, 2> first;
    std::array<std::uint16_t, 2> second;
  };

  static constexpr Word name(Index choice) { return Word{choice} << sum_shift | 1U; }
  static constexpr bool is_forcing(Word cell) { return (cell & state_mask) <= 1; }

  bool place_fixed_tiles(const TileLists& tiles, unsigned first_shift) {
    const unsigned second_shift = row_shift - first_shift;
    Word* const cells = cells_.data();
    const Index n = n_;
    const auto place = [&](Index first, Index second) {
      return std::exchange(cells[first * n + second], taken) == 0;
    };
    for (const Single& tile : tiles.singles()) {
      if (!place(line_of(tile.from, first_shift), line_of(tile.to, second_shift))) return false;
    }
    Rectangle* end = rectangles_.with_room(tiles.twins().size());
    for (const Twins& twins : tiles.twins()) {
      const auto line = [](Spot spot, unsigned shift) {
        return static_cast<std::uint16_t>(line_of(spot, shift));
      };
      const Rectangle span{{line(twins.from[0], first_shift), line(twins.from[1], first_shift)},
                           {line(twins.to[0], second_shift), line(twins.to[1], second_shift)}};
      if (span.first[0] != span.first[1] && span.second[0] != span.second[1]) {
        *end++ = span;
      } else if (!place(span.first[0], span.second[0]) || !place(span.first[1], span.second[1])) {
        return false;
      }
    }
    rectangle_count_ = static_cast<Index>(end - rectangles_.data());
    return true;
  }

  // Returns the two cells of `choice`, then the two of its opposite.
  static std::array<Index, 4> corners(const Rectangle* rectangles, Index n, Index choice) {
    const Rectangle& rectangle = rectangles[choice / 2];
    const Index upper = rectangle.first[0] * n;
    const Index lower = rectangle.first[1] * n;
    const Index near = rectangle.second[choice % 2];
    const Index far = rectangle.second[1 - choice % 2];
    return {upper + near, lower + far, upper + far, lower + near};
  }

  void name_cells() {
    Word* const cells = cells_.data();
    const Index n = n_;
    const Index choices = 2 * rectangle_count_;
    for (Index choice = 0; choice < choices; choice += 2) {
      const auto [a, b, c, d] = corners(rectangles_.data(), n, choice);
      cells[a] += name(choice);
      cells[b] += name(choice);
      cells[c] += name(choice + 1);
      cells[d] += name(choice + 1);
    }
  }

  // Takes the cells of `choice`, withdraws its opposite, and queues the cells that this leaves forcing.
  static bool choose(Word* cells, const Rectangle* rectangles, Index n, Index choice, Index*& end) {
    const auto [a, b, c, d] = corners(rectangles, n, choice);
    if (((cells[a] | cells[b]) & taken) != 0) return false;
    cells[a] |= taken;
    cells[b] |= taken;
    for (const Index cell : {c, d}) {
      const Word left = cells[cell] -= name(choice ^ 1U);
      *end = cell;
      end += is_forcing(left) ? 1 : 0;
    }
    return true;
  }

  // Prefetching helps on boards far larger than the cache. At most one choice names each of `forcing`.
  void prefetch_corners([[maybe_unused]] std::span<const Index> forcing) const {
#ifdef __GNUC__
    const Word* const cells = cells_.data();
    for (const Index cell : forcing) __builtin_prefetch(rectangles_.data() + (cells[cell] >> sum_shift) / 2);
    for (const Index cell : forcing) {
      for (const Index corner :
           corners(rectangles_.data(), n_, static_cast<Index>(cells[cell] >> sum_shift))) {
        __builtin_prefetch(cells + corner);
      }
    }
#endif
  }

  bool follow_forced(Index* end) {
    Word* const cells = cells_.data();
    const Rectangle* const rectangles = rectangles_.data();
    const Index n = n_;
    for (const Index* next = queue_.data(); next != end;) {
      // Half of the queued cells are taken by now. Filtering a batch without branches first makes the
      // test below predictable, and lets the batch's cache misses overlap.
      std::array<Index, 64> batch;
      Index count = 0;
      for (const Index* const last = next + std::min<std::ptrdiff_t>(end - next, batch.size()); next != last;
           ++next) {
        const Word cell = cells[*next];
        batch[count] = *next;
        count += (cell & taken) == 0 ? 1 : 0;
      }
      if constexpr (sizeof(Word) > 4) prefetch_corners({batch.data(), count});
      for (Index i = 0; i < count; ++i) {
        const Word cell = cells[batch[i]];
        if ((cell & taken) != 0) continue;
        if (cell == 0 || !choose(cells, rectangles, n, static_cast<Index>(cell >> sum_shift), end))
          return false;
      }
    }
    return true;
  }

  // Walks each component once. No open choice names a taken cell now, so a rectangle is decided exactly when
  // one of its upper corners is taken.
  bool settle_parity() {
    for (Index choice = 0; choice < 2 * rectangle_count_; choice += 2) {
      const auto [a, b, c, d] = corners(rectangles_.data(), n_, choice);
      if (((cells_.data()[a] | cells_.data()[c]) & taken) != 0) continue;
      Index* end = queue_.data();
      if (!choose(cells_.data(), rectangles_.data(), n_, choice, end) || !follow_forced(end)) return false;
    }
    return true;
  }

  Index n_ = 0;
  Index rectangle_count_ = 0;
  Buffer<Word> cells_;
  Buffer<Rectangle> rectangles_;
  Buffer<Index> queue_;
};

}  // namespace mahjong::solver
