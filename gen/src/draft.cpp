#include "draft.hpp"

#include <bit>

namespace mahjong::gen {

Index random_magnitude(Index most, Random& random) {
  const Index least = 1U << random.below(static_cast<std::size_t>(std::bit_width(most)));
  return random.between(least, std::min(most, 2 * least - 1));
}

void Draft::start(Index side, Twins twin_kind, Colour colour_limit, Random& numbers) {
  n = side;
  twins = twin_kind;
  max_colour = colour_limit;
  random_ = &numbers;
  tiles.clear();
  tiles.reserve(std::size_t{n} * n);
  recolourings.clear();
  pins.clear();
  extra_labels = 0;
  constant = modulus = 0;
  colours = Colours::mixed;
  order_matters = false;
  pairs_ = 0;
}

void Draft::add_still_board() {
  for (Index row = 0; row < n; ++row) {
    for (Index column = 0; column < n; ++column) add({row, column}, {row, column});
  }
}

void Draft::pad_to(Index side) {
  const Index old = std::exchange(n, side);
  const auto renumber = [&](Label& label) { label += label >= old * old ? n * n - old * old : 0; };
  for (Recolouring& recolouring : recolourings) renumber(recolouring.on_target);
  for (Pin& pin : pins) renumber(pin.label);
  for (Tile& tile : tiles) tile.locked = true;
  for (Index row = 0; row < n; ++row) {
    for (Index column = row < old ? old : 0; column < n; ++column) add({row, column}, {row, column});
  }
  pair_spare_tiles();
}

void Draft::replace_colour(Index tile, Colour before, Colour after) {
  const Label on_target = new_label();
  recolourings.push_back({tile, on_target});
  pins.push_back({label(tile), before});
  pins.push_back({on_target, after});
}

void Draft::unpair(Index tile) {
  if (is_alone(tile)) return;
  const Index twin = std::exchange(tiles[tile].twin, tile);
  tiles[twin].twin = twin;
  tiles[tile].locked = tiles[twin].locked = true;  // a clash may rest on either
  --pairs_;
}

void Draft::list_alone(bool locked_too) {
  listed_.clear();
  for (Index tile = 0; tile < size(); ++tile) {
    if (is_alone(tile) && (locked_too || !tiles[tile].locked)) listed_.push_back(tile);
  }
}

// Draws the pairs at random, shuffling only as much as it uses.
void Draft::pair_listed(std::size_t pairs) {
  std::size_t left = listed_.size();
  const auto draw = [&] {
    const Index at = random().below(left);
    return std::exchange(listed_[at], listed_[--left]);
  };
  for (; pairs > 0 && left >= 2; --pairs) {
    const Index first = draw();
    pair(first, draw());
  }
}

void Draft::pair_spare_tiles() {
  if (twins == Twins::none) return;
  list_alone(false);
  if (twins != Twins::aligned) {
    pair_listed(twins == Twins::few ? random().between(1, 3)
                                    : (listed_.size() + 1) / (twins == Twins::half ? 4 : 2));
    return;
  }
  const Field line = random().one_in(2) ? &Tile::from_row : &Tile::to_column;
  random().shuffle(listed_);
  std::vector<Index> waiting(n, size());
  for (const Index tile : listed_) {
    const Index earlier = std::exchange(waiting[tiles[tile].*line], tile);
    if (earlier != size() && is_alone(earlier) && !random().one_in(4)) pair(earlier, tile);
  }
}

void Draft::pair_spare_tiles_up_to(Index pairs) {
  list_alone(false);
  pair_listed(pairs - std::min(pairs, pairs_));
}

void Draft::swap_targets(Index a, Index b) {
  std::swap(tiles[a].to_row, tiles[b].to_row);
  std::swap(tiles[a].to_column, tiles[b].to_column);
}

void Draft::scramble(Field lines) {
  const std::vector<Index> renumbered = random().permutation(n);
  for (Tile& tile : tiles) tile.*lines = coordinate(renumbered[tile.*lines]);
}

void Draft::scramble_all_lines() {
  for (const Field lines : {&Tile::from_row, &Tile::from_column, &Tile::to_row, &Tile::to_column})
    scramble(lines);
}

void Draft::shuffle_within(Field line, Field position) {
  // `listed_` holds each line's unused positions, and after all lines how many each has left.
  listed_.resize(std::size_t{n} * n + n);
  Index* const left = &listed_[std::size_t{n} * n];
  for (Index index = 0; index < n; ++index) {
    std::iota(&listed_[index * n], &listed_[index * n] + n, 0U);
    left[index] = n;
  }
  Random numbers = random();  // a local copy stays in a register
  for (Tile& tile : tiles) {
    Index* const open = &listed_[tile.*line * n];
    const Index count = left[tile.*line]--;
    tile.*position = coordinate(std::exchange(open[numbers.below(count)], open[count - 1]));
  }
  random() = numbers;
}

void Draft::mirror() {
  for (Tile& tile : tiles) tile.mirror();
}

void Draft::mirror_by_chance() {
  if (random().one_in(2)) mirror();
}

bool Draft::fit_colours() {
  const auto pair_until_enough = [&](bool locked_too) {
    const Index needed = label_count();
    if (needed <= max_colour) return true;
    list_alone(locked_too);
    pair_listed(needed - max_colour);
    return label_count() <= max_colour;
  };
  if (pair_until_enough(false)) return true;
  recolourings.clear();
  pins.clear();
  extra_labels = 0;
  pair_until_enough(true);
  return false;
}

}  // namespace mahjong::gen
