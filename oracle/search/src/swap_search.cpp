#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "mahjong/search/search.hpp"
#include "phase_counts.hpp"

namespace mahjong::search {
namespace {

// A board of numbered tiles, four bits a cell. Tile i starts in cell i.
using Layout = std::uint64_t;

constexpr unsigned tile_at(Layout layout, unsigned cell) { return layout >> (4 * cell) & 15U; }

constexpr Layout swapped(Layout layout, unsigned a, unsigned b) {
  const Layout difference = tile_at(layout, a) ^ tile_at(layout, b);
  return layout ^ difference << (4 * a) ^ difference << (4 * b);
}

// The distance in phases to every layout of one size.
class SwapTable {
 public:
  explicit SwapTable(unsigned n) : cells_(n * n) {
    number_layouts();
    for (unsigned a = 0; a < cells_; ++a) {
      for (unsigned b = a + 1; b < cells_; ++b) {
        if (a / n == b / n) moves_[0].push_back({a, b});
        if (a % n == b % n) moves_[1].push_back({a, b});
      }
    }
    explore(0);
    explore(1);
  }

  // Tiles of one colour look alike, so every numbering of the target is a goal.
  PhaseCounts fewest(const Case& problem) const {
    PhaseCounts best{never, never};
    Layout goal = 0;
    unsigned used = 0;
    std::array<unsigned, swap_search_reach * swap_search_reach> cell_of{};
    std::array<std::array<unsigned, 2>, cell_of.size()> alike{};
    unsigned pairs = 0;
    for (unsigned cell = 0; cell < cells_; ++cell) {
      unsigned same_colour = 0;
      for (unsigned tile = 0; tile < cells_; ++tile) {
        same_colour |= (problem.source.tiles[tile] == problem.target.tiles[cell] ? 1U : 0U) << tile;
      }
      if ((same_colour & ~used) == 0) return best;  // no layout looks like the target
      const auto tile = static_cast<unsigned>(std::countr_zero(same_colour & ~used));
      if ((same_colour & used) != 0) {
        alike[pairs++] = {cell_of[static_cast<unsigned>(std::countr_zero(same_colour))], cell};
      }
      used |= 1U << tile;
      cell_of[tile] = cell;
      goal |= Layout{tile} << (4 * cell);
    }
    for (unsigned visited = 1;; ++visited) {  // a Gray code: each step exchanges one pair of twins
      const auto& phases = phases_[number_of(goal)];
      best = {std::min<unsigned>(best[0], phases[0]), std::min<unsigned>(best[1], phases[1])};
      if (visited == 1U << pairs) return best;
      const auto [a, b] = alike[static_cast<unsigned>(std::countr_zero(visited))];
      goal = swapped(goal, a, b);
    }
  }

 private:
  static constexpr unsigned head_cells = 4;

  // Numbers the layouts in dictionary order. The first four cells fix a block of numbers and the
  // order of the other cells a place in it, so two small tables give the number.
  void number_layouts() {
    std::vector<unsigned> tiles(cells_);
    std::iota(tiles.begin(), tiles.end(), 0U);
    std::uint32_t count = 0;
    do {
      Layout layout = 0;
      for (unsigned cell = 0; cell < cells_; ++cell) layout |= Layout{tiles[cell]} << (4 * cell);
      if (count == 0) start_ = layout;
      std::uint32_t& block = blocks_[layout & 0xFFFFU];
      if (block == unnumbered) block = count;
      places_[layout >> (4 * head_cells)] = static_cast<std::uint8_t>(count++ - block);
    } while (std::next_permutation(tiles.begin(), tiles.end()));
    phases_.assign(count, {never, never});
  }

  std::uint32_t number_of(Layout layout) const {
    return blocks_[layout & 0xFFFFU] + places_[layout >> (4 * head_cells)];
  }

  // A state is a layout and the kind of the last swap. One more swap of that kind is free, and one
  // of the other kind starts a phase, so each round first takes in all that it reaches for free.
  void explore(unsigned first_kind) {
    std::array<std::vector<std::uint8_t>, 2> seen;
    seen.fill(std::vector<std::uint8_t>(phases_.size()));
    phases_[number_of(start_)][first_kind] = 0;
    std::vector<Layout> before{start_};
    const auto is_unreached = [&](const auto& fewest) { return fewest[first_kind] == never; };
    for (std::uint8_t phases = 1;
         !before.empty() && std::any_of(phases_.begin(), phases_.end(), is_unreached); ++phases) {
      const unsigned kind = (first_kind + phases + 1U) % 2;
      std::vector<Layout> reached;
      const auto try_swaps = [&](Layout from) {
        for (const auto& [a, b] : moves_[kind]) {
          const Layout to = swapped(from, a, b);
          const std::uint32_t number = number_of(to);
          if (seen[kind][number] != 0) continue;
          seen[kind][number] = 1;
          phases_[number][first_kind] = std::min(phases_[number][first_kind], phases);
          reached.push_back(to);
        }
      };
      for (const Layout from : before) try_swaps(from);
      for (std::size_t done = 0; done < reached.size();) try_swaps(reached[done++]);
      before = std::move(reached);
    }
  }

  static constexpr std::uint32_t unnumbered = ~std::uint32_t{0};
  unsigned cells_;
  Layout start_ = 0;
  std::vector<std::uint32_t> blocks_ = std::vector<std::uint32_t>(1U << (4 * head_cells), unnumbered);
  std::vector<std::uint8_t> places_ =
      std::vector<std::uint8_t>(cells_ > head_cells ? 1U << (4 * (cells_ - head_cells)) : 1);
  std::array<std::vector<std::array<unsigned, 2>>, 2> moves_;
  std::vector<std::array<std::uint8_t, 2>> phases_;
};

template <unsigned n>
const SwapTable& table() {
  static const SwapTable searched(n);
  return searched;
}

}  // namespace

Solution search_swaps(const Case& problem) {
  constexpr std::array tables{table<1>, table<2>, table<3>};
  if (problem.n() < 1 || problem.n() > tables.size())
    throw std::invalid_argument("the swap search needs n <= 3");
  return priced(tables[problem.n() - 1]().fewest(problem), problem);
}

}  // namespace mahjong::search
