// Families whose lines or boards differ, while the usual hashes of them agree.
#include <array>
#include <bit>
#include <cstdlib>

#include "hash_aim.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

// Two sets of colours that a hash takes for the same.
struct Collision {
  std::vector<Colour> one;
  std::vector<Colour> other;
};

// Draws a number that people multiply by or reduce modulo. It is below `bound` if that is above 2.
Colour draw_constant(const Draft& draft, Colour bound) {
  if (draft.constant > 1 && draft.constant < bound) return static_cast<Colour>(draft.constant);
  Random& random = draft.random();
  const Index n = draft.n;
  constexpr std::array favourites{31U, 131U, 233U, 13'331U, 10U, 256U, 10'007U, 90'000U};
  const std::array others{2U,      3U,      7U,      13U,     17U,     29U,     33U,     37U,
                          97U,     101U,    127U,    137U,    257U,    300U,    301U,    997U,
                          1000U,   1009U,   1313U,   1331U,   2333U,   9973U,   10'000U, 23'333U,
                          65'521U, 65'536U, 65'537U, 65'599U, 90'001U, 99'991U, n + 1U,  n * n + 1U};
  for (int tries = 0; tries < 8; ++tries) {
    const Colour constant = random.one_in(2) ? random.pick(favourites) : random.pick(others);
    if (constant < bound) return constant;
  }
  return 2;
}

// Draws a colour that leaves room for `span` more colours above it.
Colour draw_start(Colour span, const Draft& draft) {
  return draft.random().between(1, std::max(draft.max_colour, span + 1) - span);
}

// Returns colours that read alike without a separator, as 1 234 and 12 34. The digits rise, so they sort
// alike as numbers and as text.
Collision joined_digits(Random& random) {
  const Colour first = random.between(1, 6);
  const Colour last_two = 11 * first + 23;
  return {{first, 100 * (first + 1) + last_two}, {11 * first + 1, last_two}};
}

// Two digits that can rise by `step` and by `balance` with no change to their hash.
struct Offset {
  std::int64_t step;
  std::int64_t balance;
};

// Finds an offset for a base too large for a colour: some multiple of it is near one of the modulus.
std::optional<Offset> modular_offset(std::uint64_t base, const Draft& draft) {
  constexpr Colour most_steps = 1'000'000;
  const std::uint64_t modulus = draft.modulus;
  std::uint64_t rest = 0;
  for (Colour step = 1; modulus != 0 && step < std::min(draft.max_colour, most_steps); ++step) {
    rest = (rest + base) % modulus;
    const std::uint64_t gap = std::min(rest, modulus - rest);
    if (gap > step && step + gap + 2 <= draft.max_colour)
      return Offset{step, static_cast<std::int64_t>(gap) * (gap == rest ? -1 : 1)};
  }
  return std::nullopt;
}

Collision digits_offset_by(Offset offset, const Draft& draft) {
  auto [first, second] = offset;
  if (draft.random().one_in(2)) std::swap(first, second);
  const auto start_for = [](std::int64_t least, std::int64_t rise) {
    return rise < 0 ? least - rise : least;
  };
  const std::int64_t least = draw_start(static_cast<Colour>(std::abs(first) + std::abs(second) + 1), draft);
  const std::int64_t low = start_for(least, first);
  const std::int64_t high = start_for(least + std::abs(first) + 1, second);
  return {{static_cast<Colour>(low), static_cast<Colour>(high)},
          {static_cast<Colour>(low + first), static_cast<Colour>(high + second)}};
}

// Returns two sets that are equal modulo `constant`; or, once sorted, equal as two digits in that base.
Collision collision_from(Colour low, Colour constant, HashAim::Function function) {
  const Colour high = low + constant + 2;
  if (function == HashAim::Function::remainder) return {{low}, {low + constant}};
  if (function == HashAim::Function::first_lowest) return {{low, high}, {low + constant, high - 1}};
  return {{low, high}, {low + 1, high - constant}};
}

Collision draw_collision(const Draft& draft) {
  Random& random = draft.random();
  if (const auto offset = modular_offset(draft.constant, draft)) return digits_offset_by(*offset, draft);
  if (random.one_in(10)) return joined_digits(random);
  const Colour constant = draw_constant(draft, std::max(draft.max_colour, 4U) - 4);
  const Colour low = draw_start(constant + 3, draft);
  using enum HashAim::Function;
  return collision_from(low, constant,
                        random.pick(std::array{remainder, first_lowest, first_highest, first_highest}));
}

// Returns two sets that, sorted, differ by +1 and -1 in the Thue-Morse pattern. From 128 places that cancels
// in any odd base modulo 2^32, and from 1024 modulo 2^64. So do the sums of low powers.
Collision thue_morse(Index most_places, const Draft& draft) {
  const Index places = std::bit_floor(std::max(std::min({most_places, draft.max_colour / 2, 1024U}), 1U));
  const Colour start = draw_start(2 * places - 1, draft);
  Collision collision;
  for (Index place = 0; place < places; ++place) {
    const auto parity = static_cast<Colour>(std::popcount(place)) % 2;
    collision.one.push_back(start + 2 * place + parity);
    collision.other.push_back(start + 2 * place + 1 - parity);
  }
  return collision;
}

// Each pair of sets agrees in XOR and as its comment says. Those that agree exactly are the first in order of
// their largest colour. Every smaller group of these functions is fooled with it.
const std::vector<Collision>& coincidences() {
  static const std::vector<Collision> table{
      {{3, 4}, {2, 5}},                            // sum
      {{7, 11}, {1, 13}},                          // squares
      {{27, 45}, {6, 48}},                         // cubes
      {{5, 9}, {3, 15}},                           // product
      {{32'770, 65'538}, {2, 98'306}},             // sum, and squares and cubes in 32 bits
      {{1, 6, 8}, {2, 4, 9}},                      // sum, squares
      {{3, 12, 18}, {6, 8, 19}},                   // sum, cubes
      {{2, 7, 12}, {3, 4, 14}},                    // sum, product
      {{17, 55, 75}, {25, 33, 85}},                // squares, product
      {{6, 216, 360}, {27, 45, 384}},              // cubes, product
      {{2, 3, 10, 11}, {1, 5, 8, 12}},             // sum, squares, cubes
      {{9, 10, 20, 24}, {8, 12, 18, 25}},          // sum, squares, product
      {{7, 20, 48, 78}, {6, 28, 39, 80}},          // sum, cubes, product
      {{8, 12, 19, 35, 36}, {9, 10, 21, 32, 38}},  // all four
  };
  return table;
}

// Doubling keeps every agreement, and leaves room for a smaller colour.
Collision doubled(Collision collision, const Draft& draft) {
  for (Index doublings = draft.random().between(1, 3);
       doublings > 0 && 2 * collision.other.back() < draft.max_colour; --doublings) {
    for (std::vector<Colour>* colours : {&collision.one, &collision.other}) {
      for (Colour& colour : *colours) colour *= 2;
    }
  }
  return collision;
}

std::size_t coincidences_within(Index most_tiles) {
  return static_cast<std::size_t>(
      std::count_if(coincidences().begin(), coincidences().end(),
                    [&](const Collision& one) { return one.one.size() <= most_tiles; }));
}

Collision draw_coincidence(Index most_tiles, const Draft& draft) {
  return doubled(coincidences()[draft.random().below(coincidences_within(most_tiles))], draft);
}

Collision collision_for(const HashAim& aim, Index most_tiles, const Draft& draft) {
  if (aim.function == HashAim::Function::wrapping) return thue_morse(most_tiles, draft);
  if (aim.function == HashAim::Function::symmetric)
    return doubled(coincidences()[coincidences_within(most_tiles) - 1], draft);
  return collision_from(1 + draw_start(aim.constant + 4, draft), aim.constant, aim.function);
}

void pin(Draft& draft, Index tile, Colour colour) {
  draft.tiles[tile].locked = true;
  draft.pins.push_back({tile, colour});
}

// Adds tiles that are shuffled within their rows. Tile i starts in cell i.
void add_shuffled_rows(Draft& draft) {
  draft.add_still_board();
  draft.shuffle_within(&Tile::to_row, &Tile::to_column);
}

void finish_lines(Draft& draft) {
  draft.scramble(&Tile::from_column);
  draft.pair_spare_tiles();
}

std::pair<Index, Index> add_rows_and_choose_two(Draft& draft) {
  add_shuffled_rows(draft);
  const Index upper = draft.random().below(draft.n);
  return {upper, draft.random().other_than(upper, draft.n)};
}

void trade(Draft& draft, std::pair<Index, Index> rows, const Collision& collision) {
  const auto [upper, lower] = rows;
  for (Index i = 0; i < collision.one.size(); ++i) {
    pin(draft, upper * draft.n + i, collision.one[i]);
    pin(draft, lower * draft.n + i, collision.other[i]);
    draft.swap_targets(upper * draft.n + i, lower * draft.n + i);
  }
  finish_lines(draft);
}

void trade_between_lines(Draft& draft, const Collision& collision) {
  trade(draft, add_rows_and_choose_two(draft), collision);
}

// Where there is room, both lines keep a smaller and a larger tile, so their least and greatest agree too.
void trade_between_extremes(Draft& draft, std::pair<Index, Index> rows, const Collision& collision) {
  const Index n = draft.n;
  const auto [upper, lower] = rows;
  if (collision.one.size() + 2 <= n) {
    for (const Index column : {n - 2, n - 1}) {
      pin(draft, std::min(upper, lower) * n + column, column == n - 1 ? draft.max_colour : 1);
      draft.pair(upper * n + column, lower * n + column);
    }
  }
  trade(draft, rows, collision);
}

// With line * constant + colour as a key, a colour in one line is a smaller one in the next. Two colours
// trade lines, and so do the two that they are taken for.
void trade_packed_keys(Draft& draft) {
  add_shuffled_rows(draft);
  const Colour constant = draw_constant(draft, std::max(draft.max_colour, 2U) - 2);
  const Colour low = draw_start(constant + 1, draft);
  const Index top = draft.random().below(draft.n - 2) * draft.n;
  const Index middle = top + draft.n;
  const Index bottom = middle + draft.n;
  pin(draft, top, low + constant);
  pin(draft, middle, low + 1 + constant);
  pin(draft, middle + 1, low + 1);
  pin(draft, bottom, low);
  draft.swap_targets(top, middle);
  draft.swap_targets(middle + 1, bottom);
  finish_lines(draft);
}

// The tiles stand together at the start of the board and stay there, so an unsorted hash collides too.
void replace_on_target(Draft& draft, const Collision& collision) {
  draft.add_still_board();
  for (Index tile = 0; tile < collision.one.size(); ++tile) {
    draft.tiles[tile].locked = true;
    draft.replace_colour(tile, collision.one[tile], collision.other[tile]);
  }
  for (const Draft::Pin& pinned : draft.pins) {
    if (pinned.label < draft.size()) draft.tiles[pinned.label].locked = true;
  }
  draft.pair_spare_tiles();
}

void replace_between_extremes(Draft& draft, const Collision& collision) {
  const Index tiles = draft.n * draft.n;
  if (collision.one.size() + 2 <= tiles) draft.pins = {{tiles - 2, 1}, {tiles - 1, draft.max_colour}};
  replace_on_target(draft, collision);
}

// Both boards hold all colours of both sets, and differ only in which of them have twins.
void replace_twins_on_target(Draft& draft, const Collision& collision) {
  draft.add_still_board();
  for (Index i = 0; i < collision.one.size(); ++i) {
    draft.pair(3 * i, 3 * i + 1);
    pin(draft, 3 * i, collision.one[i]);
    pin(draft, 3 * i + 2, collision.other[i]);
    draft.recolourings.push_back({3 * i, 3 * i + 2});
  }
  if (draft.random().one_in(2)) draft.shuffle_within(&Tile::to_row, &Tile::to_column);
  draft.pair_spare_tiles();
}

// Neighbours with consecutive colours change places, one way round or the other in the Thue-Morse pattern.
void swap_in_thue_morse_order(Draft& draft, Index room) {
  const Collision pairs = thue_morse(room / 2, draft);
  const auto size = static_cast<Index>(2 * pairs.one.size());
  const Index start = draft.random().one_in(2) ? 0 : draft.random().below(room - size + 1);
  for (Index i = 0; i < size; i += 2) {
    pin(draft, start + i, pairs.one[i / 2]);
    pin(draft, start + i + 1, pairs.other[i / 2]);
    draft.swap_targets(start + i, start + i + 1);
  }
}

// Three neighbours change by u, v and -u - v, which moves a hash in base B by (B - 1) (u (B + 1) + v).
void rotate_three_digits(Draft& draft, std::optional<bool> is_first_lowest) {
  Random& random = draft.random();
  const Colour base = draw_constant(draft, std::max(draft.max_colour, 4U) - 2);
  const auto [u, v] = modular_offset(draft.constant + 1, draft).value_or(Offset{1, -std::int64_t{base} - 1});
  const std::int64_t least = draw_start(static_cast<Colour>(u + std::abs(v)), draft);
  const std::int64_t first = least - std::min<std::int64_t>(u + v, 0);
  const Index start = random.below(draft.size() - 2);
  std::array tiles{start, start + 1, start + 2};
  if (is_first_lowest ? *is_first_lowest : random.one_in(2)) std::swap(tiles[0], tiles[2]);
  pin(draft, tiles[0], static_cast<Colour>(first));
  pin(draft, tiles[1], static_cast<Colour>(first + u));
  pin(draft, tiles[2], static_cast<Colour>(first + u + v));
  draft.swap_targets(tiles[0], tiles[1]);
  draft.swap_targets(tiles[0], tiles[2]);
}

}  // namespace

void build_near_checksum(Draft& draft) {
  const std::pair<Index, Index> rows = add_rows_and_choose_two(draft);
  const Colour base = 4 * draft.random().between(1, std::max(draft.max_colour / 4, 2U) - 1);
  trade(draft, rows, {{base, base + 3}, {base + 1, base + 2}});
  draft.mirror_by_chance();
}

void build_near_hash(Draft& draft) {
  if (draft.n >= 3 && draft.random().one_in(3)) {
    trade_packed_keys(draft);
  } else {
    trade_between_lines(draft, draw_collision(draft));
  }
  draft.mirror_by_chance();
}

void build_near_equal_hash(Draft& draft) {
  draft.add_still_board();
  if (draft.constant != 0 || draft.random().one_in(draft.n >= 12 ? 4 : 2)) {
    rotate_three_digits(draft, std::nullopt);
  } else {
    // Swapping in the first row alone aims at a hash of each row.
    swap_in_thue_morse_order(draft, draft.random().one_in(3) ? draft.n : draft.size());
  }
  draft.pair_spare_tiles();
  if (draft.random().one_in(4)) draft.mirror();
}

void build_near_coincidence(Draft& draft) {
  const Index n = draft.n;
  const std::pair<Index, Index> rows = add_rows_and_choose_two(draft);
  trade_between_extremes(draft, rows,
                         draw_coincidence(n >= 4 && draft.random().one_in(2) ? n - 2 : n, draft));
  draft.mirror_by_chance();
}

void build_unreachable_coincidence(Draft& draft) {
  const Index tiles = draft.n * draft.n;
  const Collision collision = draw_coincidence(tiles, draft);
  if (3 * collision.one.size() <= tiles && draft.random().one_in(2))
    return replace_twins_on_target(draft, collision);
  replace_between_extremes(draft, collision);
}

void build_near_thue_morse(Draft& draft) {
  trade_between_lines(draft, thue_morse(draft.n, draft));
  draft.mirror_by_chance();
}

void build_unreachable_hash(Draft& draft) { replace_on_target(draft, draw_collision(draft)); }
void build_unreachable_thue_morse(Draft& draft) {
  replace_on_target(draft, thue_morse(draft.n * draft.n, draft));
}

Index side_of_collision(const HashAim& aim) {
  const bool is_of_line = aim.of == HashAim::Of::line;
  if (aim.function == HashAim::Function::wrapping)
    return is_of_line ? 128 : aim.of == HashAim::Of::board ? 46 : 32;
  if (aim.function == HashAim::Function::symmetric) return is_of_line ? 7 : 3;
  return is_of_line ? 4 : 3;
}

void build_collision(const HashAim& aim, Draft& draft) {
  draft.constant = aim.constant;
  if (aim.of == HashAim::Of::line) {
    const std::pair<Index, Index> rows = add_rows_and_choose_two(draft);
    trade_between_extremes(draft, rows, collision_for(aim, draft.n, draft));
  } else if (aim.of == HashAim::Of::tiles) {
    replace_between_extremes(draft, collision_for(aim, draft.n * draft.n, draft));
  } else if (aim.of == HashAim::Of::key) {
    trade_packed_keys(draft);
  } else {
    draft.add_still_board();
    if (aim.function == HashAim::Function::wrapping) {
      swap_in_thue_morse_order(draft, draft.size());
    } else {
      rotate_three_digits(draft, aim.function == HashAim::Function::first_lowest);
    }
  }
  if (aim.by_columns) draft.mirror();
}

}  // namespace mahjong::gen
