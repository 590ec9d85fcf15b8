#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/engine/merge.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/testing/sandbox.hpp"
#include "toy.hpp"

namespace mahjong::engine {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using toy::Conduct;
using toy::Numbers;

constexpr double for_ever = 1e9;

std::uint64_t largest(const Numbers& numbers) { return *std::max_element(numbers.begin(), numbers.end()); }

const Program correct = toy::program("a", [](const Numbers&) { return Conduct{}; });

// Too low from 33, and a crash from 77.
const Program buggy = toy::program("a", [](const Numbers& numbers) {
  if (largest(numbers) >= 77) return Conduct{.status = 1};
  return largest(numbers) >= 33 ? Conduct{numbers} : Conduct{};
});

// "WA: too low on 33 [new]"
std::vector<std::string> described(const engine::Run& run) {
  std::vector<std::string> lines;
  for (const Finding& finding : findings_of(run.state)) {
    std::string numbers = finding.input ? finding.input->text() : "";
    std::replace(numbers.begin(), numbers.end(), '\n', ' ');
    lines.push_back(to_string(finding.signature()) + " on " + numbers + '[' +
                    std::string(name_of(finding.label)) + ']');
  }
  return lines;
}

class Engine : public ::testing::Test, public testing::Sandbox {
 protected:
  Engine() {
    settings.corpus = path("corpus");
    options.machine = {[this] { return std::make_unique<toy::FakeRunner>(*clock, canary); }, clock};
  }
  ~Engine() override { support::set_stop_requested(false); }

  engine::Run fuzzed(const Program& program, const Observer& observer = {}) {
    return fuzz({program}, settings, toy::make_problem, options, observer);
  }

  std::shared_ptr<toy::FakeClock> clock = std::make_shared<toy::FakeClock>();
  Conduct canary{Numbers{3}};
  Settings settings{.scope = {"doubling", 1, 7}, .budget = {.inputs = 100}};
  FuzzOptions options;
};

TEST_F(Engine, AFailureIsConfirmedMinimisedAndRecorded) {
  const engine::Run run = fuzzed(buggy);
  ASSERT_THAT(described(run), ElementsAre("WA: too low on 33 [new]"));
  const Finding& finding = run.state.findings.front();
  EXPECT_EQ(finding.source.id, "40 2");
  EXPECT_EQ(finding.runs, tuning::quick_reruns.steady);
  EXPECT_EQ(run.state.inputs, 4U);
  EXPECT_EQ(read("corpus/regressions/" + finding.regression + ".ans"), "66\n");
  EXPECT_THAT(described(fuzzed(buggy)), ElementsAre("WA: too low on 33 [known]"));
  EXPECT_THAT(described(fuzzed(correct)), ElementsAre("WA: too low on [fixed]"));
}

class EngineThatJoins : public Engine {
 protected:
  EngineThatJoins() {
    settings.scope.schedule = 2;
    settings.budget = {.seconds = for_ever};
    settings.replay = false;
  }

  // Only a run with no --runs joins tests, so this one is ended by a crash on its 2,001st.
  engine::Run fuzzed_to_the_end(std::vector<Program> programs) {
    programs.push_back(toy::program("end", [](const Numbers& numbers) {
      return Conduct{.seconds = 0, .status = largest(numbers) >= 2002};
    }));
    programs.back().identity.kind = Kind::function;
    options.shrink_seconds = 0;
    return fuzz(programs, settings, toy::make_problem, options);
  }

  // Starting it takes 50 ms.
  Program counted(const std::function<Conduct(const Numbers&)>& conduct) {
    return toy::program("a", [this, conduct](const Numbers& numbers) {
      ++(numbers.size() > 2 ? long_runs : legal_runs);
      Conduct done = conduct(numbers);
      done.seconds += 0.05;
      return done;
    });
  }

  std::atomic<unsigned> legal_runs = 0;
  std::atomic<unsigned> long_runs = 0;
};

TEST_F(EngineThatJoins, FewRunsClearManyTestsAndMostAreStillLegal) {
  const engine::Run run = fuzzed_to_the_end({counted([](const Numbers&) { return Conduct{}; })});
  EXPECT_EQ(run.state.inputs, 2001U);
  EXPECT_GE(run.state.joined_inputs + legal_runs, 2001U);
  EXPECT_LT(legal_runs + long_runs, 100U);
  EXPECT_GT(legal_runs, long_runs);
}

TEST_F(EngineThatJoins, JoiningPaysEvenIfSomeTestsTakeLongerThanStarting) {
  Program uneven = counted([](const Numbers& numbers) {
    return Conduct{.seconds = 0.12 * static_cast<double>(std::ranges::count_if(
                                         numbers, [](std::uint64_t number) { return number % 2 == 1; }))};
  });
  uneven.time_limit = 10;
  EXPECT_GT(fuzzed_to_the_end({uneven}).state.joined_inputs, 1800U);
  EXPECT_GT(long_runs, 2000 * 0.06 / tuning::longest_joined_seconds / 1.5) << "each must be short";
}

TEST_F(EngineThatJoins, AProgramThatCannotTakeLongFilesGetsLegalOnesAndIsNotAccused) {
  for (const Conduct& on_long_files :
       {Conduct{.status = 1}, Conduct{Numbers{1}}, Conduct{.seconds = for_ever}}) {
    legal_runs = long_runs = 0;
    const engine::Run run = fuzzed_to_the_end(
        {counted([&](const Numbers& numbers) { return numbers.size() > 2 ? on_long_files : Conduct{}; })});
    EXPECT_EQ(std::ranges::count(run.state.findings, "a", [](const Finding& it) { return it.program.name; }),
              0);
    EXPECT_GE(legal_runs, 2001U);
    EXPECT_LE(long_runs, 5U);
  }
}

TEST_F(EngineThatJoins, FindingsAndCountsAreThoseOfLegalFiles) {
  const Program rare = counted([](const Numbers& numbers) {
    return std::ranges::any_of(numbers, [](std::uint64_t number) { return number % 700 == 0; })
               ? Conduct{numbers}
               : Conduct{};
  });
  const auto summary = [&](bool joins, unsigned jobs) {
    settings.corpus = path("corpus" + std::to_string(jobs));
    options.joins = joins;
    settings.jobs = jobs;
    const engine::Run run = fuzz({correct, rare}, settings, toy::make_problem, options);
    EXPECT_EQ(run.state.joined_inputs > 0, joins);
    std::filesystem::remove_all(settings.corpus);
    return std::tuple(described(run), run.state.findings.back().source.id, run.state.hits,
                      run.state.coverage);
  };
  const auto plain = summary(false, 1);
  EXPECT_EQ(std::get<1>(plain), "700 2");
  EXPECT_EQ(summary(true, 1), plain);
  EXPECT_EQ(summary(true, 4), plain);
}

TEST_F(EngineThatJoins, ACountOfInputsFindsWhatOnlyAFilesFirstCaseShows) {
  settings.budget = {.inputs = 2000};
  const engine::Run run = fuzzed(
      counted([](const Numbers& numbers) { return numbers.front() == 701 ? Conduct{numbers} : Conduct{}; }));
  EXPECT_THAT(described(run), ElementsAre("WA: too low on 701 [new]"));
  EXPECT_EQ(run.state.joined_inputs, 0U);
}

TEST_F(Engine, ATimeoutIsNamedBeforeItIsShrunkAndAKnownOneIsNotShrunkAgain) {
  std::vector<std::pair<std::string, double>> notes;
  const Observer observer{.note = [&](const std::string& note) { notes.emplace_back(note, clock->now()); }};
  const Program slow = toy::program(
      "a", [](const Numbers& numbers) { return Conduct{.seconds = largest(numbers) >= 33 ? 3.0 : 0.001}; });
  fuzzed(slow, observer);
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_THAT(notes.front().first, HasSubstr("TLE in a on 40 2; shrinking"));
  EXPECT_LT(notes.front().second, 4.1);
  EXPECT_LT(clock->now() - notes.front().second, tuning::shrink_seconds);
  const Finding known = fuzzed(slow, observer).state.findings.at(0);
  EXPECT_EQ(std::tuple(known.label, known.shrinking.runs, notes.size()), std::tuple(Label::known, 0U, 1U));
}

TEST_F(Engine, AFailureThatIsSlowToShrinkIsToldWithTheBestSoFar) {
  std::vector<std::pair<std::string, double>> notes;
  const Observer observer{.note = [&](const std::string& note) { notes.emplace_back(note, clock->now()); }};
  const Program slow = toy::program(
      "a", [](const Numbers& numbers) { return Conduct{.seconds = 0.5, .status = largest(numbers) >= 33}; });
  fuzzed(slow, observer);
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_THAT(notes.front().first, ContainsRegex("RE in a on 40 2; .* The best so far has 3[4-9] in 1"));
  EXPECT_GT(clock->now() - notes.front().second, 1);
}

TEST_F(Engine, ACanaryThatEscapesIsAFaultAndNothingElseIsRun) {
  canary = {};
  options.folder.path = path("out");
  const Program never_run = toy::program("a", [](const Numbers&) {
    ADD_FAILURE();
    return Conduct{};
  });
  EXPECT_THAT(
      [&] { fuzzed(never_run); },
      ThrowsMessage<std::runtime_error>(HasSubstr("canary was not caught as it should be (it got AC)")));
  const engine::Run saved = parse_checkpoint(read("out/checkpoint.json"), "c", toy::make_problem);
  EXPECT_EQ(saved.state.status, Status::fault);
  EXPECT_THAT(saved.state.problems, ElementsAre(HasSubstr("canary")));
}

TEST_F(Engine, ATestThatIsNearlyTooSlowIsLengthenedButNotCounted) {
  options.shrink_seconds = 1000;
  const engine::Run run = fuzzed(toy::program("a", [](const Numbers& numbers) {
    return Conduct{.seconds = 0.3 * static_cast<double>(numbers.size())};
  }));
  ASSERT_EQ(run.state.findings.size(), 1U);
  const Finding& finding = run.state.findings.front();
  EXPECT_EQ(finding.source.id,
            "60 21");  // not in the opening, where five such cases would have to be too slow
  EXPECT_EQ(finding.signature().verdict, Verdict::TLE);
  EXPECT_EQ(run.state.coverage.cases(), 12U);
}

TEST_F(Engine, ASlowResultKeepsAMarginOverTheLimit) {
  options.shrink_seconds = 1e5;
  const Program slow = toy::program("a", [](const Numbers& numbers) {
    return Conduct{.seconds = static_cast<double>(largest(numbers) * largest(numbers)) / 1250};
  });
  EXPECT_THAT(described(fuzzed(slow)),
              ElementsAre("TLE on 56 [new]"));  // 51 is over the limit, and 56 is 25% over
}

TEST_F(Engine, AMemoryFailureIsShrunkUntilItIsJustOverItsMargin) {
  const Program hog = toy::program("a", [](const Numbers& numbers) {
    return Conduct{.memory = static_cast<double>(largest(numbers)) / 61};
  });
  EXPECT_THAT(described(fuzzed(hog)),
              ElementsAre("MLE on 65 [new]"));  // 62 is over the limit, and 65 is 5% over
}

TEST_F(Engine, AHangCostsFewWholeTimeLimits) {
  settings.keep_going = true;
  settings.budget.inputs = 200;
  const engine::Run run = fuzzed(toy::program(
      "a", [](const Numbers& numbers) { return Conduct{.seconds = largest(numbers) >= 7 ? for_ever : 0}; }));
  EXPECT_THAT(described(run), ElementsAre("TLE on 7 [new]"));
  EXPECT_EQ(findings_of(run.state).at(0).hits, 200U);
  EXPECT_LT(clock->now(), 200 * 2 / 5);
}

TEST_F(Engine, ATimeoutThatDoesNotRecurAccusesNobodyAndHidesNothing) {
  int runs = 0;
  const engine::Run stalled = fuzzed(
      toy::program("a", [&](const Numbers&) { return Conduct{.seconds = ++runs == 9 ? for_ever : 0}; }));
  EXPECT_THAT(described(stalled), ElementsAre());
  EXPECT_EQ(stalled.state.unconfirmed_timeouts, 1U);

  runs = 0;
  settings.keep_going = true;
  const Program wrong_then_hanging = toy::program("a", [&](const Numbers& numbers) {
    return Conduct{numbers, ++runs == 1 || largest(numbers) >= 15 ? for_ever : 0};
  });
  EXPECT_THAT(described(fuzzed(wrong_then_hanging)),
              ElementsAre("WA: too low on 1 [new]", "TLE on 15 [new]"));
}

TEST_F(Engine, OutsideARunATimeoutMustRecurToo) {
  const auto slow_for = [](int slow_runs) {
    return toy::program("a", [slow_runs](const Numbers&) mutable {
      return Conduct{.seconds = slow_runs-- > 0 ? for_ever : 0};
    });
  };
  Workbench bench(toy::make_problem({}), options.machine);
  EXPECT_EQ(judge_confirmed(slow_for(1), *toy::generated(1, 1), bench).verdict(), Verdict::AC);
  EXPECT_EQ(judge_confirmed(slow_for(2), *toy::generated(1, 1), bench).verdict(), Verdict::TLE);
}

TEST_F(Engine, AHangDoesNotMakeTimeoutsOfRunsWithinTheLimit) {
  settings.keep_going = true;
  const engine::Run run = fuzzed(toy::program("a", [](const Numbers& numbers) {
    if (largest(numbers) <= 10) return Conduct{.seconds = for_ever};
    return largest(numbers) >= 33 ? Conduct{numbers, 1.5} : Conduct{.seconds = 1.5};
  }));
  const std::vector<Finding> findings = findings_of(run.state);
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(std::pair(findings[0].signature().verdict, findings[0].hits), std::pair(Verdict::TLE, 10UL));
  EXPECT_EQ(std::pair(findings[1].signature().verdict, findings[1].hits), std::pair(Verdict::WA, 70UL));
}

TEST(Signatures, OnlyAnotherAssertionOrExceptionIsAnotherCause) {
  const auto differ = [](const char* a, const char* b) {
    return have_different_causes({Verdict::RE, a}, {Verdict::RE, b});
  };
  EXPECT_TRUE(differ("SIGABRT: assertion `n < 20` at a.cpp:8", "SIGABRT: assertion `n > 2` at a.cpp:8"));
  EXPECT_FALSE(differ("exit status 1: KeyError at a.py:8", "exit status 1: KeyError at a.py:19"));
  EXPECT_FALSE(differ("a.cpp:8", "a.cpp:19"));
  EXPECT_FALSE(differ("SIGABRT", "SIGABRT: std::out_of_range")) << "an older record names no cause";
}

TEST_F(Engine, AFlakyFailureIsCountedAndStillMinimised) {
  int calls = 0;
  const engine::Run run = fuzzed(toy::program("a", [&](const Numbers& numbers) {
    return largest(numbers) >= 33 && ++calls % 4 == 0 ? Conduct{numbers} : Conduct{};
  }));
  ASSERT_THAT(described(run), ElementsAre("WA: too low on 33 [flaky]"));
  EXPECT_EQ(run.state.findings.front().failures, tuning::quick_reruns.flaky / 4);
}

TEST_F(Engine, MinimisingStopsAtItsBudgetWithTheBestSoFar) {
  options.shrink_seconds = 0.0055;  // a third is kept for confirming the result
  const Finding finding = fuzzed(buggy).state.findings.at(0);
  EXPECT_FALSE(finding.shrinking.finished);
  EXPECT_EQ(finding.shrinking.runs, 4U);
  EXPECT_EQ(finding.input->text(), "36\n");
}

TEST_F(Engine, AFaultOfTheMachineWhileMinimisingLosesNoFinding) {
  const Program program = toy::program("a", [](const Numbers& numbers) {
    if (numbers == Numbers{35}) throw support::MachineFault("the stack is too small");
    return largest(numbers) >= 33 ? Conduct{numbers} : Conduct{};
  });
  std::vector<std::string> notes;
  EXPECT_THAT(described(fuzzed(program, {.note = [&](const std::string& note) { notes.push_back(note); }})),
              ElementsAre("WA: too low on 36 [new]"));
  EXPECT_THAT(notes, ElementsAre(HasSubstr("the stack is too small")));
}

TEST_F(Engine, TheReplayDoesNotUseUpTheTimeForNewTests) {
  fuzzed(buggy);
  settings.budget = {.seconds = 1};
  const double start = clock->now();
  const engine::Run run = fuzzed(toy::program(
      "a", [](const Numbers& numbers) { return Conduct{.seconds = numbers.size() == 1 ? 1.5 : 1e-5}; }));
  EXPECT_GE(run.state.replay_seconds, tuning::passes_to_be_fixed * 1.5);
  EXPECT_GE(clock->now() - start, run.state.replay_seconds + 1 - 1e-6);
}

TEST_F(Engine, JobsAndShardsChangeNeitherCountsNorFindings) {
  settings.keep_going = true;
  settings.budget.inputs = 20'000;
  settings.corpus = path("alone");
  const engine::Run alone = fuzzed(buggy);
  ASSERT_THAT(described(alone), ElementsAre("WA: too low on 33 [new]", "RE: exit status 1 on 77 [new]"));
  settings.jobs = 4;
  options.shrink_seconds = for_ever;
  settings.corpus = path("shared");
  std::vector<support::Path> folders;
  for (unsigned index = 1; index <= 3; ++index) {
    settings.shard = {index, 3};
    options.folder.path = folders.emplace_back(path(std::to_string(index)));
    fuzzed(buggy);
  }
  const engine::Run merged = merge(folders, toy::make_problem);
  EXPECT_EQ(described(merged), described(alone));
  EXPECT_EQ(merged.state.coverage, alone.state.coverage);
  EXPECT_EQ(merged.state.hits, alone.state.hits);
}

TEST_F(Engine, AFaultOfTheProblemWhileShrinkingLosesNoFinding) {
  static_assert(!std::is_base_of_v<support::MachineFault, ProblemFault>);
  const Program beside_a_crashing_reference = toy::program("a", [](const Numbers& numbers) {
    if (numbers.size() == 1 && numbers.front() < 40) throw ProblemFault("the reference has crashed");
    return Conduct{.status = numbers.front() >= 50 || numbers.size() == 1 ? 1 : 0};
  });
  EXPECT_THAT(described(fuzzed(beside_a_crashing_reference)), ElementsAre("RE: exit status 1 on 40 [new]"));
}

TEST_F(Engine, AStopKeepsTheBestSoFarAndAResumeFinishesIt) {
  settings.keep_going = true;
  options.folder = {path("out"), true};
  const Observer stopper{.status = [](const std::string& status) {
    if (status.starts_with("shrinking RE: exit status 1: 79 in 1,")) support::set_stop_requested(true);
  }};
  const engine::Run stopped = fuzzed(buggy, stopper);
  EXPECT_EQ(stopped.state.status, Status::interrupted);
  EXPECT_THAT(described(stopped), ElementsAre("WA: too low on 33 [new]", "RE: exit status 1 on 78 [new]"));
  support::set_stop_requested(false);
  const engine::Run resumed = fuzzed(buggy);
  EXPECT_THAT(described(resumed), ElementsAre("WA: too low on 33 [new]", "RE: exit status 1 on 77 [new]"));
  EXPECT_EQ(resumed.state.coverage.cases(), 200U);

  const std::string text = read("out/checkpoint.json");
  EXPECT_EQ(checkpoint_text(parse_checkpoint(text, "c", toy::make_problem)), text);
  EXPECT_THAT(text, HasSubstr(R"("label":"new")"));
  settings.scope.bounds = {{"max-n", 5}};
  EXPECT_THAT([&] { fuzzed(buggy); }, ThrowsMessage<InputError>(HasSubstr("cannot resume")));
}

TEST_F(Engine, AnErrorOnAWorkerEndsTheRunAndBlamesNobody) {
  settings.jobs = 3;
  const Program unlucky = toy::program("a", [](const Numbers& numbers) {
    if (largest(numbers) == 90) throw std::runtime_error("the disk is full");
    return Conduct{};
  });
  EXPECT_THAT([&] { fuzzed(unlucky); }, ThrowsMessage<std::runtime_error>(HasSubstr("disk is full")));
  EXPECT_THAT(list(""), ElementsAre());
}

}  // namespace
}  // namespace mahjong::engine
