// A core is a block of stops covered twice with rectangles, so that no choice in it is forced.
//
// Ours are rings of rows. Each two neighbouring rows form a strip, cut into rectangles by a matching
// of the columns. A cell is served by the strip above it or by the one below, the same all down its
// column, and the two columns of a rectangle differ in this. So the core is solvable exactly when the
// matchings together form a bipartite graph.
#include <algorithm>

#include "routes.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

enum class Core : std::uint8_t { even, odd, odd_long };

// Lists columns so that places 2i and 2i + 1 are matched.
enum class Matching : std::uint8_t {
  plain,    // 0-1, 2-3, ...
  shifted,  // 1-2, 3-4, ...: with `plain`, one cycle through all columns
  twisted,  // as `plain`, but two far columns of equal parity meet
  random    // any even column with any odd one
};

void add_strip(Routes& routes, Index upper, Index lower, Index left, Index width, Matching matching) {
  std::vector<Index> columns(width);
  std::iota(columns.begin(), columns.end(), left);
  if (matching == Matching::shifted) std::rotate(columns.begin(), columns.begin() + 1, columns.end());
  if (matching == Matching::twisted) std::swap(columns[1], columns[width / 4 * 2]);
  for (Index pairs = width / 2; matching == Matching::random && pairs > 1; --pairs) {
    std::swap(columns[2 * pairs - 1], columns[2 * routes.draft().random().below(pairs) + 1]);
  }
  for (Index i = 0; i < width; i += 2) routes.add_twins({upper, columns[i]}, {lower, columns[i + 1]});
}

// `width` is even. An even core needs 2 rows and 2 columns, an odd one 3 and 4.
void add_core(Routes& routes, Cell corner, Index height, Index width, Core core) {
  Random& random = routes.draft().random();
  const bool regular = core == Core::odd_long || random.one_in(3);
  std::vector<Matching> matchings(height, regular ? Matching::plain : Matching::random);
  if (core == Core::odd_long) {
    matchings[height / 3] = Matching::shifted;
    matchings[2 * height / 3] = Matching::twisted;
  } else {
    if (core == Core::odd || regular || random.one_in(2)) {
      matchings[0] = Matching::plain;
      matchings[1] = Matching::shifted;
    }
    if (core == Core::odd) matchings[2] = Matching::twisted;
    random.shuffle(matchings);
  }
  for (Index strip = 0; strip < height; ++strip) {
    add_strip(routes, corner.row + strip, corner.row + (strip + 1) % height, corner.column, width,
              matchings[strip]);
  }
  routes.cover(corner, height, width);
}

constexpr Index even_part(Index value) { return value / 2 * 2; }

// Adds a core, mostly as large as `side` allows; sometimes a smaller one, among tiles that are forced.
void add_one_core(Routes& routes, Index side, Core core) {
  Random& random = routes.draft().random();
  const bool whole = core == Core::odd_long || !random.one_in(3);
  const Index height = whole ? side : random.between(core == Core::even ? 2 : 3, side);
  const Index width = whole ? side : random.between(core == Core::even ? 2 : 4, side);
  add_core(routes, {0, 0}, height, even_part(width), core);
}

void build_one_core(Draft& draft, Core core, Nudge nudge) {
  Routes routes(draft);
  add_one_core(routes, draft.n, core);
  draft.order_matters = core == Core::odd_long;
  finish(routes, nudge);
}

void add_small_even_cores(Routes& routes, Index top, Index bottom) {
  Random& random = routes.draft().random();
  const Index right = even_part(routes.draft().n);
  for (Index row = top; row + 2 <= bottom;) {
    const Index height = random.between(2, std::min(4U, bottom - row));
    for (Index column = 0; column < right;) {
      const Index width = std::min(2 * random.between(1, 3), right - column);
      add_core(routes, {row, column}, height, width, Core::even);
      column += width;
    }
    row += height;
  }
  routes.draft().order_matters = true;
}

// Adds a block on the diagonal with an odd core for one order of phases, while the other order works.
void add_decoy_block(Draft& draft, Index offset, Index side, bool mirrored) {
  const Index first = draft.size();
  Routes routes(draft, side);
  add_one_core(routes, side, Core::odd);
  routes.fill();
  lay_out_for_columns_first(draft, first, side);
  for (Index index = first; index < draft.size(); ++index) {
    Tile& tile = draft.tiles[index];
    for (const Field field : {&Tile::from_row, &Tile::from_column, &Tile::to_row, &Tile::to_column})
      tile.*field = coordinate(tile.*field + offset);
    if (mirrored) tile.mirror();
  }
}

void build_decoys(Draft& draft, Index blocks) {
  constexpr Index largest_block = 40;  // laying a block out takes cubic time
  const Index side = std::min(draft.n / blocks, largest_block);
  for (Index block = 0; block < blocks; ++block) add_decoy_block(draft, block * side, side, block == 1);
  for (Index row = 0; row < draft.n; ++row) {
    const Index block_start = row < blocks * side ? row / side * side : draft.n;
    for (Index column = 0; column < draft.n; ++column) {
      if (column < block_start || column >= block_start + side) draft.add({row, column}, {row, column});
    }
  }
  draft.pair_spare_tiles();
  draft.scramble_all_lines();
  draft.mirror_by_chance();
}

}  // namespace

void build_core_even(Draft& draft) { build_one_core(draft, Core::even, Nudge::no); }
void build_core_odd(Draft& draft) { build_one_core(draft, Core::odd, Nudge::no); }
void build_core_odd_long(Draft& draft) { build_one_core(draft, Core::odd_long, Nudge::no); }
void build_near_core(Draft& draft) { build_one_core(draft, Core::even, Nudge::yes); }
void build_core_decoy(Draft& draft) { build_decoys(draft, 1); }
void build_core_odd_both(Draft& draft) { build_decoys(draft, 2); }

void build_core_random(Draft& draft) {
  Random& random = draft.random();
  Routes routes(draft);
  const Index side = even_part(random.one_in(2) ? draft.n : random.between(2, draft.n));
  for (int cover = 0; cover < 2; ++cover) {
    const bool by_rows = random.one_in(2);
    const auto cell = [&](Index line, Index across) {
      return by_rows ? Cell{line, across} : Cell{across, line};
    };
    const std::vector<Index> lines = random.permutation(side);
    for (Index i = 0; i < side; i += 2) {
      const std::vector<Index> across = random.permutation(side);
      for (Index j = 0; j < side; j += 2)
        routes.add_twins(cell(lines[i], across[j]), cell(lines[i + 1], across[j + 1]));
    }
  }
  routes.cover({0, 0}, side, side);
  finish(routes);
}

void build_cores_even(Draft& draft) {
  Routes routes(draft);
  add_small_even_cores(routes, 0, draft.n);
  finish(routes);
}

void build_cores_tiny(Draft& draft) {
  Routes routes(draft);
  for (Index row = 0; row + 2 <= draft.n; row += 2) {
    for (Index column = 0; column + 2 <= draft.n; column += 2)
      add_core(routes, {row, column}, 2, 2, Core::even);
  }
  finish(routes);
}

// In a ring of rows a search has a narrow front. Here one cover links cells along rows and the other along
// columns, at random, so each choice is a few steps from every other. Each rectangle has an even and an odd
// line of both kinds, so a chequered pattern solves the core.
void build_core_wide(Draft& draft) {
  Routes routes(draft);
  const Index half = draft.n / 2;
  for (Index strip = 0; strip < half; ++strip) {
    const std::vector<Index> columns = draft.random().permutation(half);
    const std::vector<Index> rows = draft.random().permutation(half);
    for (Index i = 0; i < half; ++i) {
      routes.add_twins({2 * strip, 2 * i}, {2 * strip + 1, 2 * columns[i] + 1});
      routes.add_twins({2 * i, 2 * strip}, {2 * rows[i] + 1, 2 * strip + 1});
    }
  }
  routes.cover({0, 0}, 2 * half, 2 * half);
  finish(routes);
}

void build_cores_odd_first(Draft& draft) {
  Routes routes(draft);
  add_core(routes, {0, 0}, 3, 4, Core::odd);
  add_small_even_cores(routes, 3, draft.n);
  finish(routes);
}

void build_cores_odd_last(Draft& draft) {
  Routes routes(draft);
  add_small_even_cores(routes, 0, draft.n - 3);
  add_core(routes, {draft.n - 3, draft.n - 4}, 3, 4, Core::odd);
  finish(routes);
}

// Each of the first twins has a wrong choice that reaches into two cores. A search that tries it walks
// a core before it fails, and learns nothing for the next.
void build_lure(Draft& draft) {
  Routes routes(draft);
  const Index half = even_part(draft.n / 2);
  for (Index row = 0; row < half; ++row) {
    for (Index column = 0; column < half; ++column)
      routes.add_twins({row, half + column}, {half + row, column});
  }
  add_core(routes, {0, 0}, half, half, Core::even);
  add_core(routes, {half, half}, half, half, Core::even);
  routes.cover({0, 0}, 2 * half, 2 * half);
  draft.order_matters = true;
  finish(routes);
}

}  // namespace mahjong::gen
