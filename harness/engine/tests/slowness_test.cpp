#include "mahjong/engine/slowness.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/testing/sandbox.hpp"
#include "toy.hpp"

namespace mahjong::engine {
namespace {

// A toy's shape is its first number, and its size is its number of cases.
toy::Conduct taking(const toy::Numbers& numbers, double seconds_at_the_bound, double power) {
  const double share = static_cast<double>(numbers.size()) / toy::Doubling::longest_list;
  return {.seconds = 0.001 + seconds_at_the_bound * std::pow(share, power)};
}

Program slow_on(std::uint64_t shape, double seconds) {
  return toy::program("a", [=](const toy::Numbers& numbers) {
    return numbers[0] == shape ? taking(numbers, seconds, 2) : taking(numbers, 0.05, 1);
  });
}

class Slowness : public ::testing::Test, public testing::Sandbox {
 protected:
  Heaviest searched(const Program& program, double seconds = 30) {
    return find_heaviest(program, toy::make_problem(scope), {.seconds = seconds}, machine);
  }
  engine::Run fuzzed(const Program& program, Budget budget, FuzzOptions options = {}) {
    options.machine = machine;
    return fuzz({program}, {.scope = scope, .budget = budget, .corpus = path("corpus")}, toy::make_problem,
                options, {});
  }

  Scope scope{"doubling", 3, 7};
  std::shared_ptr<toy::FakeClock> clock = std::make_shared<toy::FakeClock>();
  toy::Conduct canary{toy::Numbers{3}};
  Machine machine{[this] { return std::make_unique<toy::FakeRunner>(*clock, canary); }, clock};
};

TEST_F(Slowness, TheSteepestShapeIsScaledToTheBoundAndItsGrowthIsMeasured) {
  const Heaviest heaviest = searched(slow_on(1700, 1.5));
  EXPECT_FALSE(heaviest.failure);
  EXPECT_EQ(heaviest.slowest.id, "1700 1024");
  EXPECT_NEAR(heaviest.slowest.seconds(), 1.5, 0.01);
  EXPECT_EQ(to_string(heaviest.slowest), "from 1700; time grows as n^2.0");
  EXPECT_LT(heaviest.inputs.size(), heaviest.shapes_tried / 3);
}

TEST_F(Slowness, ItClimbsToAShapeThatNoDrawGives) {
  const Heaviest heaviest = searched(toy::program("a", [](const toy::Numbers& numbers) {
    const double steps = static_cast<double>(numbers[0]) - 1700;
    return steps >= 0 && steps < 9 ? taking(numbers, 0.5 + 0.2 * steps, 2) : taking(numbers, 0.05, 1);
  }));
  ASSERT_TRUE(heaviest.failure);
  EXPECT_EQ(heaviest.failure->judgement.verdict(), Verdict::TLE);
  EXPECT_EQ(heaviest.failure->input->id(), "1708 1024");
}

TEST_F(Slowness, MemoryIsACostToo) {
  const Program hungry = toy::program("a", [](const toy::Numbers& numbers) {
    toy::Conduct conduct = taking(numbers, 0.05, 1);
    conduct.memory = numbers[0] == 2300 ? static_cast<double>(numbers.size()) / 1000 : 0;
    return conduct;
  });
  const State state = fuzzed(hungry, {.seconds = 30}).state;
  EXPECT_EQ(state.findings.at(0).signature().verdict, Verdict::MLE);
  EXPECT_GT(state.peaks.at(0).memory, 256U << 20U);
}

TEST_F(Slowness, OneSlowRunDoesNotMisleadIt) {
  bool is_first = true;
  const Heaviest heaviest = searched(toy::program("a", [&](const toy::Numbers& numbers) {
    if (numbers[0] == 1200 && std::exchange(is_first, false)) return toy::Conduct{.seconds = 9};
    return taking(numbers, numbers[0] == 1700 ? 0.5 : 0.05, 1);
  }));
  EXPECT_FALSE(heaviest.failure);
  EXPECT_EQ(heaviest.slowest.id, "1700 1024");
}

TEST_F(Slowness, WithNoTimeItStillRunsOneLargestInput) {
  const Heaviest heaviest = searched(slow_on(1700, 9), 0);
  ASSERT_EQ(heaviest.inputs.size(), 1U);
  EXPECT_EQ(heaviest.inputs[0].id, "1000 1024");
}

TEST_F(Slowness, AProgramThatIsSlowAtEverySizeIsNotRunAtEachOfThem) {
  unsigned runs = 0;
  const Program sluggish = toy::program("a", [&](const toy::Numbers&) {
    ++runs;
    return toy::Conduct{.seconds = 1};
  });
  const Heaviest heaviest = searched(sluggish, 1);
  EXPECT_EQ(heaviest.inputs.at(0).id, "1000 1024");
  EXPECT_EQ(runs, 3U);
}

TEST_F(Slowness, AnInterruptionKeepsWhatWasMeasured) {
  unsigned runs = 0;
  const Heaviest heaviest = searched(toy::program("a", [&](const toy::Numbers& numbers) {
    if (++runs == 12) throw support::Interrupted();
    return taking(numbers, 0.05, 1);
  }));
  EXPECT_TRUE(heaviest.is_interrupted);
  EXPECT_FALSE(heaviest.inputs.empty());
}

TEST_F(Slowness, ARunWithTimeFindsTheTimeoutAndNamesItsShape) {
  const engine::Run run = fuzzed(slow_on(1700, 20), {.seconds = 10});
  ASSERT_EQ(run.state.findings.size(), 1U);
  const Finding& finding = run.state.findings[0];
  EXPECT_EQ(finding.signature().verdict, Verdict::TLE);
  EXPECT_EQ(to_string(finding.growth.value_or(Growth{})), "from 1700; time grows as n^2.0");
  EXPECT_LT(finding.input->size().cases, 450U);
}

TEST_F(Slowness, TheSearchWaitsForTheSmallInputsOnlyWhereAnswersAreChecked) {
  const auto start_of_search = [&](unsigned schedule) {
    scope.schedule = schedule;
    const double start = clock->now();
    std::optional<double> first;
    fuzzed(toy::program("a",
                        [&](const toy::Numbers& numbers) {
                          if (numbers[0] >= 1000 && !first) first = clock->now() - start;
                          return toy::Conduct{.seconds = 0.05};
                        }),
           {.seconds = 2000});
    return first.value_or(0);
  };
  EXPECT_GE(start_of_search(5), 2000);
  EXPECT_THAT(start_of_search(6), ::testing::AllOf(::testing::Ge(60), ::testing::Lt(1000)));
}

TEST_F(Slowness, ASlowInputOfTheScheduleGivesTheSearchAStart) {
  const engine::Run run =
      fuzzed(toy::program("a",
                          [](const toy::Numbers& numbers) {
                            return toy::Conduct{
                                .seconds = numbers[0] == 70 ? 0.3 + taking(numbers, 20, 2).seconds : 0.001};
                          }),
             {.seconds = 30});
  ASSERT_EQ(run.state.findings.size(), 1U);
  EXPECT_EQ(run.state.findings[0].signature().verdict, Verdict::TLE);
}

TEST(Growth, ThePowerComesFromSizesThatAreWellApartAndIsNeverNegative) {
  Growth growth;
  for (const Timing timing : {Timing{1000, 0.01}, {4990, 0.3}, {5000, 0.25}}) add_timing(growth, timing, 0);
  EXPECT_EQ(to_string(growth), "time grows as n^2.0");
  add_timing(growth, {20'000, 0.2}, 0);
  EXPECT_EQ(to_string(growth), "time grows as n^0.0");
}

TEST_F(Slowness, MeasuringGrowthEndsWithinTheTimeForShrinking) {
  const Program slow_to_start = toy::program("a", [](const toy::Numbers& numbers) {
    return toy::Conduct{.seconds = 0.3 + taking(numbers, 20, 2).seconds};
  });
  for (const double seconds : {6, 7, 8, 9, 10}) {
    std::filesystem::remove_all(path("corpus"));
    const engine::Run run = fuzzed(slow_to_start, {.seconds = 10}, {.shrink_seconds = seconds});
    EXPECT_LE(run.state.findings.at(0).shrinking.seconds, seconds);
  }
}

TEST_F(Slowness, ARunGoesOnIfTheProblemRefusesEveryShape) {
  scope.schedule = 4;
  EXPECT_THROW(searched(slow_on(1700, 20)), ProblemFault);
  const engine::Run run = fuzzed(slow_on(1700, 20), {.seconds = 4});
  EXPECT_EQ(run.state.status, Status::complete);
  EXPECT_TRUE(run.state.slowest.empty());
}

TEST_F(Slowness, ARunWithAFixedNumberOfInputsDoesNotSearch) {
  const engine::Run run = fuzzed(slow_on(1700, 20), {.inputs = 10'000, .seconds = 10});
  EXPECT_TRUE(run.state.findings.empty());
  EXPECT_TRUE(run.state.slowest.empty());
}

TEST_F(Slowness, APassKeepsItsSlowestShapeInTheCheckpoint) {
  const engine::Run run =
      parse_checkpoint(checkpoint_text(fuzzed(slow_on(1700, 0.5), {.seconds = 10})), "", toy::make_problem);
  EXPECT_EQ(to_string(run.state.slowest.at(0)), "from 1700; time grows as n^2.0");
  EXPECT_NEAR(run.state.peaks.at(0).seconds, 0.5, 0.01);
}

}  // namespace
}  // namespace mahjong::engine
