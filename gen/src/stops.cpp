// Families built from their stops between two phases: clashes, crowded cells and forcing chains.
#include <algorithm>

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

// A snake of rectangles through pairs of rows, each sharing cells only with its two neighbours, so that
// all make the same choice. A single tile at each end forces it: the same way, or opposite ways if
// `broken`. That leaves the last pair of rows one tile out, which a second, `upside_down` snake repays.
void add_snake(Routes& routes, Index left, Index width, bool broken, bool upside_down) {
  const Index strips = routes.draft().n / 2;
  const auto upper = [&](Index strip) { return 2 * strip + (upside_down ? 1 : 0); };
  const auto lower = [&](Index strip) { return 2 * strip + (upside_down ? 0 : 1); };
  std::vector<Index> columns(width);
  std::iota(columns.begin(), columns.end(), left);
  routes.add_single({lower(0), columns.front()});
  for (Index strip = 0; strip < strips; ++strip) {
    for (Index i = 0; i + 1 < width; ++i)
      routes.add_twins({upper(strip), columns[i]}, {lower(strip), columns[i + 1]});
    if (strip + 1 == strips) break;
    routes.add_twins({upper(strip), columns[width - 1]}, {lower(strip + 1), columns[width - 2]});
    std::reverse(columns.begin(), columns.end());
    std::swap(columns[0], columns[1]);
  }
  routes.add_single({broken ? lower(strips - 1) : upper(strips - 1), columns.back()});
  routes.cover({0, left}, 2 * strips, width);
  routes.draft().order_matters = true;
}

}  // namespace

void build_two_rows_first(Draft& draft) {
  Routes(draft).fill();
  draft.pair_spare_tiles();
  lay_out_for_rows_first(draft);
}

void build_two_columns_first(Draft& draft) {
  build_two_rows_first(draft);
  draft.mirror();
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

void build_chain(Draft& draft) {
  Routes routes(draft);
  add_snake(routes, 0, draft.n, false, false);
  finish(routes);
}

void build_chain_broken(Draft& draft) {
  Routes routes(draft);
  add_snake(routes, 0, draft.n / 2, true, false);
  add_snake(routes, draft.n / 2, draft.n - draft.n / 2, true, true);
  finish(routes);
}

}  // namespace mahjong::gen
