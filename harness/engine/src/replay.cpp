#include "replay.hpp"

#include <atomic>

#include "mahjong/engine/ownership.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {

void Replay::run(ShrinkGoal goal, std::function<void(const Suspect&)> triage, Sanitize sanitize) {
  goal_ = goal;
  triage_ = std::move(triage);
  sanitize_ = std::move(sanitize);
  const State& state = recorder_.run().state;
  std::vector<std::string> usable;
  for (const std::string& name : settings_.replay ? state.corpus_at_start : std::vector<std::string>{}) {
    if (!is_usable(name)) continue;
    usable.push_back(name);
    replay(name, Round::fixed);
  }
  if (!set_aside_.empty()) recorder_.add_problem(set_aside_text(set_aside_));
  for (std::size_t program = 0; program < programs_.size(); ++program) retry_passed_inputs(program);
  for (const std::string& name : usable) replay(name, Round::failing);
  for (const std::string& name : usable) {
    if (should_stop(recorder_.run())) break;
    replay(name, Round::of_others);
  }
  if (settings_.replay) replay_borrowed();
  try_own_tests();
  recorder_.end_replay(replayed_.size());
}

Replay::Round Replay::round_of(std::size_t program, const std::string& regression) const {
  const std::optional<Standing> standing =
      recorder_.history().standing(programs_[program].identity, regression);
  return !standing ? Round::of_others : standing->is_fixed ? Round::fixed : Round::failing;
}

// Checks a whole regression. Returns false if it is damaged or out of scope.
bool Replay::is_usable(const std::string& name) try {
  support::throw_if_stopped();
  Regression regression = load_regression(corpus_, name, *bench_.problem);
  if (!bench_.problem->is_in_scope(*regression.test)) {
    if (bench_.problem->definition() == nullptr) return false;
    set_aside_.push_back(corpus_.file(name, store::Part::input));
    const bool is_narrowed = !bench_.problem->definition()->whole_digest.empty();
    for (std::size_t program = 0; program < programs_.size() && !is_narrowed; ++program) {
      if (round_of(program, name) == Round::failing)
        close(regression, program, Label::withdrawn, "The problem no longer allows that input.");
    }
    return false;
  }
  // The reference that was too slow for it would only use its whole limit again.
  if (!regression.test->is_answered() && recorder_.history().has_problem_met(name)) return true;
  prove(regression, corpus_, bench_);
  if (!regression.why_stale.empty()) {
    stale_.insert(name);
    observer_.note(regression.why_stale + ", whose answer is used");
  }
  return true;
} catch (const InputError& error) {
  recorder_.add_unread_regression(error.what());
  observer_.note(recorder_.run().state.problems.back());
  return false;
}

void Replay::replay(const std::string& name, Round round) {
  support::throw_if_stopped();
  std::optional<Regression> regression;
  for (std::size_t program = 0; program < programs_.size(); ++program) {
    if (round_of(program, name) != round) continue;
    if (!regression) {
      observer_.status("replaying " + name);
      regression = load_regression(corpus_, name, *bench_.problem);
      bench_.referee->solve(*regression->test, stale_.contains(name) ? Solving::with_proof : Solving::usual);
      replayed_.insert(name);
    }
    replay(*regression, program);
  }
}

void Replay::replay(const Regression& regression, std::size_t program) {
  const std::optional<Standing> before =
      recorder_.history().standing(programs_[program].identity, regression.name);
  const bool was_failing = before && !before->is_fixed;
  Suspect suspect{{regression.test, {}}, goal_, support::printable(regression.record.id), program};
  for (unsigned runs = was_failing ? tuning::passes_to_be_fixed : 1; runs > 0; --runs) {
    const Judgement judgement = judge(programs_[program], *regression.test, bench_);
    if (judgement.verdict() != Verdict::TLE)
      recorder_.add_run(program, {judgement.cpu_seconds, judgement.memory});
    if (judgement.is_spared()) {
      recorder_.add_doubt(judgement.hint, regression.name);
      if (was_failing) close(regression, program, Label::withdrawn, judgement.hint + '.');
      return;
    }
    if (!judgement.failed()) continue;
    suspect.failure.judgement = judgement;
    // The input is minimal already if the program has failed it in this way before.
    if (before && before->signature.verdict == judgement.verdict()) suspect.goal = ShrinkGoal::as_it_is;
    return triage_(suspect);
  }
  if (was_failing) suspect.failure.judgement.signature = before->signature;
  if (!regression.test->is_answered() && sanitize_(suspect, was_failing)) return;
  if (!was_failing || !before->may_be_fixed) return;
  if (before->has_only_the_problem_changed) {
    close(regression, program, Label::withdrawn,
          "The program is the same, and the problem's settings or programs have changed.");
  } else {
    close(regression, program, Label::fixed, "");
  }
}

void Replay::close(const Regression& regression, std::size_t program, Label label,
                   const std::string& remark) {
  const Identity& identity = programs_[program].identity;
  const Standing before = recorder_.history().standing(identity, regression.name).value_or(Standing{});
  Finding finding{{nullptr, {before.signature}}, identity, label, regression.name};
  finding.source.id = support::printable(regression.record.id);
  finding.source.program = program;
  finding.remark = remark;
  recorder_.store().add(finding);
  recorder_.add_findings({finding});
}

// Borrowed regressions have no history here, so a failure on one is new, and a pass changes nothing.
void Replay::replay_borrowed() {
  if (should_stop(recorder_.run())) return;
  const auto note = [&](const std::string& text) { recorder_.add_problem(text); };
  for (const Regression& regression : borrow_regressions(corpus_, *bench_.problem, note)) {
    if (should_stop(recorder_.run())) return;
    replayed_.insert(regression.name);
    for (std::size_t program = 0; program < programs_.size(); ++program) replay(regression, program);
  }
}

// Judges the tests side by side, until one is not passed. A fork's failure is left for a fresh run.
std::vector<std::optional<Judgement>> Replay::screen(const std::vector<TestPointer>& tests) const {
  std::vector<std::optional<Judgement>> judgements(tests.size() * programs_.size());
  std::vector<std::optional<Workbench>> benches(settings_.jobs);
  std::atomic<bool> has_ended = should_stop(recorder_.run());
  support::parallel_for(tests.size(), settings_.jobs, [&](std::size_t place, unsigned worker) {
    Workbench& bench = benches[worker] ? *benches[worker] : benches[worker].emplace(bench_.problem, machine_);
    for (std::size_t program = 0; program < programs_.size() && !has_ended; ++program) try {
        solve_for(programs_[program], *tests[place], bench);
        const Execution execution = bench.run(programs_[program], *tests[place], {.may_fork = true});
        const Judgement judgement = judge(programs_[program], *tests[place], *bench.referee, execution, {});
        if (!judgement.passed()) has_ended = true;
        if (judgement.passed() || !execution.was_forked)
          judgements[place * programs_.size() + program] = judgement;
      } catch (const InputError&) {  // each error is met again in its turn, if the test is legal
        return;
      } catch (const support::OutsideFault&) {
        has_ended = true;
      }
  });
  return judgements;
}

void Replay::try_own_tests() {
  const std::vector<TestPointer> tests = bench_.problem->own_tests();
  if (tests.empty()) return;
  observer_.status("trying the problem's own tests");
  const std::vector<std::optional<Judgement>> screened = screen(tests);
  std::set<std::size_t> too_slow;  // each further test could cost these a time limit, to show the same
  for (std::size_t place = 0; place < tests.size() && !should_stop(recorder_.run()); ++place) {
    support::throw_if_stopped();
    const TestPointer& test = tests[place];
    for (std::size_t program = 0; program < programs_.size(); ++program) {
      const std::optional<Judgement>& known = screened[place * programs_.size() + program];
      if (too_slow.contains(program) || (known && known->passed())) continue;
      if (!bench_.problem->is_in_scope(*test)) break;
      const Judgement judgement = known ? *known : solve_and_judge(programs_[program], *test, bench_);
      if (judgement.cpu_seconds >= programs_[program].time_limit) too_slow.insert(program);
      if (judgement.is_spared()) recorder_.add_doubt(judgement.hint, "one of the problem's own tests");
      if (judgement.failed()) triage_({.failure = {test, judgement}, .goal = goal_, .program = program});
    }
  }
}

void Replay::retry_passed_inputs(std::size_t program) {
  for (const std::string& text : recorder_.history().passed_before_edit(programs_[program].identity)) {
    TestPointer test;
    try {
      test = bench_.problem->load(text, "an input that it passed before");
      test->origin.is_edited = true;  // most come from shrinking
    } catch (const InputError&) {
      continue;  // the history is damaged, which only makes labels start again
    }
    if (!bench_.problem->is_in_scope(*test)) continue;
    if (const Judgement judgement = solve_and_judge(programs_[program], *test, bench_); judgement.failed()) {
      triage_({.failure = {test, judgement}, .goal = goal_, .program = program, .passed_before_edit = true});
      return;  // each more could cost a time limit, to show the same
    }
    still_passed_[program].push_back(text);
  }
}

void Replay::add_passed_inputs(std::size_t program, std::vector<std::string>& inputs) {
  const auto add = [&](const std::string& text) {
    if (inputs.size() < tuning::most_passed && std::ranges::count(inputs, text) == 0) inputs.push_back(text);
  };
  const Program& tested = programs_[program];
  const double deadline = bench_.clock->now() + tuning::passed_sample_seconds;
  // Shrinking has met the smallest inputs, so the later positions come first.
  for (unsigned done = 0; done < tuning::most_passed_samples; ++done) {
    if (support::stop_requested() || (done >= tuning::least_passed_samples && bench_.clock->now() > deadline))
      break;
    constexpr std::uint64_t stride = 4;
    try {
      const TestPointer test =
          bench_.referee->test_at(stride * (tuning::most_passed_samples - 1 - done), true).test;
      if (!may_be_kept_as_passed(*test)) continue;
      const Judgement judgement = judge(tested, *test, bench_, {tested.short_time_limit(test->size())});
      if (judgement.passed()) add(test->text());
    } catch (const support::OutsideFault&) {  // the run meets it in its turn, after the finding is stored
    } catch (const support::Interrupted&) {
    }
  }
  std::ranges::for_each(still_passed_[program], add);
}

}  // namespace mahjong::engine
