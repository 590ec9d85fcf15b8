// An axis varies independently of a family's structure. `mixed` lets each case draw its own value.
// A value's place in its list seeds nothing, but `mixed` draws from the lists as they stand:
// a new value goes at the end and stays out of `mixed` for existing family versions.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spelling.hpp"

namespace mahjong::gen {

enum class Colours : std::uint8_t {
  mixed,
  dense,
  sparse,
  limit,
  sorted,
  reversed,
  built,
  built_reversed,
  low8,
  low16,
  boundaries
};
enum class Costs : std::uint8_t {
  mixed,
  equal,
  rows_dearer,
  columns_dearer,
  one,
  limit,
  multiples,
  small,
  adjacent,
  extreme
};
enum class Twins : std::uint8_t { mixed, none, few, half, all, aligned };
enum class Sizes : std::uint8_t { same, falling, rising, random };

struct AxisValue {
  std::string_view name;
  std::string_view summary;
};

// `values` is in the order of the enum, whose first value is the default.
template <class Value>
struct Axis;

template <>
struct Axis<Colours> {
  static constexpr std::string_view name = "colours";
  static constexpr auto values = std::to_array<AxisValue>({
      {"mixed", "any of these, case by case"},
      {"dense", "1, 2, 3, ... in random order"},
      {"sparse", "spread over the whole range"},
      {"limit", "the largest allowed"},
      {"sorted", "rising along the source"},
      {"reversed", "falling along the source"},
      {"built", "rising along the family's chain or cores"},
      {"built-reversed", "falling along the family's chain or cores"},
      {"low8", "equal when cut to 8 bits"},
      {"low16", "equal when cut to 16 bits"},
      {"boundaries", "around powers of two, n * n and the limit"},
  });
};

template <>
struct Axis<Costs> {
  static constexpr std::string_view name = "costs";
  static constexpr auto values = std::to_array<AxisValue>({
      {"mixed", "any of these, case by case"},
      {"equal", "CA = CB"},
      {"rows-dearer", "CA > CB"},
      {"columns-dearer", "CA < CB"},
      {"one", "one or both are 1"},
      {"limit", "at or next to the limit"},
      {"multiples", "one is 2, 3 or 4 times the other"},
      {"small", "1 to 10"},
      {"adjacent", "one apart"},
      {"extreme", "1 and the limit"},
  });
};

template <>
struct Axis<Twins> {
  static constexpr std::string_view name = "twins";
  static constexpr auto values = std::to_array<AxisValue>({
      {"mixed", "any of these, case by case"},
      {"none", "no two-tile colours beyond those the family needs"},
      {"few", "one to three more"},
      {"half", "half of the other tiles"},
      {"all", "as many as fit"},
      {"aligned", "in one row or one column"},
  });
};

template <>
struct Axis<Sizes> {
  static constexpr std::string_view name = "sizes";
  static constexpr auto values = std::to_array<AxisValue>({
      {"same", "every case has size n"},
      {"falling", "large before small"},
      {"rising", "small before large"},
      {"random", "any sizes up to n"},
  });
};

template <class Value>
std::string_view name_of(Value value) {
  return Axis<Value>::values[static_cast<std::size_t>(value)].name;
}

// Throws InputError, with the nearest name.
template <class Value>
Value axis_value(std::string_view name) {
  std::vector<std::string> names;
  for (const AxisValue& value : Axis<Value>::values) {
    if (value.name == name) return static_cast<Value>(names.size());
    names.emplace_back(value.name);
  }
  throw InputError(unknown_name("kind of " + std::string(Axis<Value>::name), name, names));
}

}  // namespace mahjong::gen
