// The proof of an answer: a plan shows that a cost is enough, refutations show that less is not.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong {

// The kind of line that a swap stays in.
enum class Line : std::uint8_t { row, column };

constexpr Line other(Line line) { return line == Line::row ? Line::column : Line::row; }
constexpr std::string_view name_of(Line line) { return line == Line::row ? "row" : "column"; }

// Swaps two positions of one row or column.
struct Swap {
  std::uint16_t line = 0;
  std::uint16_t first = 0;
  std::uint16_t second = 0;
  bool operator==(const Swap&) const = default;
};

struct Phase {
  Line within = Line::row;
  std::vector<Swap> swaps;
  bool operator==(const Phase&) const = default;
};

using Plan = std::vector<Phase>;

// The boards hold different numbers of a colour, so no plan exists.
struct CountDiffers {
  Colour colour = 0;
  bool operator==(const CountDiffers&) const = default;
};

// The boards differ in a cell, so doing nothing is not enough.
struct CellDiffers {
  Cell cell;
  bool operator==(const CellDiffers&) const = default;
};

// A line holds different numbers of a colour, so one phase within such lines is not enough.
struct LineDiffers {
  Line within = Line::row;
  Index line = 0;
  Colour colour = 0;
  bool operator==(const LineDiffers&) const = default;
};

// Between two phases, two tiles must both stand in `cell` however they are paired with their targets.
// The colours are equal when these are the two tiles of one colour.
struct Clash {
  Line first_phase = Line::row;
  Cell cell;
  std::array<Colour, 2> colours{};
  bool operator==(const Clash&) const = default;
};

// An earlier choice has taken `cell`, so `colour` must keep out of it.
struct Link {
  Cell cell;
  Colour colour = 0;
  bool operator==(const Link&) const = default;
};

// Each pairing of `colour` forces choices until the last link leaves its colour none.
// chains[0] sends the first source tile, in reading order, to the first target tile; chains[1] to the last.
struct Contradiction {
  Line first_phase = Line::row;
  Colour colour = 0;
  std::array<std::vector<Link>, 2> chains;
  bool operator==(const Contradiction&) const = default;
};

using Refutation = std::variant<CountDiffers, CellDiffers, LineDiffers, Clash, Contradiction>;

struct Certificate {
  Answer answer;
  Plan plan;
  std::vector<Refutation> refutations;
  bool operator==(const Certificate&) const = default;
};

}  // namespace mahjong
