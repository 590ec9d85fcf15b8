// The times here are on paper: nothing waits.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "mahjong/boards/passes.hpp"
#include "mahjong/gen/generate.hpp"

namespace mahjong::boards {
namespace {

constexpr double too_slow = 2.5;

struct Measured {
  Input input;
  double seconds = 0;  // that it takes
  double spent = 0;    // on the whole search
};

class PaperClock final : public engine::Clock {
 public:
  explicit PaperClock(const double& spent) : spent_(spent) {}
  double now() const override { return spent_; }

 private:
  const double& spent_;
};

Measured measure(const Input& bound, const std::function<double(const Case&)>& seconds_for,
                 double budget = 1e6) {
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
  const engine::TestPointer slow =
      BoardPasses({.max_n = 100})
          .find_slow_test(*test_of(bound), "", timer, too_slow, budget, PaperClock(result.spent));
  if (slow) result.input = input_of(*slow);
  result.seconds = total(result.input);
  return result;
}

const Input& full_file() {
  static const Input file = gen::generate({&gen::family_named("shuffle"), 100, 20}).input;
  return file;
}

// One case takes `seconds` at n = 100.
auto quartic(double seconds) {
  return [=](const Case& problem) { return seconds * std::pow(problem.n() / 100.0, 4); };
}

TEST(Slowness, FindsOneCaseNearTheThresholdForAFewLimits) {
  const Measured result = measure(full_file(), quartic(40));
  EXPECT_EQ(result.input.size(), 1U);
  EXPECT_THAT(result.seconds, ::testing::AllOf(::testing::Gt(too_slow), ::testing::Lt(1.5 * too_slow)));
  EXPECT_LT(result.spent, 5 * too_slow);
}

TEST(Slowness, AimsWellPastTheThresholdWithTimeForOneLongRun) {
  const Measured result = measure(full_file(), quartic(40), 1.9 * too_slow);
  EXPECT_THAT(result.seconds, ::testing::AllOf(::testing::Gt(2 * too_slow), ::testing::Lt(3 * too_slow)));
}

TEST(Slowness, RepeatsACaseWhenNoneIsSlowEnough) {
  EXPECT_EQ(measure(full_file(), quartic(0.9)).input.size(), 4U);
}

TEST(Slowness, UsesTheInputsOwnCaseWhenNoShapeIsSlow) {
  const Case& slow = full_file()[7];
  EXPECT_EQ(measure(full_file(), [&](const Case& problem) { return problem == slow ? 1.1 : 0; }).input,
            Input(3, slow));
}

TEST(Slowness, GivesNothingThatItDidNotSeeOutlastTheLimit) {
  EXPECT_TRUE(measure(full_file(), quartic(0.1)).input.empty());
}

}  // namespace
}  // namespace mahjong::boards
