#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <set>

#include "mahjong/boards/exhaust.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/engine/merge.hpp"
#include "mahjong/solver/fast.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::boards {
namespace {

using engine::Finding;
using engine::Label;
using engine::Program;
using engine::Run;
using engine::Settings;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Solution truth(const Case& problem) {
  thread_local solver::FastSolver fast;
  return fast.solve(problem);
}

Method without_parity() {
  return [fast = std::make_shared<solver::FastSolver>(solver::ParityStep::skip)](const Case& problem) {
    return fast->solve(problem);
  };
}

const Program correct =
    judge::function_candidate("solution", [](const Case& problem) { return truth(problem).answer; });

// One bug with two signatures, and a crash from n = 7.
const Program buggy = judge::function_candidate("solution", [](Case problem) {
  if (problem.n() >= 7 && truth(problem).kind == Class::either) throw std::out_of_range("too far");
  std::swap(problem.row_cost, problem.column_cost);
  return truth(problem).answer;
});

std::vector<std::string> described(const Run& run) {
  std::vector<std::string> lines;
  for (const Finding& finding : findings_of(run)) {
    lines.push_back(to_string(finding.signature()) + " " + finding.regression + " " + finding.source.id +
                    " " + std::to_string(finding.hits));
  }
  return lines;
}

class Fuzzing : public ::testing::Test, public testing::Sandbox {
 protected:
  using Run = engine::Run;

  Settings settings_for(const std::string& corpus, std::uint64_t inputs = 400) const {
    return {
        .scope = to_engine({.seed = 5, .limits = {.max_n = 12}}), .budget = {inputs}, .corpus = path(corpus)};
  }

  Run fuzz(std::vector<Program> programs, const Settings& settings,
           const engine::Observer& observer = {}) const {
    programs.insert(programs.begin(), own_solver());
    return engine::fuzz(programs, settings, maker, options, observer);
  }
  static Run merge(const std::vector<support::Path>& folders) {
    return engine::merge(folders, make_problem, {});
  }

  engine::ProblemMaker maker = make_problem;
  engine::FuzzOptions options{.shrink_seconds = 600};
};

TEST(Schedule, OfRelease1IsLegalStartsSmallAndSoonReachesFullSizeInEveryFamily) {
  const auto schedule = make_schedule({.schedule = 2}, false);
  std::set<const gen::Family*> at_full_size;
  std::set<Index> sizes;
  std::set<const gen::Family*> in_full_files;
  for (std::uint64_t position = 0; position <= 300; ++position) {
    const gen::Id id = schedule->id_at(position);
    EXPECT_LE(id.n, position < 40 ? 4U : 300U);
    EXPECT_LE(id.cases, 20U);
    sizes.insert(id.n);
    if (id.n == 300 && position < 200) at_full_size.insert(id.family);
    if (id.n == 300 && id.cases == 20) in_full_files.insert(id.family);
  }
  EXPECT_EQ(at_full_size.size(), 45U);
  EXPECT_EQ(*std::next(sizes.begin(), 15), 16U);
  EXPECT_THAT(in_full_files,
              ::testing::IsSupersetOf({&gen::family_named("packed"), &gen::family_named("chain")}));
}

// Checkpoints hold only a position, so these hashes never change.
TEST(Schedule, GeneratesWhatItDidWhenItWasReleased) {
  std::vector<std::string> hashes;
  for (unsigned version = 1; version <= newest_schedule; ++version) {
    const Scope narrow{9, 3, {.max_n = 40}, {&gen::family_named("lure", 1), &gen::family_named("rows", 1)}};
    std::string ids;
    for (Scope scope : {Scope{}, narrow}) {
      scope.schedule = version;
      scope.constants = {77, 5000, 1'000'003, 998'244'353};
      for (const bool in_process : {false, true}) {
        const auto schedule = make_schedule(scope, in_process);
        for (std::uint64_t position = 0; position < 5000; ++position)
          ids += to_string(schedule->id_at(position)) + '\n';
      }
    }
    hashes.push_back(support::sha256(ids).substr(0, 16));
  }
  EXPECT_THAT(hashes, ElementsAre("fb70dd73a0c1efab", "54cc8e64457ccd4a", "cdf65d0757995839",
                                  "93fbbd0c94015b0b", "a9467bc016564e04"));
}

TEST(Schedule, ShardsSplitTheInputsWithNoOverlap) {
  std::multiset<std::uint64_t> positions;
  for (unsigned index = 1; index <= 7; ++index) {
    for (std::uint64_t turn = 0; turn < engine::turns_within({index, 7}, 100); ++turn)
      positions.insert(engine::position_of({index, 7}, turn));
  }
  std::vector<std::uint64_t> all(100);
  std::iota(all.begin(), all.end(), 0U);
  EXPECT_THAT(positions, ::testing::ElementsAreArray(all));
}

TEST(Timeline, StaysShortHoweverLongTheRun) {
  engine::Timeline timeline;
  for (std::uint64_t second = 0; second < 1'000'000; ++second)
    add_moment(timeline, {static_cast<double>(second), second});
  EXPECT_THAT(timeline.size(), ::testing::AllOf(::testing::Ge(50U), ::testing::Le(241U)));
  EXPECT_LT(timeline.front().seconds, 50'000);
}

TEST_F(Fuzzing, ASolverWithoutItsParityStepIsCaughtShrunkAndStored) {
  const Settings settings = settings_for("corpus");
  maker = [](const engine::Scope& scope) {
    return problem_for(from_engine(scope), [] { return Referee(without_parity()); });
  };
  const std::vector<Finding> findings = findings_of(fuzz({correct}, settings));
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].program.name, "mahjong");
  EXPECT_EQ(to_string(findings[0].signature()), "WA: three answered as two");
  const engine::Regression stored =
      load_regression(store::Entries(settings.corpus), findings[0].regression, *problem_for());
  EXPECT_EQ(largest_n(input_of(*stored.test)), 4U);
  EXPECT_EQ(stored.test->size().cases, 1U);
}

TEST_F(Fuzzing, TheLibrarysSettingsNeedOnlyWhatDiffersFromTheContest) {
  campaign::Settings settings;
  settings.scope.bounds = {{"max-n", 3}};
  settings.budget.inputs = 50;
  settings.corpus = path("corpus");
  settings.jobs = 2;
  EXPECT_EQ(campaign::fuzz({correct}, settings).state.coverage.largest_n, 3U);
  const Finding finding = findings_of(campaign::fuzz({buggy}, settings)).at(0);
  EXPECT_THAT(report::failure_text(*finding.input, finding.judgement), HasSubstr("n = 2"));
}

TEST_F(Fuzzing, ACorrectSolverPassesWithEveryKindOfEvidence) {
  const Run run = fuzz({correct}, settings_for("corpus"));
  EXPECT_FALSE(has_failures(run));
  EXPECT_EQ(run.state.inputs, 400U);
  EXPECT_THAT(run.state.coverage.by_evidence, ::testing::Each(::testing::Gt(0U)));
  EXPECT_THAT(list(""), ElementsAre());
}

TEST_F(Fuzzing, OneBugEndsInOneFileFromEverySeed) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Settings settings = settings_for("corpus");
    settings.scope.seed = seed;
    settings.replay = false;
    EXPECT_TRUE(has_failures(fuzz({buggy}, settings)));
  }
  EXPECT_EQ(store::Entries(path("corpus")).names().size(), 1U);
}

TEST_F(Fuzzing, JobsAndShardsChangeNeitherCountsNorFindings) {
  for (const bool keep_going : {false, true}) {
    Settings settings = settings_for(keep_going ? "a" : "b");
    settings.keep_going = keep_going;
    settings.replay = false;
    const Run alone = fuzz({buggy}, settings);
    EXPECT_EQ(findings_of(alone).size(), keep_going ? 3U : 1U);
    settings.jobs = 3;
    const Run together = fuzz({buggy}, settings);
    EXPECT_EQ(together.state.coverage, alone.state.coverage);
    EXPECT_EQ(described(together), described(alone));
    if (!keep_going) continue;

    settings.corpus = path("shared");
    settings.replay = true;
    std::vector<support::Path> folders;
    for (unsigned index = 4; index >= 1; --index) {
      settings.shard = {index, 4};
      options.folder.path = folders.emplace_back(path("shard" + std::to_string(index)));
      fuzz({buggy}, settings);
    }
    const Run merged = merge(folders);
    EXPECT_EQ(merged.state.coverage, alone.state.coverage);
    EXPECT_EQ(described(merged), described(alone));
  }
}

TEST_F(Fuzzing, FindingsAreNewThenKnownThenFixed) {
  const auto label = [&](const Program& program) {
    return findings_of(fuzz({program}, settings_for("corpus"))).at(0).label;
  };
  EXPECT_EQ(label(buggy), Label::fresh);
  EXPECT_EQ(label(buggy), Label::known);
  EXPECT_EQ(label(correct), Label::fixed);
}

TEST_F(Fuzzing, AFlakyFailureIsCountedInRuns) {
  std::uint64_t calls = 0;
  const auto flaky = judge::function_candidate("flaky", [&](const Case& problem) {
    return problem.n() == 3 && problem.row_cost == 1 && problem.column_cost == 1 && ++calls % 7 < 3
               ? Answer{99}
               : truth(problem).answer;
  });
  const Finding finding = findings_of(fuzz({flaky}, settings_for("corpus"))).at(0);
  EXPECT_EQ(finding.label, Label::flaky);
  EXPECT_EQ(finding.runs, 20U);
  EXPECT_THAT(finding.failures, ::testing::AllOf(::testing::Gt(0U), ::testing::Lt(20U)));
}

// It times out when `hangs` says so, and counts the times that this would have cost a whole limit.
Program sleeper(const std::function<bool(const Input&)>& hangs, std::atomic<int>& full_waits) {
  Program program = engine::function_program("sleeper", engine::Kind::function, nullptr);
  program.start_up_seconds = 0.05;
  program.body = [hangs, &full_waits, limit = program.time_limit](const engine::Test& test,
                                                                  const engine::Allowance& allowance) {
    engine::Execution execution{{}, opened(test).right_answers()};
    if (hangs(input_of(test))) {
      execution.outcome.ending = process::Ending::too_slow;
      full_waits += allowance.seconds.value_or(limit) >= limit ? 1 : 0;
    }
    return execution;
  };
  return program;
}

TEST_F(Fuzzing, AHangCostsFewFullTimeLimitsEvenWhenKeptGoing) {
  std::atomic<int> full_waits = 0;
  const Program hangs = sleeper([](const Input& input) { return largest_n(input) >= 5; }, full_waits);
  Settings settings = settings_for("corpus");
  settings.keep_going = true;
  const Finding finding = findings_of(fuzz({hangs}, settings)).at(0);
  EXPECT_EQ(finding.input->size().scale, 5U);
  EXPECT_GT(finding.hits, 100U);
  EXPECT_LE(full_waits, 16) << "one for each band of sizes, and ever rarer checks";
}

TEST_F(Fuzzing, ATimeoutThatDoesNotRecurAccusesNobody) {
  int runs = 0;
  std::atomic<int> full_waits = 0;
  const Run run =
      fuzz({sleeper([&](const Input&) { return ++runs == 50; }, full_waits)}, settings_for("corpus"));
  EXPECT_FALSE(has_failures(run));
  EXPECT_EQ(run.state.unconfirmed_timeouts, 1U);
}

TEST_F(Fuzzing, AnInterruptedRunResumesWithNoGap) {
  Settings settings = settings_for("whole");
  settings.keep_going = true;
  const Run whole = fuzz({buggy}, settings);
  settings.corpus = path("pieces");
  options.folder.path = path("out");
  options.folder.resume = true;
  engine::Observer interrupter;
  interrupter.status = [](const std::string& status) {
    support::set_stop_requested(support::stop_requested() || status.starts_with("shrinking RE"));
  };
  const Run first = fuzz({buggy}, settings, interrupter);
  support::set_stop_requested(false);
  EXPECT_EQ(first.state.status, engine::Status::interrupted);
  EXPECT_FALSE(findings_of(first).back().shrinking.finished);
  const Run resumed = fuzz({buggy}, settings);
  EXPECT_EQ(resumed.state.coverage, whole.state.coverage);
  EXPECT_EQ(described(resumed), described(whole));

  settings.scope.seed = 6;
  EXPECT_THAT([&] { fuzz({buggy}, settings); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("--seed is 6, not 5")));
  const std::string text = read("out/checkpoint.json");
  EXPECT_EQ(checkpoint_text(engine::parse_checkpoint(text, "c", make_problem)), text);
}

TEST_F(Fuzzing, ACheckpointOfFormatOneGoesOnWithItsOwnInputs) {
  Settings settings = settings_for("corpus");
  settings.scope = to_engine({.seed = 3, .limits = {.max_n = 8}});
  options.folder.path = path("old");
  options.folder.resume = true;
  std::filesystem::copy(MAHJONG_SOURCE_DIR "/harness/problems/mahjong/tests/checkpoint-format-1",
                        path("old"));
  const Run resumed = fuzz({}, settings);
  // What the release that wrote it counts in one go.
  EXPECT_EQ(resumed.state.coverage.cases(), 7411U);
  EXPECT_THAT(resumed.state.coverage.by_evidence, ElementsAre(5114U, 314U, 1983U));
  EXPECT_EQ(resumed.settings.scope.schedule, 1U);

  options.folder.path = path("new");
  EXPECT_NE(fuzz({}, settings).state.coverage, resumed.state.coverage);
  const std::vector<support::Path> both{path("old"), path("new")};
  EXPECT_THAT([&] { merge(both); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("generate different inputs")));
}

TEST(Exhaust, CountsASliceOfThreeByThreeAndCatchesAFault) {
  const ExhaustResult slice = exhaust(own_solver(), {.n = 3, .sample = 12, .seed = 1, .jobs = 2}, {});
  EXPECT_FALSE(slice.failure.has_value());
  EXPECT_EQ(slice.pairs[0], 12U);
  EXPECT_GE(std::accumulate(slice.pairs.begin(), slice.pairs.end(), std::uint64_t{0}), 12U * 362'880 / 16);
  EXPECT_TRUE(exhaust(buggy, {.n = 2}, {}).failure.has_value());
}

}  // namespace
}  // namespace mahjong::boards
