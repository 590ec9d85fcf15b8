#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "mahjong/check/check.hpp"
#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/solver/fast.hpp"

namespace mahjong::solver {
namespace {

// One solver for all tests, so that state left over from any case would show.
Solution solve(const Case& problem) {
  static FastSolver fast;
  return fast.solve(problem);
}

bool everyone_agrees(const Case& problem) {
  const Solution solution = solve(problem);
  const Proof proof = prove(problem);
  return solution == solve_by_two_sat(problem) && solution.answer == proof.certificate.answer &&
         !check::find_flaw(problem, proof.certificate) &&
         (problem.n() > search::phase_search_reach || search::solve(problem) == solution);
}

Case generated_case(Index largest_n = 14) {
  const Index n = *rc::gen::inRange(1U, largest_n + 1);
  return gen::generate({&gen::family_named("mixed"), n, 1, *rc::gen::arbitrary<std::uint64_t>()}).input[0];
}

TEST(Solver, IsRightOnEveryCaseUpToTwoByTwo) {
  for (const Index n : {1U, 2U}) {
    for (const Board& source : gen::source_patterns(n)) {
      const auto check = [&](const Board& target) {
        for (const auto& [row_cost, column_cost] : {std::pair{3U, 7U}, {7U, 3U}, {0U, 5U}, {0U, 0U}}) {
          EXPECT_TRUE(everyone_agrees({row_cost, column_cost, source, target}));
        }
      };
      gen::for_each_reachable_target(source, check);
      gen::for_each_unreachable_target(source, check);
    }
  }
}

RC_GTEST_PROP(Solver, EqualsTheOracle, ()) {
  RC_ASSERT(everyone_agrees(generated_case(search::phase_search_reach)));
}

TEST(Solver, IsCertifiedOnEveryFamilySmallAndAtFullSize) {
  for (const gen::Family* family : gen::families()) {
    for (const auto& [n, cases] : {std::pair{4U, 100U}, {7U, 30U}, {12U, 20U}, {300U, 1U}}) {
      const gen::Id id{family, n, cases, 2};
      for (const Case& problem : gen::generate(id).input)
        ASSERT_TRUE(everyone_agrees(problem)) << to_string(id);
    }
  }
}

TEST(Solver, TakesTheWidestLimits) {
  // Boards from n = 725 need the wider cell, and such colours need renaming.
  for (const auto& [name, n] :
       {std::pair{"crowded", 724U}, {"core-odd-long", 726U}, {"chain", 726U}, {"unreachable-counts", 50U}}) {
    const gen::Generated file = gen::generate({.family = &gen::family_named(name),
                                               .n = n,
                                               .colours = gen::Colours::sparse,
                                               .costs = gen::Costs::limit,
                                               .max_colour = widest_limits.max_colour,
                                               .max_cost = widest_limits.max_cost});
    EXPECT_EQ(solve(file.input[0]).kind, file.origins[0].planted) << name;
  }
  EXPECT_EQ(solve({1, 1, {2, {0, 0, 1, 2}}, {2, {0, 0, 0, 2}}}).kind, Class::unreachable);
  EXPECT_EQ(solve({1, 1, {2, {0, 0, 1, 2}}, {2, {0, 0, 2, 1}}}).kind, Class::rows);
}

TEST(Solver, WithoutItsParityStepFailsFromFourByFour) {
  FastSolver faulty(ParityStep::skip);
  for (const Case& problem : gen::generate({&gen::family_named("mixed"), 3, 5000}).input)
    ASSERT_EQ(faulty.solve(problem), solve(problem));
  EXPECT_EQ(faulty.solve(gen::generate({&gen::family_named("core-odd"), 4}).input[0]).kind, Class::two);
}

RC_GTEST_PROP(Answer, SurvivesRenamingColours, (std::uint32_t offset)) {
  const Case problem = generated_case();
  Case renamed = problem;
  for (Board* board : {&renamed.source, &renamed.target}) {
    for (Colour& colour : board->tiles)
      colour = (colour * 2'654'435'761U + offset) % (1U << 29U);  // one to one
  }
  RC_ASSERT(solve(renamed) == solve(problem));
}

RC_GTEST_PROP(Answer, SurvivesPermutingTheLinesOfBothBoards, (std::uint64_t seed)) {
  const Case problem = generated_case();
  gen::Random random(seed);
  const std::vector<Index> rows = random.permutation(problem.n());
  const std::vector<Index> columns = random.permutation(problem.n());
  Case permuted = problem;
  for (Index row = 0; row < problem.n(); ++row) {
    for (Index column = 0; column < problem.n(); ++column) {
      permuted.source[{row, column}] = problem.source[{rows[row], columns[column]}];
      permuted.target[{row, column}] = problem.target[{rows[row], columns[column]}];
    }
  }
  RC_ASSERT(solve(permuted) == solve(problem));
}

RC_GTEST_PROP(Answer, SurvivesSwappingSourceWithTarget, ()) {
  const Case problem = generated_case();
  RC_ASSERT(solve({problem.row_cost, problem.column_cost, problem.target, problem.source}) == solve(problem));
}

RC_GTEST_PROP(Answer, SurvivesTransposingWithCostsSwapped, ()) {
  const Case problem = generated_case();
  RC_ASSERT(solve(transposed(problem)).answer == solve(problem).answer);
}

}  // namespace
}  // namespace mahjong::solver
