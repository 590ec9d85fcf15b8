// Families made by moving the tiles of a still board.
#include <array>
#include <bit>

#include "structures.hpp"

namespace mahjong::gen {
namespace {

// Moves tiles within their rows, half of the time only a few. The tiles must be in reading order.
void move_within_rows(Draft& draft) {
  Random& random = draft.random();
  if (random.one_in(2)) {
    draft.shuffle_within(&Tile::to_row, &Tile::to_column);
    return;
  }
  for (Index swaps = random.between(1, 3); swaps > 0; --swaps) {
    const Index row = random.one_in(3) ? draft.n - 1 : random.below(draft.n);
    const Index column = random.below(draft.n);
    draft.swap_targets(row * draft.n + column, row * draft.n + random.other_than(column, draft.n));
  }
}

void swap_any_two(Draft& draft) {
  const Index tile = draft.random().one_in(4) ? draft.size() - 1 : draft.random().below(draft.size());
  draft.swap_targets(tile, draft.random().other_than(tile, draft.size()));
}

template <class Move>
void add_moved_board(Draft& draft, const Move& move) {
  for (Index row = 0; row < draft.n; ++row) {
    for (Index column = 0; column < draft.n; ++column) draft.add({row, column}, move(row, column));
  }
}

void add_transposed_board(Draft& draft) {
  add_moved_board(draft, [](Index row, Index column) { return Cell{column, row}; });
}

// Exchanges two whole target lines, if that is needed for tile 0 to leave its line.
void move_first_tile(Draft& draft, Field from, Field to) {
  const Coordinate line = draft.tiles[0].*from;
  if (draft.tiles[0].*to != line) return;
  const Coordinate other = coordinate(draft.random().other_than(line, draft.n));
  for (Tile& tile : draft.tiles) {
    if (tile.*to == line || tile.*to == other) tile.*to = tile.*to == line ? other : line;
  }
}

// A colour's two lines may be packed into one key, as one * distance + other. Two colours trade lines that
// are so far apart, and their twins trade neighbouring lines to make up for it.
void trade_lines_of_twins(Draft& draft, Index distance) {
  Random& random = draft.random();
  const Index n = draft.n;
  const bool twins_come_first = !random.one_in(4);
  const Index near = twins_come_first ? random.between(2, n - distance - 1) : random.below(n - distance - 2);
  const Index twins_row = twins_come_first ? 2 * random.below(near / 2) : n - 2;
  const auto tile_in = [&](Index row) { return row * n + random.below(n); };
  const std::array tiles{tile_in(near), tile_in(near + distance), tile_in(twins_row + 1), tile_in(twins_row)};
  draft.shuffle_within(&Tile::to_row, &Tile::to_column);
  draft.pair(tiles[0], tiles[2]);
  draft.pair(tiles[1], tiles[3]);
  draft.swap_targets(tiles[0], tiles[1]);
  draft.swap_targets(tiles[2], tiles[3]);
  draft.pair_spare_tiles();
  draft.mirror_by_chance();
}

}  // namespace

void build_equal(Draft& draft) {
  draft.add_still_board();
  draft.pair_spare_tiles();
}

void build_rows(Draft& draft) {
  draft.add_still_board();
  move_within_rows(draft);
  // A single tile that changes column rules out `equal` and `columns`.
  Index witness = 0;
  while (witness < draft.size() && draft.tiles[witness].to_column == draft.tiles[witness].from_column)
    ++witness;
  if (witness == draft.size()) {
    witness = 0;
    draft.swap_targets(0, 1);
  }
  draft.tiles[witness].locked = true;
  draft.pair_spare_tiles();
}

void build_either(Draft& draft) {
  Random& random = draft.random();
  draft.add_still_board();
  const std::vector<Index> rows = random.permutation(draft.n);
  const std::vector<Index> columns = random.permutation(draft.n);
  const Index blocks = random.one_in(2) ? 1 : random.between(1, draft.n / 2);
  for (Index i = 0; i < 2 * blocks; i += 2) {
    for (Index j = 0; j < 2 * blocks; j += 2) {
      if (i + j > 0 && random.one_in(3)) continue;
      const auto corner = [&](Index down, Index across) {
        return rows[i + down] * draft.n + columns[j + across];
      };
      draft.pair(corner(0, 0), corner(1, 1));
      draft.pair(corner(0, 1), corner(1, 0));
      draft.swap_targets(corner(0, 0), corner(0, 1));
      draft.swap_targets(corner(1, 0), corner(1, 1));
    }
  }
  draft.pair_spare_tiles();
}

void build_two_both(Draft& draft) {
  // Both the still board and this shear stop in different cells in either order, for every n.
  const Index n = draft.n;
  if (draft.random().one_in(3)) {
    draft.add_still_board();
  } else {
    const auto wrapped = [n](Index sum) { return sum >= n ? sum - n : sum; };
    add_moved_board(draft, [&](Index row, Index column) {
      return Cell{wrapped(row + column), wrapped(row + wrapped(row + column))};
    });
  }
  draft.scramble_all_lines();
  move_first_tile(draft, &Tile::from_row, &Tile::to_row);
  move_first_tile(draft, &Tile::from_column, &Tile::to_column);
  draft.tiles[0].locked = true;  // alone, and leaving both its lines: one phase is not enough
  draft.pair_spare_tiles();
}

void build_shuffle(Draft& draft) {
  draft.add_still_board();
  for (Index left = draft.size(); left > 1; --left) draft.swap_targets(left - 1, draft.random().below(left));
  draft.pair_spare_tiles();
}

void build_transposed(Draft& draft) {
  add_transposed_board(draft);
  draft.pair_spare_tiles();
}

// The target is the source transposed. Adjacent twins share their row and their target column, so both tiles
// of both pairings name one cell: 2n entries in its list. No clash of single tiles lets a solution leave
// early.
void build_piled(Draft& draft) {
  add_transposed_board(draft);
  for (Index tile = 0; tile < draft.size(); ++tile) {
    if (draft.tiles[tile].from_column % 2 == 1) draft.pair(tile - 1, tile);
  }
  draft.scramble_all_lines();
  draft.mirror_by_chance();
}

void build_rotated(Draft& draft) {
  const Index last = draft.n - 1;
  const Index kind = draft.random().below(6);
  add_moved_board(draft, [&](Index row, Index column) {
    const Cell shifted = column < last ? Cell{row, column + 1} : Cell{row < last ? row + 1 : 0, 0};
    return std::array{Cell{column, last - row}, Cell{last - row, last - column},
                      Cell{last - column, row}, Cell{last - column, last - row},
                      Cell{row, last - column}, shifted}[kind];
  });
  draft.pair_spare_tiles();
  draft.mirror_by_chance();
}

void build_near_equal(Draft& draft) {
  build_equal(draft);
  swap_any_two(draft);
  if (draft.random().one_in(2)) swap_any_two(draft);
}

void build_near_rows(Draft& draft) {
  build_equal(draft);
  move_within_rows(draft);
  swap_any_two(draft);
}

// At n = 2 the lines change places, so one collision of any hash fools it, and rows and columns each give a
// chance.
void build_near_trade(Draft& draft) {
  draft.add_still_board();
  const std::vector<Index> rows = draft.random().permutation(draft.n);
  const std::vector<Index> columns = draft.random().permutation(draft.n);
  for (const Index i : {0U, 1U}) {
    const Index upper = rows[0] * draft.n + columns[i];
    const Index lower = rows[1] * draft.n + columns[1 - i];
    draft.swap_targets(upper, lower);
    draft.tiles[upper].locked = draft.tiles[lower].locked = true;
  }
  draft.pair_spare_tiles();
}

// A narrow type or a mask takes lines that far apart for one, so that the tiles seem to stay in theirs.
void build_near_distance(Draft& draft) {
  Random& random = draft.random();
  const Index n = draft.n;
  const Index distance = draft.constant != 0
                             ? std::min(static_cast<Index>(draft.constant), n * n - 1)
                             : std::bit_floor(random_magnitude(random.one_in(2) ? n - 1 : n * n - 1, random));
  draft.add_still_board();
  Index tile = random.below(n * n - distance);
  Index other = tile + distance;
  if (distance + 2 < n && random.one_in(2)) return trade_lines_of_twins(draft, distance);
  if (distance < n) {
    const Index row = random.below(n - distance);
    const Index column = random.below(n - distance);
    const Index anywhere = random.below(n);
    tile = row * n + column;
    other = (row + distance) * n + random.pick(std::array{column, column + distance, anywhere});
    if (random.one_in(2)) draft.shuffle_within(&Tile::to_row, &Tile::to_column);
  }
  draft.swap_targets(tile, other);
  draft.tiles[tile].locked = draft.tiles[other].locked = true;
  draft.pair_spare_tiles();
  if (distance < n) draft.mirror_by_chance();
}

void build_scattered(Draft& draft) {
  enum Kind : std::uint8_t { within_lines, anywhere, recoloured, between_two_lines };
  Random& random = draft.random();
  const Index n = draft.n;
  draft.add_still_board();
  const Index count =
      draft.constant != 0 ? static_cast<Index>(draft.constant) : random_magnitude(n * n, random);
  const Kind kind = random.pick(
      std::array{within_lines, anywhere, recoloured, count <= n ? between_two_lines : within_lines});
  if (kind == between_two_lines) {  // each of them gets that many
    const std::vector<Index> rows = random.permutation(n);
    for (Index column = 0; column < count; ++column)
      draft.swap_targets(rows[0] * n + column, rows[1] * n + column);
    draft.shuffle_within(&Tile::to_row, &Tile::to_column);
    draft.mirror_by_chance();
    return;
  }
  std::vector<Index> chosen = random.permutation(n * n);
  if (kind == within_lines || random.one_in(2)) std::iota(chosen.begin(), chosen.end(), 0U);
  // One tile alone in its row could not move, so it borrows a neighbour's turn.
  if (kind == within_lines && count % n == 1 && count > n && n > 2)
    std::swap(chosen[count - 2], chosen[count]);
  chosen.resize(count);
  if (kind == within_lines) std::sort(chosen.begin(), chosen.end());
  for (Index i = 0; i < count; ++i) {
    draft.tiles[chosen[i]].locked = true;
    if (kind == recoloured) {
      draft.recolourings.push_back({chosen[i], draft.new_label()});
    } else if (i > 0 && (kind == anywhere || chosen[i] / n == chosen[i - 1] / n)) {
      draft.swap_targets(chosen[i - 1], chosen[i]);
    }
  }
  draft.pair_spare_tiles();
  draft.mirror_by_chance();
}

}  // namespace mahjong::gen
