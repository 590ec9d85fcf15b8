// One way to hash, named exactly. The hash families draw theirs by chance, which suits a fuzzer, but judge
// data has room for only one case of each.
#pragma once

#include "draft.hpp"

namespace mahjong::gen {

struct HashAim {
  enum class Of : std::uint8_t {
    line,   // its tiles, sorted
    tiles,  // all of a board's, sorted
    board,  // its tiles in their order
    key,    // line * constant + colour
  };
  enum class Function : std::uint8_t {
    first_highest,  // digits in the constant as a base
    first_lowest,
    remainder,  // of each colour, by the constant
    wrapping,   // digits in any odd base, modulo 2^64
    symmetric,  // power sums, product, XOR, least and greatest
  };

  Of of = Of::line;
  Function function = Function::first_highest;
  bool by_columns = false;
  Colour constant = 0;
};

// Returns the side of a board that holds the whole collision.
Index side_of_collision(const HashAim& aim);

// Builds boards that differ although the aim's hash agrees. Needs n >= 3; below side_of_collision(aim) the
// hash may not agree.
void build_collision(const HashAim& aim, Draft& draft);

}  // namespace mahjong::gen
