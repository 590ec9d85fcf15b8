// The problem's vocabulary: boards, cases, classes and answers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace mahjong {

using Index = std::uint32_t;
using Colour = std::uint32_t;
using Cost = std::uint64_t;

// Rows and columns count from 0 in code, and from 1 in everything that a person reads.
struct Cell {
  Index row = 0;
  Index column = 0;
  bool operator==(const Cell&) const = default;
};

struct Board {
  Index n = 0;
  std::vector<Colour> tiles;  // row by row

  Board() = default;
  explicit Board(Index side) : n(side), tiles(std::size_t{side} * side) {}
  Board(Index side, std::vector<Colour> colours) : n(side), tiles(std::move(colours)) {}

  Colour& operator[](Cell cell) { return tiles[cell.row * n + cell.column]; }
  Colour operator[](Cell cell) const { return tiles[cell.row * n + cell.column]; }
  bool operator==(const Board&) const = default;
};

// A case is valid when both boards have one size and no colour has three tiles on the source.
struct Case {
  Cost row_cost = 1;     // CA
  Cost column_cost = 1;  // CB
  Board source;
  Board target;

  Index n() const { return source.n; }
  bool operator==(const Case&) const = default;
};

// The cases of one input file.
using Input = std::vector<Case>;

// The least cost, or nothing when the target cannot be reached.
using Answer = std::optional<Cost>;

enum class Class : std::uint8_t { equal, rows, columns, either, two, three, unreachable };

inline constexpr std::array all_classes{Class::equal, Class::rows,  Class::columns,    Class::either,
                                        Class::two,   Class::three, Class::unreachable};

struct Solution {
  Class kind = Class::equal;
  Answer answer;
  bool operator==(const Solution&) const = default;
};

std::string_view name_of(Class kind);
Answer cost_of(Class kind, const Case& problem);

Board transposed(const Board& board);
// Rows become columns and the costs trade places, so the answer is unchanged.
Case transposed(const Case& problem);

Index largest_n(const Input& input);

}  // namespace mahjong
