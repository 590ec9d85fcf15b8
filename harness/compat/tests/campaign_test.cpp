#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <set>

#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/campaign/exhaust.hpp"
#include "mahjong/campaign/fuzz.hpp"
#include "mahjong/campaign/merge.hpp"
#include "mahjong/campaign/regressions.hpp"
#include "mahjong/solver/fast.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::campaign {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Solution truth(const Case& problem) {
  thread_local solver::FastSolver fast;
  return fast.solve(problem);
}

judge::Method without_parity() {
  return [fast = std::make_shared<solver::FastSolver>(solver::ParityStep::skip)](const Case& problem) {
    return fast->solve(problem);
  };
}

const judge::CandidatePointer correct =
    judge::function_candidate("solution", [](const Case& problem) { return truth(problem).answer; });

// One bug with two signatures, and a crash from n = 7.
const judge::CandidatePointer buggy = judge::function_candidate("solution", [](Case problem) {
  if (problem.n() >= 7 && truth(problem).kind == Class::either) throw std::out_of_range("too far");
  std::swap(problem.row_cost, problem.column_cost);
  return truth(problem).answer;
});

std::vector<std::string> described(const Run& run) {
  std::vector<std::string> lines;
  for (const Finding& finding : findings_of(run)) {
    lines.push_back(finding.judgement.signature + " " + finding.regression + " " + finding.id + " " +
                    std::to_string(finding.hits));
  }
  return lines;
}

class Fuzzing : public ::testing::Test, public testing::Sandbox {
 protected:
  using Run = campaign::Run;

  Settings settings_for(const std::string& corpus, std::uint64_t inputs = 400) const {
    Settings settings;
    settings.scope.seed = 5;
    settings.scope.limits.max_n = 12;
    settings.budget.inputs = inputs;
    settings.shrink_seconds = 600;
    settings.corpus = path(corpus);
    return settings;
  }
};

TEST(Schedule, OfRelease1IsLegalStartsSmallAndSoonReachesFullSizeInEveryFamily) {
  const Schedule schedule({.schedule = 2}, false);
  std::set<const gen::Family*> at_full_size;
  std::set<Index> sizes;
  std::set<const gen::Family*> in_full_files;
  for (std::uint64_t position = 0; position <= 300; ++position) {
    const gen::Id id = schedule.id_at(position);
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
TEST(Schedule, DealsWhatItDidWhenItWasReleased) {
  std::vector<std::string> hashes;
  for (unsigned version = 1; version <= newest_schedule; ++version) {
    const Scope narrow{9, 3, {.max_n = 40}, {&gen::family_named("lure", 1), &gen::family_named("rows", 1)}};
    std::string ids;
    for (Scope scope : {Scope{}, narrow}) {
      scope.schedule = version;
      scope.constants = {77, 5000, 1'000'003, 998'244'353};
      for (const bool in_process : {false, true}) {
        const Schedule schedule(scope, in_process);
        for (std::uint64_t position = 0; position < 5000; ++position)
          ids += to_string(schedule.id_at(position)) + '\n';
      }
    }
    hashes.push_back(support::sha256(ids).substr(0, 16));
  }
  EXPECT_THAT(hashes, ElementsAre("fb70dd73a0c1efab", "54cc8e64457ccd4a", "cdf65d0757995839"));
}

TEST(Schedule, ShardsSplitTheInputsWithNoOverlap) {
  std::multiset<std::uint64_t> positions;
  for (unsigned index = 1; index <= 7; ++index) {
    for (std::uint64_t turn = 0; turn < turns_within({index, 7}, 100); ++turn)
      positions.insert(position_of({index, 7}, turn));
  }
  std::vector<std::uint64_t> all(100);
  std::iota(all.begin(), all.end(), 0U);
  EXPECT_THAT(positions, ::testing::ElementsAreArray(all));
}

TEST(Timeline, StaysShortHoweverLongTheRun) {
  std::vector<Moment> timeline;
  for (std::uint64_t second = 0; second < 1'000'000; ++second)
    record(timeline, {static_cast<double>(second), second});
  EXPECT_THAT(timeline.size(), ::testing::AllOf(::testing::Ge(50U), ::testing::Le(241U)));
  EXPECT_LT(timeline.front().seconds, 50'000);
}

TEST_F(Fuzzing, ASolverWithoutItsParityStepIsCaughtShrunkAndStored) {
  Settings settings = settings_for("corpus");
  settings.make_fast = without_parity;
  const std::vector<Finding> findings = findings_of(fuzz({correct}, settings));
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].program.name, "mahjong");
  EXPECT_EQ(findings[0].judgement.signature, "WA: three answered as two");
  const store::Regression stored = load_checked(store::Corpus(settings.corpus), findings[0].regression);
  EXPECT_EQ(largest_n(stored.input), 4U);
  EXPECT_EQ(stored.input.size(), 1U);
}

TEST_F(Fuzzing, ACorrectSolverPassesWithEveryKindOfEvidence) {
  const Run run = fuzz({correct}, settings_for("corpus"));
  EXPECT_FALSE(has_failures(run));
  EXPECT_EQ(run.inputs, 400U);
  EXPECT_THAT(run.coverage.by_evidence, ::testing::Each(::testing::Gt(0U)));
  EXPECT_THAT(list(""), ElementsAre());
}

TEST_F(Fuzzing, OneBugEndsInOneFileFromEverySeed) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Settings settings = settings_for("corpus");
    settings.scope.seed = seed;
    settings.replay = false;
    EXPECT_TRUE(has_failures(fuzz({buggy}, settings)));
  }
  EXPECT_EQ(store::Corpus(path("corpus")).names().size(), 1U);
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
    EXPECT_EQ(together.coverage, alone.coverage);
    EXPECT_EQ(described(together), described(alone));
    if (!keep_going) continue;

    settings.corpus = path("shared");
    settings.replay = true;
    std::vector<support::Path> folders;
    for (unsigned index = 4; index >= 1; --index) {
      settings.shard = {index, 4};
      settings.out = folders.emplace_back(path("shard" + std::to_string(index)));
      fuzz({buggy}, settings);
    }
    const Run merged = merge(folders);
    EXPECT_EQ(merged.coverage, alone.coverage);
    EXPECT_EQ(described(merged), described(alone));
  }
}

TEST_F(Fuzzing, FindingsAreNewThenKnownThenFixed) {
  const auto label = [&](const judge::CandidatePointer& program) {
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
  EXPECT_EQ(finding.reruns, 20U);
  EXPECT_THAT(finding.failures, ::testing::AllOf(::testing::Gt(0U), ::testing::Lt(20U)));
}

// Times out when `hangs` says so, and adds up the time that this would have taken.
class Sleeper final : public judge::Candidate {
 public:
  explicit Sleeper(std::function<bool(const Input&)> hangs) : hangs_(std::move(hangs)) {}
  judge::Identity identity() const override { return {"sleeper", "sleeper", "", ""}; }
  double start_up_seconds() const override { return 0.05; }
  judge::Attempt attempt(const judge::Trial& trial, judge::Workbench& /*bench*/,
                         const judge::Allowance& allowance) const override {
    judge::Attempt attempt;
    attempt.answers = trial.answers();
    if (hangs_(trial.input)) {
      attempt.outcome.ending = process::Ending::too_slow;
      full_waits += allowance.seconds.value_or(time_limit()) >= time_limit() ? 1 : 0;
    }
    return attempt;
  }

  mutable std::atomic<int> full_waits = 0;

 private:
  std::function<bool(const Input&)> hangs_;
};

TEST_F(Fuzzing, AHangCostsFewFullTimeLimitsEvenWhenKeptGoing) {
  const auto sleeper = std::make_shared<Sleeper>([](const Input& input) { return largest_n(input) >= 5; });
  Settings settings = settings_for("corpus");
  settings.keep_going = true;
  const Finding finding = findings_of(fuzz({sleeper}, settings)).at(0);
  EXPECT_EQ(largest_n(*finding.input), 5U);
  EXPECT_GT(finding.hits, 100U);
  EXPECT_LE(sleeper->full_waits, 16) << "one for each band of sizes, and ever rarer checks";
}

TEST_F(Fuzzing, ATimeoutThatDoesNotRecurAccusesNobody) {
  int runs = 0;
  const Run run =
      fuzz({std::make_shared<Sleeper>([&](const Input&) { return ++runs == 50; })}, settings_for("corpus"));
  EXPECT_FALSE(has_failures(run));
  EXPECT_EQ(run.unconfirmed_timeouts, 1U);
}

TEST_F(Fuzzing, AnInterruptedRunResumesWithNoGap) {
  Settings settings = settings_for("whole");
  settings.keep_going = true;
  const Run whole = fuzz({buggy}, settings);
  settings.corpus = path("pieces");
  settings.out = path("out");
  settings.resume = true;
  Observer interrupter;
  interrupter.status = [](const std::string& status) {
    support::set_stop_requested(support::stop_requested() || status.starts_with("shrinking RE"));
  };
  const Run first = fuzz({buggy}, settings, interrupter);
  support::set_stop_requested(false);
  EXPECT_EQ(first.status, Status::interrupted);
  EXPECT_FALSE(findings_of(first).back().fully_shrunk);
  const Run resumed = fuzz({buggy}, settings);
  EXPECT_EQ(resumed.coverage, whole.coverage);
  EXPECT_EQ(described(resumed), described(whole));

  settings.scope.seed = 6;
  EXPECT_THAT([&] { fuzz({buggy}, settings); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("--seed is 6, not 5")));
  const std::string text = read("out/checkpoint.json");
  EXPECT_EQ(checkpoint_text(parse_checkpoint(text, "c")), text);
}

TEST_F(Fuzzing, ACheckpointOfFormatOneGoesOnWithItsOwnInputs) {
  Settings settings = settings_for("corpus");
  settings.scope = {.seed = 3, .limits = {.max_n = 8}, .families = {}};
  settings.out = path("old");
  settings.resume = true;
  std::filesystem::copy(MAHJONG_SOURCE_DIR "/harness/compat/tests/checkpoint-format-1", path("old"));
  const Run resumed = fuzz({}, settings);
  // What the release that wrote it counts in one go.
  EXPECT_EQ(resumed.coverage.cases(), 7411U);
  EXPECT_THAT(resumed.coverage.by_evidence, ElementsAre(5114U, 314U, 1983U));
  EXPECT_EQ(load_run(path("old")).value_or(Run{}).scope.schedule, 1U);

  settings.out = path("new");
  EXPECT_NE(fuzz({}, settings).coverage, resumed.coverage);
  const std::vector<support::Path> both{path("old"), path("new")};
  EXPECT_THAT([&] { merge(both); }, ::testing::ThrowsMessage<InputError>(HasSubstr("deal different inputs")));
}

TEST(Exhaust, CountsASliceOfThreeByThreeAndCatchesAFault) {
  const Exhausted slice = exhaust(*judge::own_solver(), {.n = 3, .sample = 12, .seed = 1, .jobs = 2});
  EXPECT_FALSE(slice.failure.has_value());
  EXPECT_EQ(slice.pairs[0], 12U);
  EXPECT_GE(std::accumulate(slice.pairs.begin(), slice.pairs.end(), std::uint64_t{0}), 12U * 362'880 / 16);
  EXPECT_TRUE(exhaust(*buggy, {.n = 2, .sample = {}}).failure.has_value());
}

}  // namespace
}  // namespace mahjong::campaign
