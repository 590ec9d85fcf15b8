#include "routes.hpp"

#include <algorithm>
#include <optional>

namespace mahjong::gen {
namespace {

using TilePair = std::pair<Index, Index>;

bool stop_apart(const Tile& a, const Tile& b) {
  return a.from_row != b.from_row && a.to_column != b.to_column;
}

template <class Test>
std::optional<Index> find_tile(const Draft& draft, const Test& test) {
  const Index start = draft.random().below(draft.size());
  for (Index step = 0; step < draft.size(); ++step) {
    const Index tile = start + step < draft.size() ? start + step : start + step - draft.size();
    if (test(tile)) return tile;
  }
  return std::nullopt;
}

std::optional<TilePair> twins_apart(const Draft& draft) {
  const auto tile =
      find_tile(draft, [&](Index i) { return stop_apart(draft.tiles[i], draft.tiles[draft.tiles[i].twin]); });
  return tile ? std::optional(TilePair{*tile, draft.tiles[*tile].twin}) : std::nullopt;
}

std::optional<TilePair> singles_apart(const Draft& draft) {
  const auto first = find_tile(draft, [&](Index i) { return draft.is_alone(i); });
  if (!first) return std::nullopt;
  const auto second = find_tile(
      draft, [&](Index i) { return draft.is_alone(i) && stop_apart(draft.tiles[i], draft.tiles[*first]); });
  return second ? std::optional(TilePair{*first, *second}) : std::nullopt;
}

// Chooses two tiles that can be made to clash whatever the pairing: two singles, or one colour's twins.
TilePair choose_clash(Draft& draft) {
  std::optional<TilePair> found = draft.random().one_in(4) ? twins_apart(draft) : std::nullopt;
  if (!found) found = singles_apart(draft);
  if (!found) found = twins_apart(draft);
  if (found) return *found;
  // No twins have a choice of stops, so parting some changes nothing.
  const Index other =
      find_tile(draft, [&](Index i) { return stop_apart(draft.tiles[i], draft.tiles[0]); }).value();
  draft.unpair(0);
  draft.unpair(other);
  return {0, other};
}

// Gives `tile` the same `position` as `model`, by a swap within its own line.
void align(Draft& draft, Tile& tile, const Tile& model, Field line, Field position) {
  Tile& in_the_way = *std::find_if(draft.tiles.begin(), draft.tiles.end(), [&](const Tile& other) {
    return other.*line == tile.*line && other.*position == model.*position;
  });
  std::swap(in_the_way.*position, tile.*position);
}

void nudge_routes(Draft& draft) {
  Random& random = draft.random();
  for (Index swaps = random.one_in(3) ? random.between(2, 4) : 1; swaps > 0; --swaps) {
    const Index tile = random.below(draft.size());
    std::swap(draft.tiles[tile].to_column, draft.tiles[random.other_than(tile, draft.size())].to_column);
  }
}

void disguise_routes(Draft& draft) {
  const bool transpose = draft.random().one_in(2);
  const std::vector<Index> rows = draft.random().permutation(draft.n);
  const std::vector<Index> columns = draft.random().permutation(draft.n);
  for (Tile& tile : draft.tiles) {
    if (transpose) std::swap(tile.from_row, tile.to_column);
    tile.from_row = coordinate(rows[tile.from_row]);
    tile.to_column = coordinate(columns[tile.to_column]);
  }
}

}  // namespace

void Routes::add_single(Cell stop) { draft_.tiles[add(stop)].locked = true; }

void Routes::add_twins(Cell a, Cell b) {
  const Index first = add(a);
  draft_.pair(first, add(b));
}

void Routes::cover(Cell corner, Index rows, Index columns) {
  for (Index row = corner.row; row < corner.row + rows; ++row) {
    std::fill_n(&covered_[row * side_ + corner.column], columns, 1);
  }
}

void Routes::fill() {
  for (Index row = 0; row < side_; ++row) {
    for (Index column = 0; column < side_; ++column) {
      if (covered_[row * side_ + column] == 0) add({row, column});
    }
  }
}

void lay_out_for_rows_first(Draft& draft) {
  draft.shuffle_within(&Tile::from_row, &Tile::from_column);
  draft.shuffle_within(&Tile::to_column, &Tile::to_row);
  const auto [a, b] = choose_clash(draft);
  draft.tiles[a].locked = draft.tiles[b].locked = true;
  align(draft, draft.tiles[a], draft.tiles[b], &Tile::from_row, &Tile::from_column);
  align(draft, draft.tiles[a], draft.tiles[b], &Tile::to_column, &Tile::to_row);
}

void finish(Routes& routes, Nudge nudge) {
  Draft& draft = routes.draft();
  routes.fill();
  draft.pair_spare_tiles();
  if (nudge == Nudge::yes) nudge_routes(draft);
  // Lines in their built order keep a structure's first and last part first and last on the board.
  if (!draft.order_matters || draft.random().one_in(2)) disguise_routes(draft);
  lay_out_for_rows_first(draft);
  draft.mirror_by_chance();
}

// Target rows must differ within each source column and within each target column: an edge colouring,
// which swapping two rows along an alternating path always extends.
void lay_out_for_columns_first(Draft& draft, Index first, Index side) {
  constexpr Index vacant = ~Index{0};
  std::vector<std::vector<Index>> open_columns(side);
  for (std::vector<Index>& columns : open_columns) columns = draft.random().permutation(side);
  std::vector<Index> by_source(std::size_t{side} * side, vacant);  // [column * side + target row]
  std::vector<Index> by_target(by_source.size(), vacant);
  const auto record = [&](const Tile& tile, Index value) {
    by_source[tile.from_column * side + tile.to_row] = by_target[tile.to_column * side + tile.to_row] = value;
  };
  const auto vacant_row = [&](const std::vector<Index>& table, Index column) {
    const Index* const rows = &table[column * side];
    return static_cast<Coordinate>(std::find(rows, rows + side, vacant) - rows);
  };
  std::vector<Index> path;
  for (Index index = first; index < draft.size(); ++index) {
    Tile& tile = draft.tiles[index];
    tile.from_column = coordinate(open_columns[tile.from_row].back());
    open_columns[tile.from_row].pop_back();
    const Coordinate wanted = vacant_row(by_source, tile.from_column);
    const Coordinate spare = vacant_row(by_target, tile.to_column);
    path.clear();
    for (Index step = by_target[tile.to_column * side + wanted]; step != vacant;) {
      path.push_back(step);
      const Tile& on_path = draft.tiles[step];
      step = on_path.to_row == wanted ? by_source[on_path.from_column * side + spare]
                                      : by_target[on_path.to_column * side + wanted];
    }
    for (const Index step : path) record(draft.tiles[step], vacant);
    for (const Index step : path) {
      draft.tiles[step].to_row = draft.tiles[step].to_row == wanted ? spare : wanted;
      record(draft.tiles[step], step);
    }
    tile.to_row = wanted;
    record(tile, index);
  }
}

}  // namespace mahjong::gen
