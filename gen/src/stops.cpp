// Families built from their stops between two phases: clashes, crowded cells and forcing chains.
#include <bit>

#include "routes.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

// Two cells get two tiles each, and the other corners of their rectangle none.
void add_clash(Draft& draft, bool of_twins) {
  Routes routes(draft);
  for (const Cell cell : {Cell{0, 0}, Cell{1, 1}}) {
    if (of_twins) {
      routes.add_twins(cell, cell);
    } else {
      routes.add_single(cell);
      routes.add_single(cell);
    }
  }
  routes.cover({0, 0}, 2, 2);
  finish(routes);
}

// The twins at (r, c) and (c, r) could instead stop on the diagonal, so each of its cells is named n times.
void add_crowd(Draft& draft, Nudge nudge) {
  Routes routes(draft);
  for (Index row = 0; row < draft.n; ++row) {
    for (Index column = 0; column < row; ++column) routes.add_twins({row, column}, {column, row});
    routes.cover({row, 0}, 1, row);
    routes.cover({0, row}, row, 1);
  }
  finish(routes, nudge);
}

// Each pair of rows is a ring of rectangles that share cells only with their two neighbours, so all of
// them make the same choice. A ring passes that choice to the next by trading a corner with it, half way
// round from where it received it. Single tiles force the first ring, and if `broken`, force the last
// one the other way.
void add_chain(Draft& draft, bool broken) {
  Routes routes(draft);
  const Index n = draft.n;
  const Index rings = n / 2;
  for (Index ring = 0; ring < rings; ++ring) {
    const Index entry = ring % 2 * (n / 2);
    const Index exit = n / 2 - entry;
    for (Index step = 0; step < n; ++step) {
      const Index column = (entry + step) % n;
      const Cell upper{2 * ring, column};
      Cell lower{2 * ring + 1, (column + 1) % n};
      if (column == entry && ring == 0) {
        routes.add_single(upper);
        routes.add_single(lower);
      } else if (column == exit && ring + 1 == rings && broken) {
        routes.add_single({upper.row, lower.column});
        routes.add_single({lower.row, upper.column});
      } else {
        if (column == entry) lower.row -= 2;
        if (column == exit && ring + 1 < rings) lower.row += 2;
        routes.add_twins(upper, lower);
      }
    }
  }
  routes.cover({0, 0}, 2 * rings, n);
  draft.order_matters = true;
  finish(routes);
}

// Every tile has a twin and a choice, and all stops lie in blocks on the diagonal. No single tile clashes, so
// a solution builds its whole graph, and that is as large as any encoding's gets. Blocks that are `linked`
// overlap in a few rounds, which makes them one component.
void add_blocks(Draft& draft, Index usual_side, bool linked) {
  constexpr Index rounds_for_a_link = 10;
  Random& random = draft.random();
  Routes routes(draft);
  const Index n = draft.n;
  const Index even_n = n / 2 * 2;
  for (Index corner = 0; corner + 2 <= n;) {
    const Index side = std::min(usual_side, (n - corner) / 2 * 2);
    for (Index round = 0; round < n; ++round) {
      const Index start = corner + (linked && round % rounds_for_a_link == 0 ? usual_side / 2 : 0);
      const std::vector<Index> rows = random.permutation(side);
      const std::vector<Index> columns = random.permutation(side);
      const auto stop = [&](Index i) {
        return Cell{(start + rows[i]) % even_n, (start + columns[i]) % even_n};
      };
      for (Index i = 0; i < side; i += 2) routes.add_twins(stop(i), stop(i + 1));
    }
    corner += side;
  }
  for (Index round = 0; n % 2 == 1 && round < n; ++round) routes.add_single({n - 1, n - 1});
  routes.cover({0, 0}, n, n);
  finish(routes);
}

}  // namespace

void build_two_rows_first(Draft& draft) {
  Routes(draft).fill();
  draft.pair_spare_tiles();
  lay_out_for_rows_first(draft);
}

void build_two(Draft& draft) {
  build_two_rows_first(draft);
  draft.mirror_by_chance();
}

void build_three(Draft& draft) { add_clash(draft, false); }
void build_three_twins(Draft& draft) { add_clash(draft, true); }

void build_near_two(Draft& draft) {
  Routes routes(draft);
  finish(routes, Nudge::yes);
}

void build_crowded(Draft& draft) { add_crowd(draft, Nudge::no); }
void build_near_crowded(Draft& draft) { add_crowd(draft, Nudge::yes); }

// Builds a case like `crowded`, but each diagonal cell is free, and named by a power of two choices or by one
// more: where a narrow counter reads "none" or "forced".
void build_crowded_exact(Draft& draft) {
  Routes routes(draft);
  const Index n = draft.n;
  const Index names =
      draft.constant != 0 ? std::min(static_cast<Index>(draft.constant), n - 1) : std::bit_floor(n - 1);
  const auto add = [&](Cell a, Cell b) {
    routes.add_twins(a, b);
    routes.cover(a, 1, 1);
    routes.cover(b, 1, 1);
  };
  for (Index row = 0; row < n; ++row) {
    if (row % 2 == 1) add({row - 1, row - 1}, {row, row});
    for (Index distance = row % 4 == 0 ? 2 : 1; distance <= names / 2; ++distance)
      add({row, (row + distance) % n}, {(row + distance) % n, row});
  }
  draft.order_matters = true;
  finish(routes);
}

void build_packed(Draft& draft) {
  const Index most = std::max(draft.n >> draft.random().between(3, 5), 1U);
  add_blocks(draft, 2 * draft.random().between(1, most), false);
}

// A depth-first search passes nearly every choice and every helper variable before it first returns.
void build_deep(Draft& draft) { add_blocks(draft, 4, true); }

void build_chain(Draft& draft) { add_chain(draft, false); }
void build_chain_broken(Draft& draft) { add_chain(draft, true); }

}  // namespace mahjong::gen
