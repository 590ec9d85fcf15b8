// The times here are on paper: nothing waits.
#include "mahjong/engine/slowness.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "mahjong/boards/problem.hpp"

namespace mahjong::boards {
namespace {

constexpr double too_slow = 2.5;

struct Measured {
  Input input;
  double seconds = 0;  // that it takes
  double spent = 0;    // on the whole search
};

Measured measure(const std::function<double(const Case&)>& seconds_for, double budget = 1e6) {
  const auto total = [&](const Input& input) {
    double seconds = 0.001;
    for (const Case& problem : input) seconds += seconds_for(problem);
    return seconds;
  };
  Measured result;
  const engine::Timer timer = [&](const engine::TestPointer& test, double patience) {
    const Input& input = input_of(*test);
    result.spent += std::min(total(input), patience);
    return total(input) > patience ? std::nullopt : std::optional(total(input));
  };
  const engine::ProblemPointer problem = problem_for({.limits = {.max_n = 100}});
  const std::string full_file = problem->heavy_inputs()->drawn(1, 0);
  const engine::TestPointer slow =
      measure_growth(*problem, full_file, *problem->generate(full_file), timer, too_slow, [&] {
        return budget - result.spent;
      }).second;
  if (slow) result.input = input_of(*slow);
  result.seconds = total(result.input);
  return result;
}

// One case takes `seconds` at n = 100.
auto quartic(double seconds) {
  return [=](const Case& problem) { return seconds * std::pow(problem.n() / 100.0, 4); };
}

TEST(Slowness, FindsOneCaseNearTheThresholdForAFewLimits) {
  const Measured result = measure(quartic(40));
  EXPECT_EQ(result.input.size(), 1U);
  EXPECT_THAT(result.seconds, ::testing::AllOf(::testing::Gt(too_slow), ::testing::Lt(1.5 * too_slow)));
  EXPECT_LT(result.spent, 5 * too_slow);
}

TEST(Slowness, AimsWellPastTheThresholdWithTimeForOneLongRun) {
  const Measured result = measure(quartic(40), 1.9 * too_slow);
  EXPECT_THAT(result.seconds, ::testing::AllOf(::testing::Gt(2 * too_slow), ::testing::Lt(3 * too_slow)));
}

TEST(Slowness, RepeatsACaseWhenNoneIsSlowEnough) { EXPECT_EQ(measure(quartic(0.9)).input.size(), 4U); }

TEST(Slowness, GivesNothingThatItDidNotSeeOutlastTheLimit) {
  EXPECT_TRUE(measure(quartic(0.1)).input.empty());
}

}  // namespace
}  // namespace mahjong::boards
