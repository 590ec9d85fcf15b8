#include "extremes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mahjong::board_data {
namespace {

constexpr std::string_view full_size_cases = "cases of the largest n in one file";

ListCoverage coverage_of(const std::vector<std::string>& possible, const std::vector<std::string>& reached) {
  const std::set<std::string> is_reached(reached.begin(), reached.end());
  ListCoverage coverage{possible.size(), possible};
  std::erase_if(coverage.missing, [&](const std::string& name) { return is_reached.contains(name); });
  return coverage;
}

}  // namespace

Extremes::Extremes(const Rules& rules) : limits_(limits_in(rules.bounds)) {
  limits_.max_n = std::min(limits_.max_n, gen::largest_n_for(limits_.max_colour));
  bounds_left_ = {{"T", limits_.min_cases},
                  {"T", limits_.max_cases},
                  {"n", 1},
                  {"n", limits_.max_n},
                  {"CA", limits_.min_cost},
                  {"CA", limits_.max_cost},
                  {"CB", limits_.min_cost},
                  {"CB", limits_.max_cost},
                  {"colour", limits_.min_colour},
                  {"colour", limits_.max_colour},
                  {full_size_cases, rules.full_cases.value_or(limits_.max_cases)}};
  possible_ = gen::checklist_for(1, limits_)->situations;
  for (const Class kind : all_classes) {
    for (const Index n : gen::band_starts) {
      if (possible_.seen_with(kind, n) != 0) classes_left_.insert(kind);
    }
  }
}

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
  for (; largest_boards > 0; --largest_boards) see(full_size_cases, largest_boards);
  for (const gen::Features& features : gen::features_of(test.input(), limits_)) reached_.add(features);
  for (const boards::Ruling& ruling : test.rulings()) classes_left_.erase(ruling.truth.kind);
}

std::vector<std::string> Extremes::never_hit() const {
  std::vector<std::string> missed;
  missed.reserve(bounds_left_.size() + classes_left_.size());
  for (const Bound& bound : bounds_left_)
    missed.push_back(fmt::format("{} = {}", bound.quantity, bound.value));
  for (const Class kind : classes_left_) missed.push_back(fmt::format("class {}", name_of(kind)));
  return missed;
}

ListCoverage Extremes::short_list() const {
  return coverage_of(possible_.short_list(limits_.max_n), reached_.short_list(limits_.max_n));
}

ListCoverage Extremes::checklist() const {
  return coverage_of(possible_.names(limits_.max_n), reached_.names(limits_.max_n));
}

}  // namespace mahjong::board_data
