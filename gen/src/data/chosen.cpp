#include "chosen.hpp"

#include <algorithm>

#include "mahjong/gen/constants.hpp"
#include "mahjong/gen/series.hpp"

namespace mahjong::gen {
namespace {

class DataCaseList {
 public:
  DataCaseList(const Limits& limits, std::uint64_t first_seed, unsigned version = 1)
      : limits_(limits), seed_(first_seed), version_(version) {}

  // Version 2 has fewer cases of the kinds that rest on chance, to make room for those that do not.
  bool is_first_version() const { return version_ == 1; }

  // Adds `count` cases whose ranks rise evenly from `first_rank`, so that less room thins every kind alike.
  void add(std::string_view family, Index n, Index count, Id axes = {}, Index first_rank = 0) {
    Id id = axes;
    id.family = &family_named(family, 1);
    id.n = std::min(n, limits_.max_n);
    id.cases = count;
    id.seed = seed_++;
    id.max_colour = std::min(limits_.max_colour,
                             axes.max_colour == Id{}.max_colour ? limits_.max_colour : axes.max_colour);
    id.max_cost = limits_.max_cost;
    for (Index index = 0; index < count; ++index)
      cases.push_back({id, index, {}, first_rank + (last_rank - first_rank) * index / count});
  }

  // Adds one case of a family that has a series.
  void add_one_of(std::string_view family, Index n, Index length, Index number, Index rank,
                  const Id& axes = {}) {
    add(family, n, length, axes);
    cases.resize(cases.size() - length + 1);
    cases.back().index = number;
    cases.back().rank = rank;
  }

  void add_around(Use use, std::uint64_t constant, Index count, Index first_rank) {
    const Index n = use == Use::value ? 6 : least_n_for(use, constant) + 2;
    if (use == Use::value ? constant > std::max<std::uint64_t>(limits_.max_colour, 3 * limits_.max_cost)
                          : n - 2 > limits_.max_n)
      return;
    add(constant_families[static_cast<std::size_t>(use)], n, count, {.constant = constant}, first_rank);
  }

  // A collision on a board a third too small still fools narrower hashes. Below that it is left out.
  void add_collision(const HashAim& aim, Index rank) {
    const Index side = side_of_collision(aim);
    if (limits_.max_n < std::max(side * 2 / 3, 3U) || aim.constant + 5 > limits_.max_colour) return;
    add("constant-hash", side, 1, {.twins = Twins::none}, rank);
    cases.back().hash = aim;
  }

  std::vector<DataCase> cases;

 private:
  const Limits& limits_;
  std::uint64_t seed_;
  unsigned version_;
};

void add_bounds_and_families(DataCaseList& list) {
  list.add("equal", 1, 1, {.colours = Colours::dense, .costs = Costs::extreme});
  list.add("unreachable", 1, 1, {.colours = Colours::limit, .costs = Costs::extreme});
  const bool is_first = list.is_first_version();
  for (const char* const family : {"rows", "columns", "either", "two", "three"})
    list.add(family, 2, is_first ? 2 : 1, {.costs = Costs::extreme});
  for (const Family* family : families_up_to("ordered")) {
    if (family->build != nullptr && family->version == 1 && (is_first || !is_on_tour(*family)))
      list.add(family->name, 12, 1);
  }
  for (const Index n : {2U, 3U}) {  // with few colours, sums and ranges coincide by chance
    if (is_first || n > 2) list.add("varied", n, 10, {.colours = Colours::sparse, .max_colour = n * n + n});
  }
  list.add("repeated", 3, is_first ? 28 : 20);
  list.add("varied", 5, is_first ? 12 : 6);
}

// An unrolled loop goes wrong on what is left over, so these sizes leave something over from 2, 4, 8 and 16.
void add_edges(DataCaseList& list, const Limits& limits) {
  for (const Index n : {15U, 38U, 69U, 131U}) {
    for (Index kind = 0; kind < edge_classes && n < limits.max_n; ++kind)
      list.add_one_of("edge", n, edge_classes, kind, n < 100 ? 0 : after_checklist);
  }
  list.add_one_of("edge", std::max(limits.max_n, 2U) - 1, edge_classes, 0, after_checklist);
  list.add("transposed", limits.max_n, 1, {.twins = Twins::none});
}

// Where a part of the board decides, it matters which part, and how far a search has to go.
void add_long_searches(DataCaseList& list) {
  for (const Colours order : {Colours::built, Colours::built_reversed}) {
    for (const char* const family : {"cores-odd-first", "cores-odd-last"})
      list.add(family, 20, 1, {.colours = order});
    for (const char* const family : {"chain", "chain-broken", "core-odd-long", "lure"})
      list.add(family, 40, 1, {.colours = order, .twins = Twins::none});
  }
  for (const char* const family : {"core-odd", "core-even", "core-decoy", "cores-shared", "near-core"})
    list.add(family, 6, 4);
  list.add("varied", 24, list.is_first_version() ? 12 : 6);
}

// Adds the hash collisions, likeliest first. A program that hashes lines treats rows and columns alike.
void add_named_hashes(DataCaseList& list) {
  using enum HashAim::Of;
  using enum HashAim::Function;
  constexpr auto with_constants = std::to_array<HashAim>({{line, first_highest},
                                                          {tiles, first_highest},
                                                          {board, first_highest},
                                                          {line, first_lowest, true},
                                                          {key, first_highest},
                                                          {line, first_highest, true},
                                                          {tiles, first_lowest},
                                                          {board, first_lowest},
                                                          {line, remainder},
                                                          {tiles, remainder},
                                                          {line, first_lowest},
                                                          {key, first_highest, true}});
  for (const Colour constant : {31U, 131U, 233U, 13'331U, 10U, 256U, 10'007U}) {
    Index rank = 0;
    for (HashAim aim : with_constants) {
      aim.constant = constant;
      list.add_collision(aim, std::exchange(rank, rank + last_rank / Index{with_constants.size()}));
    }
  }
  for (const HashAim& aim : std::to_array<HashAim>({{line, symmetric},
                                                    {line, symmetric, true},
                                                    {tiles, symmetric},
                                                    {board, wrapping},
                                                    {tiles, wrapping}}))
    list.add_collision(aim, 0);
  list.add_collision({line, wrapping}, after_checklist);
  list.add_collision({board, wrapping, true}, after_checklist);
}

void add_drawn_hashes(DataCaseList& list) {
  const bool is_first = list.is_first_version();
  list.add("near-hash", 3, is_first ? 40 : 30);
  if (is_first) list.add("unreachable-hash", 2, 16);
  list.add("near-equal-hash", 3, 6);
  list.add("near-checksum", 2, 4);
  list.add("near-coincidence", 3, 12);
  list.add("near-coincidence", 7, 12);
  list.add("unreachable-coincidence", 4, is_first ? 16 : 10);
  for (const char* const family :
       {"unreachable-counts", "unreachable-subset", "unreachable-twins", "unreachable-truncated"})
    list.add(family, 3, 3);
}

// Adds cases around the values at which a number gains a digit, or outgrows a type.
void add_constants(DataCaseList& list, const Limits& limits) {
  for (const std::uint64_t value :
       {1000U, 1'000'000U, 65'536U, 32'768U, 100'000U, 10'000U, 100U, 10U, 256U, 1U << 20U})
    list.add_around(Use::value, value, 5, 0);
  for (const Index width : {32U, 64U}) list.add_around(Use::line_distance, width, 2, last_rank / 8);
  for (const Use use : {Use::moves, Use::cell_distance}) list.add_around(use, 256, 4, 0);
  const Index widest = std::bit_floor(std::max(limits.max_n, 2U) - 1);
  if (widest < 128) return;
  list.add_around(Use::line_distance, widest, 3, after_checklist);
  list.add_around(Use::cell_distance, std::uint64_t{widest} * widest, 1, last_rank * 3 / 4);
  list.add_around(Use::moves, std::uint64_t{widest} * widest, 1, last_rank * 7 / 8);
}

// Adds the boards that have the most colours that a board can have.
void add_largest_boards(DataCaseList& list, const Limits& limits) {
  Index rank = after_checklist;
  for (const char* const family : {"ordered", "two", "rows", "unreachable-counts", "columns", "three"}) {
    const Colours colours = family == std::string_view("ordered") ? Colours::mixed : Colours::limit;
    list.add(family, limits.max_n, 1, {.colours = colours, .twins = Twins::none}, rank += last_rank / 16);
  }
}

}  // namespace

std::vector<DataCase> heaviest_cases(const Limits& limits, unsigned version) {
  struct Heavy {
    std::string_view family;
    Colours colours;
  };
  // Each family takes the most of something. Slow programs are slowest on chains and cores, so those recur.
  constexpr auto cycle =
      std::to_array<Heavy>({{"chain", Colours::limit},         {"core-even", Colours::limit},
                            {"packed", Colours::limit},        {"crowded", Colours::limit},
                            {"lure", Colours::built},          {"core-wide", Colours::limit},
                            {"chain", Colours::built},         {"cores-tiny", Colours::limit},
                            {"core-odd-long", Colours::limit}, {"chain", Colours::built_reversed},
                            {"core-even", Colours::built},     {"cores-odd-last", Colours::built},
                            {"chain-broken", Colours::limit},  {"lure", Colours::built_reversed},
                            {"chain", Colours::limit},         {"piled", Colours::limit},
                            {"core-wide", Colours::limit},     {"chain", Colours::limit},
                            {"two", Colours::limit},           {"chain", Colours::limit}});
  DataCaseList list(limits, 1U << 20U);
  for (Index index = 0; index < limits.max_cases; ++index) {
    auto [family, colours] = cycle[index % cycle.size()];
    // There is room for no other boards this large, so the file ends with those that its last cells decide.
    const auto from_end = static_cast<Index>(limits.max_cases - 1 - index);
    if (version > 1 && from_end < 3 && index >= cycle.size() / 2) {
      list.add_one_of("edge", limits.max_n, edge_classes, from_end, 0, {.colours = Colours::limit});
      continue;
    }
    if (version > 1 && (index == 1 || index == 14)) family = index == 1 ? "deep" : "core-even";
    list.add(family, limits.max_n, 1,
             {.colours = colours, .twins = colours == Colours::limit ? Twins::all : Twins::none});
  }
  return list.cases;
}

std::vector<DataCase> other_cases(const Limits& limits, unsigned version) {
  DataCaseList list(limits, 0, version);
  if (version > 1) add_edges(list, limits);
  add_bounds_and_families(list);
  add_long_searches(list);
  add_named_hashes(list);
  add_drawn_hashes(list);
  add_constants(list, limits);
  add_largest_boards(list, limits);
  return list.cases;
}

std::vector<std::vector<DataCase>> runs_of_cases(const Limits& limits) {
  constexpr Index half_tour = tour_steps / 2;
  DataCaseList tour(limits, 3U << 20U);
  tour.add("tour", 12, tour_steps);
  // The longest line of output is that of an unreachable case.
  DataCaseList unreachable(limits, 4U << 20U);
  unreachable.add("unreachable-hash", 2, 14);
  unreachable.add("unreachable-coincidence", 4, 6);
  return {unreachable.cases,
          {tour.cases.begin(), tour.cases.begin() + half_tour + 1},
          {tour.cases.begin() + half_tour, tour.cases.end()}};
}

DataCase pattern_case(const Limits& limits, Index pattern) {
  DataCaseList list(limits, 5U << 20U);
  list.add_one_of("corner", 2, corner_patterns, pattern, after_checklist * pattern / corner_patterns);
  return list.cases.front();
}

DataCase filling_case(const Limits& limits, Index number) {
  DataCaseList list(limits, (1U << 21U) + number);
  list.add("varied", 4, 1);
  return list.cases.front();
}

}  // namespace mahjong::gen
