// What is measured of each case for the checklist; docs/search.md defines each feature. IDs and checkpoints
// rest on these definitions and on the order of the values, so neither ever changes.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "mahjong/problem/limits.hpp"

namespace mahjong::gen {

enum class Feature : std::uint8_t {
  form,
  rows_first,
  columns_first,
  twins,
  extent,
  where,
  deciding_colours,
  colours,
  costs,
  place,
  previous_class,
  previous_size
};
inline constexpr std::array<std::uint8_t, 12> values_by_feature{5, 8, 8, 3, 3, 5, 3, 4, 5, 3, 5, 3};

enum class Form : std::uint8_t { below_power, power, above_power, limit, other };
enum class Reason : std::uint8_t {
  works_by_fixed_stops,
  works_by_forced_choices,
  works_by_core,
  works_by_both,
  fails_by_fixed_stops,
  fails_by_forced_choices,
  fails_by_core,
  fails_by_both
};
enum class TwinShare : std::uint8_t { none, some, most };
enum class Extent : std::uint8_t { fewest, few, many };
enum class Where : std::uint8_t { first_cell, last_cell, first_line, last_line, middle };
enum class Rank : std::uint8_t { smallest, largest, neither };
enum class Ends : std::uint8_t { neither, low, high, both };
enum class Prices : std::uint8_t { equal, rows_dearer, columns_dearer, at_limit, far_apart };
enum class Place : std::uint8_t { first, middle, last };
enum class ClassGroup : std::uint8_t { equal, one_phase, two, three, unreachable };
enum class Relation : std::uint8_t { smaller, same, larger };

constexpr bool works(Reason reason) { return reason < Reason::fails_by_fixed_stops; }
ClassGroup group_of(Class kind);
Relation relation_of(Index n, Index other);  // of n to the other
Form form_of(Index n, Index max_n);
Prices prices_of(const Case& problem, Cost max_cost);

// The first n of each size band. From 12 on, each band has a power of two in its middle.
inline constexpr std::array<Index, 12> band_starts{1, 2, 3, 4, 5, 12, 24, 48, 96, 192, 384, 768};
std::size_t band_of(Index n);

// On a smaller board every cell is near an edge, and every size near a power of two.
inline constexpr Index least_n_with_detail = 8;
// Deciding cells are few if they lie within this many rows and columns.
inline constexpr Index most_lines_if_few = 5;

// A set of feature values, with one bit for each value of each feature.
using Values = std::uint64_t;

// Iterates over the set bits of a word in a range-based loop.
struct Bits {
  Values rest;

  Bits begin() const { return *this; }
  static Bits end() { return {0}; }
  bool operator==(const Bits&) const = default;
  unsigned operator*() const { return static_cast<unsigned>(std::countr_zero(rest)); }
  void operator++() { rest &= rest - 1; }
};

constexpr unsigned first_bit_of(Feature feature) {
  unsigned bit = 0;
  for (std::size_t i = 0; i < static_cast<std::size_t>(feature); ++i) bit += values_by_feature[i];
  return bit;
}
constexpr Values all_of(Feature feature) {
  return ((Values{1} << values_by_feature[static_cast<std::size_t>(feature)]) - 1) << first_bit_of(feature);
}
template <class Value>
constexpr Values bit_of(Feature feature, Value value) {
  return Values{1} << (first_bit_of(feature) + static_cast<unsigned>(value));
}

// A case's features, measured or aimed at. One has no value where it does not apply, or where any will do.
struct Features {
  Class kind = Class::equal;
  Index n = 1;
  Values values = 0;

  template <class Value>
  void set(Feature feature, Value value) {
    values |= bit_of(feature, value);
  }
  template <class Value>
  std::optional<Value> get(Feature feature) const {
    if ((values & all_of(feature)) == 0) return std::nullopt;
    return static_cast<Value>(std::countr_zero((values & all_of(feature)) >> first_bit_of(feature)));
  }
};

std::vector<Features> features_of(const Input& input, const Limits& limits);

// Returns the cells in which the boards differ, each as row * n + column.
std::vector<Index> differing_cells(const Case& problem);
// Returns the case that these rows and as many columns make, in the order given.
Case in_lines(const Case& problem, const std::vector<Index>& rows, const std::vector<Index>& columns);

// Returns the colours that rule out a cheaper answer. docs/search.md defines them for each class.
std::vector<Colour> deciding_colours(const Case& problem);

// Returns the readable name of a feature value, such as "no twins".
std::string_view name_of_value(unsigned bit);

}  // namespace mahjong::gen
