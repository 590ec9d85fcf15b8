// A case before it has colours and costs: where each tile starts and ends, and which tiles are twins.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "mahjong/gen/axes.hpp"
#include "mahjong/gen/random.hpp"

namespace mahjong::gen {

using Coordinate = std::uint16_t;

constexpr Coordinate coordinate(Index value) { return static_cast<Coordinate>(value); }

struct Tile {
  Coordinate from_row = 0;
  Coordinate from_column = 0;
  Coordinate to_row = 0;
  Coordinate to_column = 0;
  Index twin = 0;       // itself, when alone
  bool locked = false;  // a planted class rests on it staying alone

  void mirror() {
    std::swap(from_row, from_column);
    std::swap(to_row, to_column);
  }
};

using Field = Coordinate Tile::*;

// A label stands for a colour: the index of its first tile, or a number past the tiles for a colour
// that only the target has.
using Label = Index;

// Draws a number from 1 to `most`. Every count of binary digits is equally likely.
Index random_magnitude(Index most, Random& random);

class Draft {
 public:
  void start(Index side, Twins twin_kind, Colour colour_limit, Random& numbers);

  Random& random() const { return *random_; }
  Index size() const { return static_cast<Index>(tiles.size()); }
  Label label(Index tile) const { return std::min(tile, tiles[tile].twin); }
  Label new_label() { return n * n + extra_labels++; }
  Index label_count() const { return size() - pairs_ + extra_labels; }
  Index pairs() const { return pairs_; }
  bool is_alone(Index tile) const { return tiles[tile].twin == tile; }

  Index add(Cell from, Cell to) {
    const Index index = size();
    Tile& tile = tiles.emplace_back();
    tile.from_row = coordinate(from.row);
    tile.from_column = coordinate(from.column);
    tile.to_row = coordinate(to.row);
    tile.to_column = coordinate(to.column);
    return tile.twin = index;
  }
  // Adds a board on which every tile stays where it is; tile i is in cell i.
  void add_still_board();
  // Grows a finished draft with tiles that stay where they are.
  void pad_to(Index side);

  void pair(Index a, Index b) {
    tiles[a].twin = b;
    tiles[b].twin = a;
    ++pairs_;
  }
  void unpair(Index tile);

  // Makes twins of tiles that are alone and not locked, as the twins axis asks. More twins only add
  // ways to reach the target, so a plan survives this, and so does a refutation among other tiles.
  void pair_spare_tiles();
  void pair_spare_tiles_up_to(Index pairs);

  // Gives the tile colour `before` on the source, and `after` on the target.
  void replace_colour(Index tile, Colour before, Colour after);

  void swap_targets(Index a, Index b);
  // Renumbers whole lines. Neither order of two phases can tell.
  void scramble(Field lines);
  void scramble_all_lines();
  // Gives each tile of a line, as `line` says, a different random `position`.
  void shuffle_within(Field line, Field position);

  // Turns rows into columns.
  void mirror();
  void mirror_by_chance();

  // Pairs tiles until the colours suffice. Returns false if that undid what the family planted.
  bool fit_colours();

  struct Recolouring {
    Index tile;
    Label on_target;
  };
  struct Pin {
    Label label;
    Colour colour;
  };

  Index n = 0;
  Twins twins = Twins::none;
  Colour max_colour = 0;
  std::vector<Tile> tiles;
  std::vector<Recolouring> recolourings;
  std::vector<Pin> pins;
  Index extra_labels = 0;
  // A family that would draw a constant or a count takes this value instead, unless it is 0.
  std::uint64_t constant = 0;
  std::uint64_t modulus = 0;
  Colours colours = Colours::mixed;  // what the family needs, unless the ID says otherwise
  bool order_matters = false;        // the order of `tiles` follows the structure

 private:
  void list_alone(bool locked_too);
  void pair_listed(std::size_t pairs);

  Random* random_ = nullptr;
  Index pairs_ = 0;
  std::vector<Index> listed_;
};

}  // namespace mahjong::gen
