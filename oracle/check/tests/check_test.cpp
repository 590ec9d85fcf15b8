#include "mahjong/check/check.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/solver/editorial.hpp"

namespace mahjong::check {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;

Case any_case(const char* family, Index n) {
  return gen::generate({&gen::family_named(family), n, 1, *rc::gen::arbitrary<std::uint64_t>()}).input[0];
}

Case any_case() { return any_case("mixed", *rc::gen::element(2U, 3U, 4U, 5U, 9U)); }

// Adds a first phase that undoes itself.
Certificate padded_to_three_phases(const Case& problem) {
  Certificate certificate = solver::prove(problem).certificate;
  const Line first = certificate.plan.front().within;
  certificate.plan.insert(certificate.plan.begin(), {other(first), {{0, 0, 1}, {0, 0, 1}}});
  certificate.answer =
      certificate.answer.value_or(0) + (first == Line::row ? problem.column_cost : problem.row_cost);
  return certificate;
}

RC_GTEST_PROP(Checker, RejectsAHigherOrLowerClaim, ()) {
  const Case problem = any_case();
  Certificate certificate = solver::prove(problem).certificate;
  RC_ASSERT(!find_flaw(problem, certificate));
  const Answer truth = certificate.answer;
  std::vector<Answer> claims{truth.value_or(0) + 1, truth.value_or(0) - 1};
  for (const Class kind : all_classes) claims.push_back(cost_of(kind, problem));
  for (const Answer& claim : claims) {
    certificate.answer = claim;
    RC_ASSERT(find_flaw(problem, certificate).has_value() == (claim != truth));
  }
}

RC_GTEST_PROP(Checker, RejectsADroppedSwapUnlessThePlanStillWorks, ()) {
  const Case problem = any_case();
  Certificate certificate = solver::prove(problem).certificate;
  RC_PRE(!certificate.plan.empty());
  std::vector<Swap>& swaps =
      certificate.plan[*rc::gen::inRange<std::size_t>(0, certificate.plan.size())].swaps;
  swaps.erase(swaps.begin() + *rc::gen::inRange<std::ptrdiff_t>(0, std::ssize(swaps)));
  Board board = problem.source;
  for (const Phase& phase : certificate.plan) apply(phase, board);
  RC_ASSERT(find_flaw(problem, certificate).has_value() == (board != problem.target));
}

RC_GTEST_PROP(Checker, NeedsEveryRefutationOfThreePhases, ()) {
  const Case problem = any_case(*rc::gen::element("three", "core-odd", "chain-broken"), 6);
  const Certificate whole = solver::prove(problem).certificate;
  RC_ASSERT(whole.refutations.size() == 5U);
  for (std::ptrdiff_t dropped = 1; dropped < 5; ++dropped) {  // any refutation shows that the boards differ
    Certificate certificate = whole;
    certificate.refutations.erase(certificate.refutations.begin() + dropped);
    RC_ASSERT(find_flaw(problem, certificate).has_value());
  }
}

RC_GTEST_PROP(Checker, RejectsAnAlteredChain, ()) {
  const Case problem = any_case(*rc::gen::element("core-odd-long", "chain-broken"), 8);
  Certificate certificate = solver::prove(problem).certificate;
  const auto found = std::find_if(
      certificate.refutations.begin(), certificate.refutations.end(),
      [](const Refutation& refutation) { return std::holds_alternative<Contradiction>(refutation); });
  RC_PRE(found != certificate.refutations.end());
  std::vector<Link>& chain = std::get<Contradiction>(*found).chains[*rc::gen::element(0U, 1U)];
  Link& link = chain[*rc::gen::inRange<std::size_t>(0, chain.size())];
  const std::vector<std::function<void()>> alterations{[&] { link.cell.row += problem.n(); },
                                                       [&] { link.colour = 0; }, [&] { chain.pop_back(); },
                                                       [&] { chain.erase(chain.begin()); }};
  alterations[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, alterations.size()))]();
  RC_ASSERT(find_flaw(problem, certificate).has_value());
}

RC_GTEST_PROP(Checker, RejectsTheCertificateOfACaseWithAnotherAnswer, ()) {
  Case problem = any_case("mixed", *rc::gen::element(2U, 3U, 4U));
  const Certificate certificate = solver::prove(problem).certificate;
  std::swap(problem.target.tiles[0],
            problem.target.tiles[*rc::gen::inRange<std::size_t>(1, problem.target.tiles.size())]);
  if (*rc::gen::arbitrary<bool>()) problem = any_case();
  RC_PRE(solver::solve_by_two_sat(problem).answer != certificate.answer);
  RC_ASSERT(find_flaw(problem, certificate).has_value());
}

// Two phases work here, so every refutation of them is false, however it is put together.
TEST(Checker, NoForgedRefutationOfTwoPhasesPasses) {
  gen::Random random(1);
  for (const Case& problem :
       gen::generate(
           {.family = &gen::family_named("two-both"), .n = 3, .cases = 60, .twins = gen::Twins::all})
           .input) {
    ASSERT_EQ(search::search_swaps(problem).kind, Class::two);
    const Certificate honest = solver::prove(problem).certificate;
    const auto any_link = [&] {
      return Link{{random.below(3), random.below(3)}, random.pick(problem.source.tiles)};
    };
    for (int attempt = 0; attempt < 1000; ++attempt) {
      const Line first = random.one_in(2) ? Line::row : Line::column;
      Contradiction chains{first, any_link().colour, {}};
      for (std::vector<Link>& chain : chains.chains)
        std::generate_n(std::back_inserter(chain), random.between(0, 2), any_link);
      Certificate forged = honest;
      forged.refutations.emplace_back(chains);
      ASSERT_THAT(find_flaw(problem, forged), Optional(HasSubstr("is not true")));
      forged.refutations.back() = Clash{first, any_link().cell, {any_link().colour, any_link().colour}};
      ASSERT_THAT(find_flaw(problem, forged), Optional(HasSubstr("is not true")));
    }
  }
}

TEST(Checker, RejectsAPlanThatWorksButIsNotLeast) {
  const Case problem = gen::generate({&gen::family_named("two"), 4}).input[0];
  EXPECT_THAT(find_flaw(problem, padded_to_three_phases(problem)), Optional(HasSubstr("nothing rules out")));
}

TEST(Checker, RejectsTheDearerOrderOfThreePhases) {
  Case problem{3, 7, {2, {1, 2, 3, 4}}, {2, {1, 3, 2, 4}}};
  Certificate certificate = solver::prove(problem).certificate;
  std::swap(problem.row_cost, problem.column_cost);
  certificate.answer = 17;
  EXPECT_THAT(find_flaw(problem, certificate), Optional(HasSubstr("nothing rules out 3 phases")));
}

TEST(Checker, RejectsSwapsOffTheBoard) {
  const Case problem{1, 1, {2, {1, 2, 3, 4}}, {2, {2, 1, 3, 4}}};
  EXPECT_THAT(find_flaw(problem, {1, {{Line::row, {{0, 0, 2}}}}, {}}), Optional(HasSubstr("outside")));
}

}  // namespace
}  // namespace mahjong::check
