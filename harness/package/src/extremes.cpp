#include "extremes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mahjong::package {
namespace {

constexpr std::string_view full_size_cases = "cases of the largest n in one file";

}  // namespace

Extremes::Extremes(const Limits& limits)
    : limits_(limits),
      bounds_left_{{"T", limits.min_cases},
                   {"T", limits.max_cases},
                   {"n", 1},
                   {"n", limits.max_n},
                   {"CA", limits.min_cost},
                   {"CA", limits.max_cost},
                   {"CB", limits.min_cost},
                   {"CB", limits.max_cost},
                   {"colour", limits.min_colour},
                   {"colour", limits.max_colour},
                   {full_size_cases, limits.max_cases}} {}

void Extremes::see(std::string_view quantity, std::uint64_t value) {
  std::erase_if(bounds_left_,
                [&](const Bound& bound) { return bound.value == value && bound.quantity == quantity; });
}

void Extremes::add(const boards::Test& test) {
  std::uint64_t largest_boards = 0;
  for (const Case& problem : test.input()) {
    if (problem.n() == limits_.max_n) ++largest_boards;
    see("n", problem.n());
    see("CA", problem.row_cost);
    see("CB", problem.column_cost);
    for (const Board* board : {&problem.source, &problem.target}) {
      const auto [least, most] = std::minmax_element(board->tiles.begin(), board->tiles.end());
      see("colour", *least);
      see("colour", *most);
    }
  }
  see("T", test.input().size());
  see(full_size_cases, largest_boards);
  for (const judge::Ruling& ruling : test.rulings()) classes_left_.erase(ruling.truth.kind);
}

std::vector<std::string> Extremes::never_hit() const {
  std::vector<std::string> missed;
  missed.reserve(bounds_left_.size() + classes_left_.size());
  for (const Bound& bound : bounds_left_)
    missed.push_back(fmt::format("{} = {}", bound.quantity, bound.value));
  for (const Class kind : classes_left_) missed.push_back(fmt::format("class {}", name_of(kind)));
  return missed;
}

}  // namespace mahjong::package
