// The ways in which the generator can use a number from a program's source.
#pragma once

#include <array>

#include "mahjong/gen/family.hpp"

namespace mahjong::gen {

enum class Use : std::uint8_t {
  value,
  hash,
  size,
  twins,
  moves,
  crowd,
  line_distance,
  cell_distance,
  buckets
};
inline constexpr auto constant_families = std::to_array<std::string_view>(
    {"constant-value", "constant-hash", "constant-size", "constant-twins", "constant-moves", "constant-crowd",
     "constant-lines-apart", "constant-cells-apart", "constant-buckets"});

inline constexpr std::uint64_t largest_constant = 1'000'000'000'000'000'000;

// `family` must be one of constant_families.
Use use_of(const Family& family);

// Returns the least n that has room for this use of `constant`, or of the number below it.
Index least_n_for(Use use, std::uint64_t constant);

}  // namespace mahjong::gen
