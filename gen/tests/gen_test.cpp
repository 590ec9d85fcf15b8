#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/colours.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/solver/fast.hpp"

namespace mahjong::gen {
namespace {

template <class Value>
Value any_value(Random& random) {
  return static_cast<Value>(random.below(Axis<Value>::values.size()));
}

Id any_id(Random& random) {
  Id id{random.pick(families()),    random.between(1, 14),
        random.between(1, 20),      random.next(),
        any_value<Colours>(random), any_value<Costs>(random),
        any_value<Twins>(random),   any_value<Sizes>(random)};
  if (random.one_in(3)) id.max_colour = (id.n * id.n + 1) / 2 + random.below(id.n * id.n);
  if (random.one_in(3)) id.max_cost = random.between(1, 5);
  return id;
}

Case one_case(const char* family, Index n, Colours colours = Colours::mixed, Twins twins = Twins::none) {
  return generate({.family = &family_named(family), .n = n, .colours = colours, .twins = twins}).input[0];
}

TEST(Random, IsSplitMix64) {
  Random random(1'234'567);
  EXPECT_EQ(random.next(), 6'457'827'717'110'365'317U);
  EXPECT_EQ(random.next(), 3'203'168'211'198'807'973U);
}

RC_GTEST_PROP(Generator, MakesValidCasesOfThePlantedClass, (std::uint64_t seed)) {
  Random random(seed);
  solver::FastSolver fast;
  for (int file = 0; file < 20; ++file) {
    const Id id = any_id(random);
    RC_LOG() << to_string(id) << '\n';
    const Generated made = generate(id);
    RC_ASSERT(is_within(made.input, {.max_n = id.n, .max_colour = id.max_colour, .max_cost = id.max_cost}));
    RC_ASSERT(largest_n(made.input) == id.n);
    for (Index i = 0; i < id.cases; ++i) {
      const Class kind = fast.solve(made.input[i]).kind;
      RC_ASSERT(made.origins[i].planted.value_or(kind) == kind);
    }
  }
}

TEST(Generator, PlantsFromEachFamilysSmallestSizeToTheLargest) {
  std::set<Class> planted;
  for (const Family* family : families()) {
    if (!family->planted) continue;
    planted.insert(*family->planted);
    for (const Index n : {family->smallest_n, family->smallest_n + 1, 299U}) {
      const Generated made = generate({family, n});
      EXPECT_EQ(made.origins[0].planted, family->planted) << family->name;
      EXPECT_EQ(solver::FastSolver().solve(made.input[0]).kind, family->planted) << family->name;
    }
  }
  EXPECT_EQ(planted.size(), all_classes.size());
}

TEST(Generator, HardFamiliesNeedLongRefutations) {
  const auto links = [](const char* family, Index n) {
    std::vector<std::size_t> lengths;
    for (const Refutation& refutation : solver::prove(one_case(family, n)).certificate.refutations) {
      if (const auto* chains = std::get_if<Contradiction>(&refutation))
        lengths.push_back(chains->chains[0].size() + chains->chains[1].size());
    }
    return lengths;
  };
  EXPECT_THAT(links("chain-broken", 100), ::testing::ElementsAre(::testing::Ge(100U * 100 / 5)));
  EXPECT_THAT(links("core-odd-long", 100), ::testing::ElementsAre(::testing::Ge(100U)));
  EXPECT_EQ(links("core-odd-both", 20).size(), 2U);
}

TEST(Generator, ChecksumsCannotTellTheBoardsApart) {
  const Case problem = one_case("unreachable-checksum", 9);
  const auto checksums = [](const Board& board) {
    return std::pair{std::accumulate(board.tiles.begin(), board.tiles.end(), 0U),
                     std::accumulate(board.tiles.begin(), board.tiles.end(), 0U, std::bit_xor<>())};
  };
  EXPECT_EQ(checksums(problem.source), checksums(problem.target));
}

TEST(Generator, ColoursFollowTheirAxis) {
  EXPECT_THAT(one_case("shuffle", 2, Colours::sorted).source.tiles, ::testing::ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(one_case("shuffle", 2, Colours::reversed).source.tiles, ::testing::ElementsAre(4, 3, 2, 1));
  EXPECT_EQ(largest_colour(one_case("shuffle", 2, Colours::limit).source.tiles), contest_limits.max_colour);
  EXPECT_EQ(largest_colour(one_case("shuffle", 4, Colours::dense, Twins::all).source.tiles), 8U);
  std::set<Colour> cut;
  for (const Colour colour : one_case("shuffle", 4, Colours::low16).source.tiles) cut.insert(colour % 65'536);
  EXPECT_EQ(cut.size(), 8U);
}

RC_GTEST_PROP(Ids, AreShellSafeAndReadBack, (std::uint64_t seed)) {
  Random random(seed);
  const Id id = any_id(random);
  const std::string word = to_string(id);
  RC_ASSERT(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos);
  RC_ASSERT(looks_like_id(word));
  RC_ASSERT(parse_id(word) == id);
}

TEST(Ids, ThatNameNoFileAreRefused) {
  for (const char* word : {"", "two", "two.v9.n3.t1.s1", "two.v1.n0.t1.s1", "two.v1.n448.t1.s1",
                           "two.v1.n3.t0.s1", "two.v1.n3.t1.s-1", "two.v1.n3.t1.s99999999999999999999",
                           "two.v1.n3.t1.s1.colors-dense", "two.v1.n3.t1.s1.max-cost0"}) {
    EXPECT_THROW(parse_id(word), InputError) << word;
  }
}

TEST(Enumeration, CountsPatternsAndSymmetryClasses) {
  EXPECT_EQ(source_patterns(1).size(), 1U);
  EXPECT_EQ(source_patterns(2).size(), 10U);
  EXPECT_EQ(source_patterns(3).size(), 2620U);
  // Distinct colours leave only the target free. By Burnside's lemma, its 9! arrangements fall into the
  // classes of conjugation by S3 x S3: (9! + 6*288 + 4*162 + 9*384 + 12*18 + 4*162) / 36.
  std::size_t representatives = 0;
  for_each_representative_target(source_patterns(3).back(), [&](const Board&) { ++representatives; });
  EXPECT_EQ(representatives, (362'880U + 6 * 288 + 4 * 162 + 9 * 384 + 12 * 18 + 4 * 162) / 36);
}

}  // namespace
}  // namespace mahjong::gen
