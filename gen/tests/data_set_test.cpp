#include "mahjong/gen/data_set.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "hashes.hpp"
#include "mahjong/gen/checklist.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong::gen {
namespace {

struct MeasuredSet {
  std::size_t files = 0;
  std::uint64_t bytes = 0;
  std::size_t full_files = 0;
  std::set<Index> sizes;
  Situations reached;
};

MeasuredSet measure_set(const Limits& limits, DataRoom room, std::uint64_t seed) {
  constexpr std::uint64_t longest_answer = 32;
  MeasuredSet set;
  for (const Id& id : data_set(limits, room, seed, newest_data)) {
    const Input input = generate(parse_id(to_string(id))).input;
    EXPECT_TRUE(is_within(input, limits)) << to_string(id);
    ++set.files;
    set.bytes += input_text(input).size() + input.size() * longest_answer;
    const auto largest = std::ranges::count(input, limits.max_n, &Case::n);
    set.full_files += static_cast<std::uint64_t>(largest) == limits.max_cases ? 1U : 0U;
    for (const Features& features : features_of(input, limits)) {
      set.reached.add(features);
      set.sizes.insert(features.n);
    }
  }
  EXPECT_LE(set.files, room.files);
  EXPECT_LE(set.bytes, room.bytes);
  return set;
}

TEST(DataSet, ReachesTheShortListAndHasAFullFile) {
  const MeasuredSet set = measure_set({}, {44, 47'000'000}, 5);
  const std::vector<std::string> reached = set.reached.short_list(300);
  const std::set<std::string> is_reached(reached.begin(), reached.end());
  for (const std::string& wanted : checklist_for(1, {})->situations.short_list(300))
    EXPECT_TRUE(is_reached.contains(wanted)) << wanted;
  EXPECT_EQ(set.full_files, 1U);
}

TEST(DataSet, HasEveryTinyPatternEachPairOfKindsAndItsWholeFiles) {
  std::set<std::vector<std::size_t>> patterns;
  std::set<std::pair<ClassGroup, ClassGroup>> pairs;
  std::set<Class> decided_last;
  bool has_smallest = false;
  bool has_only_unreachable = false;
  for (const Id& id : data_set({}, {44, 47'000'000}, 7, newest_data)) {
    const Input input = generate(id).input;
    const std::vector<Features> features = features_of(input, {});
    has_smallest |= input_text(input) == "1\n1 1 1\n1\n1\n";
    has_only_unreachable |= std::ranges::count(features, Class::unreachable, &Features::kind) == 20;
    for (std::size_t i = 0; i < input.size(); ++i) {
      if (i > 0 && features[i].n >= 9)
        pairs.emplace(group_of(features[i - 1].kind), group_of(features[i].kind));
      if (features[i].n == 300 && features[i].get<Where>(Feature::where) == Where::last_cell)
        decided_last.insert(features[i].kind);
      if (features[i].n != 2 || features[i].kind == Class::unreachable) continue;
      std::vector<Colour> tiles = input[i].source.tiles;
      tiles.insert(tiles.end(), input[i].target.tiles.begin(), input[i].target.tiles.end());
      std::vector<std::size_t> firsts;
      firsts.reserve(tiles.size());
      for (const Colour tile : tiles)
        firsts.push_back(static_cast<std::size_t>(std::ranges::find(tiles, tile) - tiles.begin()));
      patterns.insert(firsts);
    }
  }
  EXPECT_EQ(patterns.size(), 114U);
  EXPECT_GE(pairs.size(), 16U);
  EXPECT_THAT(decided_last, ::testing::IsSupersetOf({Class::unreachable, Class::rows, Class::columns}));
  EXPECT_TRUE(has_smallest && has_only_unreachable);
}

TEST(DataSet, FoolsTheUsualHashesOnEverySeedEvenInLittleRoom) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    SCOPED_TRACE(seed);
    Input cases;
    for (const Id& id : data_set({.max_n = 50}, {13, 1'500'000}, seed, newest_data))
      std::ranges::move(generate(id).input, std::back_inserter(cases));
    const auto fools_lines = [&](const auto& hash) {
      return std::ranges::any_of(cases, [&](const Case& it) { return fools(it, of_each_line(hash)); });
    };
    const auto fools_boards = [&](const auto& hash, bool is_sorted) {
      return std::ranges::any_of(cases, [&](Case it) {
        if (is_sorted) std::ranges::sort(it.source.tiles), std::ranges::sort(it.target.tiles);
        return it.source != it.target && hash(it.source.tiles) == hash(it.target.tiles);
      });
    };
    constexpr std::uint64_t any_odd_base = 0x9E3779B97F4A7C15U;
    for (const std::uint64_t base :
         std::to_array<std::uint64_t>({31, 131, 233, 13'331, 10, 256, 10'007, any_odd_base})) {
      const auto hash = [&](const Tiles& tiles) { return polynomial(tiles, base); };
      EXPECT_TRUE(base == any_odd_base || fools_lines(hash)) << base;
      EXPECT_TRUE(fools_boards(hash, true)) << base;
      EXPECT_TRUE(fools_boards(hash, false)) << base;
    }
    EXPECT_TRUE(fools_lines(symmetric_functions));
    EXPECT_TRUE(fools_boards(symmetric_functions, true));
  }
}

TEST(DataSet, KeepsToAnyBoundsAndAnyRoom) {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    Limits limits{.max_cases = random.between(1, 30), .max_n = random.between(1, 1U << random.between(1, 5))};
    if (random.one_in(2)) limits.max_colour = (limits.max_n * limits.max_n + 1) / 2 + random.below(9);
    if (random.one_in(2)) limits.max_cost = random.between(1, 9);
    DataRoom room = least_room_for(limits);
    if (round % 3 != 0) room = {room.files + random.below(40), room.bytes * random.between(1, 20)};
    SCOPED_TRACE(round);
    const std::set<Index> sizes = measure_set(limits, room, random.next()).sizes;
    EXPECT_EQ(*sizes.begin(), 1U);
    EXPECT_EQ(*sizes.rbegin(), limits.max_n);
  }
}

}  // namespace
}  // namespace mahjong::gen
