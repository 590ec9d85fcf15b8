// Families whose boards hold different tiles, in ways that a shortcut would miss.
#include <array>

#include "structures.hpp"

namespace mahjong::gen {
namespace {

// Lays out a case that would be easy, and returns `count` tiles that are to spoil it.
std::vector<Index> choose_changed_tiles(Draft& draft, Index count) {
  Random& random = draft.random();
  draft.add_still_board();
  const Index phases = random.below(3);
  if (phases >= 1) draft.shuffle_within(&Tile::to_row, &Tile::to_column);
  if (phases == 2) draft.shuffle_within(&Tile::to_column, &Tile::to_row);
  draft.mirror_by_chance();
  const Index anywhere = random.below(draft.size());
  std::vector<Index> changed{random.pick(std::array{0U, draft.size() - 1, anywhere, anywhere})};
  draft.tiles[changed[0]].locked = true;
  while (changed.size() < count) {
    const Index tile = random.below(draft.size());
    if (!std::exchange(draft.tiles[tile].locked, true)) changed.push_back(tile);
  }
  draft.pair_spare_tiles();
  return changed;
}

}  // namespace

void build_unreachable(Draft& draft) {
  Random& random = draft.random();
  const Index changed = choose_changed_tiles(draft, 1).front();
  const Index kind = random.below(6);
  if (kind == 1 || kind == 2) {  // sorted, the boards differ only at the very start or end
    const Colour low = kind == 1 ? 1 : draft.max_colour - 1;
    const Index up = random.below(2);
    draft.replace_colour(changed, low + 1 - up, low + up);
  } else {
    draft.recolourings.push_back({changed, draft.new_label()});
  }
}

void build_unreachable_subset(Draft& draft) {
  const std::vector<Index> changed = choose_changed_tiles(draft, 2);
  if (draft.random().one_in(2)) {  // the target lacks a colour, and has no new one
    draft.recolourings.push_back({changed[0], changed[1]});
  } else {  // it has a new one, and lacks none
    draft.pair(changed[0], changed[1]);
    draft.recolourings.push_back({changed[0], draft.new_label()});
  }
}

// Every colour keeps the parity of its count.
void build_unreachable_twins(Draft& draft) {
  const std::vector<Index> changed = choose_changed_tiles(draft, 2);
  const Label other = draft.new_label();
  draft.pair(changed[0], changed[1]);
  for (const Index tile : changed) draft.recolourings.push_back({tile, other});
}

void build_unreachable_counts(Draft& draft) {
  const std::vector<Index> changed = choose_changed_tiles(draft, 3);
  draft.pair(changed[0], changed[1]);
  draft.recolourings.push_back({changed[0], changed[2]});
}

void build_unreachable_checksum(Draft& draft) {
  // The first two of each list agree in sum and XOR; all four agree in their sum of squares as well.
  constexpr std::array before{0U, 3U, 5U, 6U};
  constexpr std::array after{1U, 2U, 4U, 7U};
  const std::vector<Index> changed = choose_changed_tiles(draft, draft.random().one_in(2) ? 2 : 4);
  const Colour base = 8 * draft.random().between(1, std::max(draft.max_colour / 8, 2U) - 1);
  for (std::size_t i = 0; i < changed.size(); ++i)
    draft.replace_colour(changed[i], base + before[i], base + after[i]);
}

void build_unreachable_truncated(Draft& draft) {
  Random& random = draft.random();
  const Index changed = choose_changed_tiles(draft, 1).front();
  Colour bit = 1U << random.pick(std::array{8U, 15U, 16U, 16U});
  while (bit > 1 && bit >= draft.max_colour) bit /= 2;
  const Colour low = random.between(1, std::max(std::min(bit - 1, draft.max_colour - bit), 1U));
  const Index up = random.below(2);
  draft.replace_colour(changed, low + (1 - up) * bit, low + up * bit);
}

}  // namespace mahjong::gen
