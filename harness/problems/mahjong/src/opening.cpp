#include "opening.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "mahjong/campaign/schedule.hpp"

namespace mahjong::campaign {
namespace {

constexpr Step cheap_step{.cheap = true};

Step largest_of(const gen::Family* family) { return {.range = Range::largest, .family = family}; }

std::vector<Step> opening_1(const Families& families) {
  std::vector<Step> steps;
  for (Index at = 0; at < 78; ++at) {
    steps.push_back({at < 2    ? 1
                     : at < 10 ? 2
                     : at < 28 ? 3
                     : at < 48 ? 4
                     : at < 72 ? 5 + (at - 48) / 2
                               : 24 + (at - 72) * 8});
  }
  const auto sweep = [&] {
    for (auto family = families.rbegin(); family != families.rend(); ++family)
      steps.insert(steps.end(), {largest_of(*family), cheap_step, cheap_step});
  };
  sweep();
  steps.resize(first_full_file);
  steps.push_back({.range = Range::full_file});
  sweep();
  return steps;
}

// Those of `families` that are named, in the order of the names.
Families named_among(const Families& families, std::span<const std::string_view> names) {
  Families named;
  for (const std::string_view name : names) {
    const auto found = std::find_if(families.begin(), families.end(),
                                    [&](const auto* family) { return family->name == name; });
    if (found != families.end()) named.push_back(*found);
  }
  return named;
}

// Each takes the most of something: depth, edges, components, wasted search, or forced tiles.
constexpr auto heavy_names = std::to_array<std::string_view>(
    {"chain", "core-even", "packed", "cores-even", "crowded", "lure", "core-odd-long", "two", "mixed"});

// A case of these aims at one constant out of dozens, so they need many cases.
constexpr auto aimed_names =
    std::to_array<std::string_view>({"near-hash", "near-hash", "near-hash", "unreachable-hash"});

// It is short, so that a program which takes a quarter of a second to start still meets every family at full
// size within a minute.
std::vector<Step> opening_2(const Families& families) {
  std::vector<Step> steps;
  for (Index at = 0; at < 52; ++at)
    steps.push_back({at < 2 ? 1 : at < 10 ? 2 : at < 24 ? 3 : at < 40 ? 4 : at - 35});

  Families heavy = named_among(families, heavy_names);
  Families hardest_first = heavy;
  std::copy_if(families.rbegin(), families.rend(), std::back_inserter(hardest_first),
               [&](const auto* family) { return std::count(heavy.begin(), heavy.end(), family) == 0; });
  const Families aimed = named_among(families, aimed_names);
  const auto sweep = [&] {
    for (Index turn = 0; turn < hardest_first.size(); ++turn) {
      Step between = cheap_step;
      if (turn % 2 == 0 && !aimed.empty())
        between = {.n = turn % 6 == 0 ? 3U : 2U, .family = aimed[turn / 2 % aimed.size()]};
      if (turn % 6 == 5) between = {.range = Range::medium};
      steps.insert(steps.end(), {largest_of(hardest_first[turn]), cheap_step, between});
    }
  };
  sweep();

  // What is slow, leaks or is never reset may show only on many heavy cases.
  if (heavy.empty()) heavy.push_back(hardest_first.front());
  for (const gen::Family* family : heavy) {
    steps.push_back({.range = Range::full_file, .family = family, .heaviest = true});
    steps.insert(steps.end(), 8, cheap_step);
  }
  sweep();
  return steps;
}

}  // namespace

Families families_of(unsigned schedule) {
  constexpr std::array<std::size_t, newest_schedule> known{38, 45};
  Families families;
  for (const gen::Family* family : gen::families().first(known.at(schedule - 1)))
    families.push_back(&gen::family_named(family->name, 1));
  return families;
}

std::vector<Step> opening_of(unsigned schedule, const Families& families) {
  return schedule == 1 ? opening_1(families) : opening_2(families);
}

}  // namespace mahjong::campaign
