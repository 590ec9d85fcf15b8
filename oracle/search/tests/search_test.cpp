#include "mahjong/search/search.hpp"

#include <gtest/gtest.h>

#include <map>

#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/generate.hpp"

namespace mahjong::search {
namespace {

TEST(Search, ReproducesTheKnownCountsForTwoByTwo) {
  std::map<Class, int> counts;
  for (const Board& source : gen::source_patterns(2)) {
    gen::for_each_reachable_target(source, [&](const Board& target) {
      ++counts[search_swaps({3, 7, source, target}).kind];
    });
  }
  const std::map<Class, int> known{{Class::equal, 10}, {Class::rows, 22}, {Class::columns, 22},
                                   {Class::either, 1}, {Class::two, 55},  {Class::three, 4}};
  EXPECT_EQ(counts, known);
}

TEST(Search, ChargesEachPhaseOnceAndTakesTheCheaperOrder) {
  const Board source(2, {1, 2, 3, 4});
  EXPECT_EQ(search_swaps({3, 7, source, {2, {2, 1, 4, 3}}}).answer, 3);
  EXPECT_EQ(search_swaps({3, 7, source, {2, {1, 3, 2, 4}}}).answer, 13);
  EXPECT_EQ(search_swaps({7, 3, source, {2, {1, 3, 2, 4}}}).answer, 13);
  EXPECT_EQ(search_swaps({3, 7, source, {2, {1, 1, 1, 4}}}).answer, std::nullopt);
}

TEST(Search, PhasesAgreeWithSingleSwapsWhereBothReach) {
  for (const Index n : {1U, 2U, 3U}) {
    for (const Case& problem : gen::generate({&gen::family_named("mixed"), n, 20'000}).input) {
      ASSERT_EQ(search_phases(problem), search_swaps(problem));
    }
  }
}

TEST(Search, PhasesSeeParityAndAdmitTheirReach) {
  for (const Index n : {4U, 5U}) {
    EXPECT_EQ(solve(gen::generate({&gen::family_named("core-odd"), n}).input[0]).value_or(Solution{}).kind,
              Class::three);
    EXPECT_EQ(solve(gen::generate({&gen::family_named("core-even"), n}).input[0]).value_or(Solution{}).kind,
              Class::two);
  }
  EXPECT_EQ(solve(gen::generate({&gen::family_named("equal"), 6}).input[0]), std::nullopt);
}

}  // namespace
}  // namespace mahjong::search
