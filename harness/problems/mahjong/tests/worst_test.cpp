#include "mahjong/boards/worst.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "mahjong/gen/generate.hpp"
#include "mahjong/support/stop.hpp"
#include "worst/edits.hpp"

namespace mahjong::boards {
namespace {

// Each run takes a second.
struct Meter final : engine::Clock {
  double now() const override { return runs; }

  WorstResult search(double seconds, const std::function<engine::Judgement(const Test&)>& judge) {
    const Probe probe = [&](Test& test) {
      ++runs;
      EXPECT_TRUE(is_within(test.input(), limits));
      return judge(test);
    };
    return find_worst(probe, {limits, 1, seconds, returns_if_interrupted}, *this);
  }

  Limits limits{.max_cases = 3, .max_n = 8};
  double runs = 0;
  bool returns_if_interrupted = false;
};

bool is_of(const Test& test, std::string_view family) {
  return test.id().starts_with(std::string(family) + '.');
}

engine::Judgement using_up(double seconds, std::uint64_t memory) {
  return {.cpu_seconds = seconds, .memory = memory};
}

TEST(Worst, FindsTheFamilyAndAxisForEachMeasureAtFullSize) {
  const WorstResult result = Meter().search(1000, [](const boards::Test& test) {
    const bool is_sorted = test.id().find("colours-sorted") != std::string::npos;
    return using_up(is_of(test, "chain") ? (is_sorted ? 3 : 2) : 1, is_of(test, "rotated") ? 200 : 100);
  });
  EXPECT_EQ(result.shapes_tried, result.shapes);
  EXPECT_EQ(to_string(heaviest(result.files, Measure::time, 1).at(0).id)
                .rfind("chain.v1.n8.t3.s1.colours-sorted", 0),
            0U);
  EXPECT_EQ(heaviest(result.files, Measure::memory, 1).at(0).id.family->name, "rotated");
}

TEST(Worst, ClimbsAboveEveryFamily) {
  const WorstResult result = Meter().search(5000, [](const boards::Test& test) {
    const Case& problem = test.input().front();
    double seconds = 1;
    for (Index row = 0; row < problem.n(); ++row)
      seconds *= problem.target[{row, row}] > problem.target[{row, (row + 1) % problem.n()}] &&
                         problem.source[{row, row}] % 2 == 0
                     ? 2
                     : 1;
    return using_up(seconds, 1);
  });
  const std::vector<HeavyFile> files = heaviest(result.files, Measure::time, 2);
  EXPECT_GT(files.at(0).edits, 0U);
  EXPECT_GT(files[0].used.seconds, files.at(1).used.seconds);
  EXPECT_EQ(test_of(files[0])->input().size(), 3U);
}

TEST(Worst, IsNotMisledByOneSlowRun) {
  Meter meter;
  const WorstResult result = meter.search(1000, [&](const boards::Test& test) {
    return using_up(meter.runs <= 4 ? 9 : is_of(test, "chain") ? 2 : 1, 1);
  });
  EXPECT_EQ(heaviest(result.files, Measure::time, 1).at(0).used.seconds, 2);
}

TEST(Worst, GivesAFullFileAndSaysWhatIsLeftWhenTimeIsShort) {
  const WorstResult result = Meter().search(1, [](const boards::Test&) { return using_up(1, 1); });
  EXPECT_EQ(result.shapes_tried, 1U);
  EXPECT_GT(result.shapes, 1U);
  EXPECT_EQ(result.files.at(0).id.cases, 3U);
}

TEST(Worst, EndsAtAFailure) {
  const WorstResult result = Meter().search(1000, [](const boards::Test& test) {
    return is_of(test, "lure") ? engine::Judgement{{engine::Verdict::MLE}} : using_up(1, 1);
  });
  EXPECT_EQ(result.failure.value_or(engine::Failure{}).judgement.verdict(), engine::Verdict::MLE);
}

// The time depends on the boards alone, and some edits raise it.
double seconds_for(const boards::Test& test) {
  double seconds = 0;
  for (const Case& problem : test.input()) {
    double product = 1;
    for (std::size_t cell = 0; cell + 1 < problem.source.tiles.size(); cell += 2)
      product *= (problem.source.tiles[cell] > problem.source.tiles[cell + 1]) == (cell % 6 == 0) ? 2 : 1;
    seconds += product;
  }
  return seconds;
}

TEST(Worst, KeepsTheHeaviestSoFarWhereverItIsInterrupted) {
  constexpr double seconds = 200;
  Meter whole;
  const WorstResult at_the_end =
      whole.search(seconds, [](const boards::Test& test) { return using_up(seconds_for(test), 1); });
  double kept = 0;
  bool has_kept_an_edit = false;
  for (int last = 1; last <= whole.runs; ++last) {
    Meter meter;
    meter.returns_if_interrupted = true;
    double least = kept;
    const WorstResult result = meter.search(seconds, [&](const boards::Test& test) {
      if (meter.runs == last) throw support::Interrupted();
      const bool may_be_unconfirmed = test.id().empty() && test.input().size() == 1;
      if (!may_be_unconfirmed) least = std::max(least, seconds_for(test));
      return using_up(seconds_for(test), 1);
    });
    ASSERT_TRUE(result.is_interrupted);
    ASSERT_EQ(result.shapes, at_the_end.shapes);
    ASSERT_LT(result.shapes_tried, static_cast<std::size_t>(last));
    kept = 0;
    for (const HeavyFile& file : result.files) {
      ASSERT_EQ(file.used.seconds, seconds_for(*test_of(file))) << last;
      kept = std::max(kept, file.used.seconds);
      has_kept_an_edit = has_kept_an_edit || (file.edits > 0 && file.id.cases == 1);
    }
    ASSERT_GE(kept, least) << last;
  }
  EXPECT_TRUE(has_kept_an_edit);
}

TEST(Worst, PassesAnInterruptionOnByDefault) {
  const auto interrupted = [](const boards::Test&) -> engine::Judgement { throw support::Interrupted(); };
  EXPECT_THROW(find_worst(interrupted, {Meter().limits, 1, 60}, Meter()), support::Interrupted);
}

RC_GTEST_PROP(Edits, KeepACaseLegal, (std::uint64_t seed)) {
  const Index n = *rc::gen::inRange(1U, 7U);
  const Case problem = gen::generate({&gen::family_named("mixed"), n, 1, seed}).input.front();
  gen::Random random(seed);
  const Case result = edited(problem, random);
  RC_ASSERT(result.n() == n);
  RC_ASSERT(is_within({result}, contest_limits));
}

}  // namespace
}  // namespace mahjong::boards
