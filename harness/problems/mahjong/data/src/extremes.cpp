// Finds which bounds, classes and situations a set of tests has not reached.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mahjong/boards/test.hpp"
#include "mahjong/gen/checklist.hpp"
#include "mahjong/support/text.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

constexpr std::string_view full_size_cases = "cases of the largest n in one file";

// A quantity and one of its values.
using Bound = std::pair<std::string_view, std::uint64_t>;

void remove_reached(std::vector<Bound>& bounds, const Input& input, Index max_n) {
  const auto see = [&](std::string_view quantity, std::uint64_t value) {
    std::erase(bounds, Bound{quantity, value});
  };
  see("T", input.size());
  std::uint64_t largest_boards = 0;
  for (const Case& problem : input) {
    if (problem.n() == max_n) see(full_size_cases, ++largest_boards);
    see("n", problem.n());
    see("CA", problem.row_cost);
    see("CB", problem.column_cost);
    for (const Board* board : {&problem.source, &problem.target}) {
      const auto [least, most] = std::ranges::minmax(board->tiles);
      see("colour", least);
      see("colour", most);
    }
  }
}

ListCoverage list_coverage(std::vector<std::string> possible, const std::vector<std::string>& reached) {
  const std::set<std::string> is_reached(reached.begin(), reached.end());
  const std::size_t total = possible.size();
  const std::size_t count =
      std::erase_if(possible, [&](const std::string& name) { return is_reached.contains(name); });
  return {support::with_commas(count), support::with_commas(total), possible.empty() ? "" : possible.front()};
}

}  // namespace

Extremes extremes_of(const description::NextTest& next, const Rules& rules) {
  Limits limits = limits_in(rules.bounds);
  const Index max_n = limits.max_n = std::min(limits.max_n, gen::largest_n_for(limits.max_colour));
  std::vector<Bound> bounds{{"T", limits.min_cases},
                            {"T", limits.max_cases},
                            {"n", 1},
                            {"n", max_n},
                            {"CA", limits.min_cost},
                            {"CA", limits.max_cost},
                            {"CB", limits.min_cost},
                            {"CB", limits.max_cost},
                            {"colour", limits.min_colour},
                            {"colour", limits.max_colour},
                            {full_size_cases, rules.full_cases.value_or(limits.max_cases)}};
  gen::Situations reached;
  std::set<Class> classes;
  while (const engine::TestPointer test = next()) {
    remove_reached(bounds, boards::input_of(*test), max_n);
    for (const gen::Features& features : gen::features_of(boards::input_of(*test), limits))
      reached.add(features);
    for (const boards::Ruling& ruling : boards::opened(*test).rulings()) classes.insert(ruling.truth.kind);
  }
  const gen::Situations possible = gen::checklist_for(1, limits)->situations;
  Extremes extremes{list_coverage(possible.short_list(max_n), reached.short_list(max_n)),
                    list_coverage(possible.names(max_n), reached.names(max_n))};
  for (const auto& [quantity, value] : bounds)
    extremes.never_hit.push_back(fmt::format("{} = {}", quantity, value));
  for (const Class kind : all_classes) {
    const auto is_possible = [&](Index n) { return possible.seen_with(kind, n) != 0; };
    if (!classes.contains(kind) && std::ranges::any_of(gen::band_starts, is_possible))
      extremes.never_hit.push_back(fmt::format("class {}", name_of(kind)));
  }
  return extremes;
}

}  // namespace mahjong::board_data
