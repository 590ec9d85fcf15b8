#include "explorer.hpp"

#include <cmath>

#include "mahjong/support/stop.hpp"

namespace mahjong::engine {

Explorer::Explorer(const std::vector<Program>& programs, const std::vector<Known>& known, const Run& run,
                   const FuzzOptions& options)
    : programs_(programs),
      known_(known),
      problem_(*run.problem),
      settings_(run.settings),
      joins_(options.joins && !run.settings.budget.inputs),
      is_measuring_(!run.state.coverage.reached.empty()) {
  while (benches_.size() < settings_.jobs) {
    const Workbench& bench = benches_.emplace_back(run.problem, options.machine);
    if (settings_.budget.thorough || settings_.budget.inputs) bench.referee->wait_for_answers();
  }
}

Explorer::Done Explorer::start(std::uint64_t turn, unsigned worker) {
  Workbench& bench = benches_[worker];
  const std::uint64_t position = position_of(settings_.shard, turn);
  const double started = bench.clock->now();
  PositionResult result;
  try {
    const support::ThreadStop when_late([&] { return is_late_.load(); });
    result.scheduled = bench.referee->test_at(position, starts_processes_);
  } catch (const support::Interrupted&) {
    support::throw_if_stopped();
    return {{.scheduled = {}, .is_given_up = true}};
  }
  const Test& test = *result.scheduled.test;
  result.load = test.size().load;
  const bool is_planned = position < planned_tests_;
  result.scheduled.is_joinable &= starts_processes_;
  const bool may_be_joined = result.scheduled.is_joinable && position % tuning::one_legal_in != 0;
  // A case has another place in a joined file. Whether this one is joined depends on the clock, and counts
  // must not.
  if (is_measuring_ && !may_be_joined) result.situations = bench.referee->situations_of(test);
  for (std::size_t program = 0; program < programs_.size(); ++program) {
    const Kind kind = programs_[program].identity.kind;
    if (may_be_joined && kind == Kind::process && joins_ && !(is_planned && settings_.budget.thorough) &&
        joining_.wants(program, is_planned)) {
      result.waiting.push_back(program);
    } else if (!run_singly(program, result, bench) && kind == Kind::own_solver) {
      break;  // nobody is judged on a disputed test
    }
  }
  result.scheduled.is_compared = test.is_answered() && result.scheduled.tally.spared == 0;
  if (is_for_sanitizers(position, test)) result.id_to_sanitize = test.id();
  result.seconds = bench.clock->now() - started;
  return hand_over(std::move(result));
}

// The choice goes by position, so that it does not depend on when the sanitized build is ready.
bool Explorer::is_for_sanitizers(std::uint64_t position, const Test& test) const {
  if (!problem_.legend().may_lack_answers) return false;
  if (position < planned_tests_ && position + tuning::sanitized_at_bounds >= planned_tests_) return true;
  return !test.is_answered() && (position < planned_tests_ + tuning::sanitized_after_plan ||
                                 position % tuning::one_sanitized_in == 0);
}

void Explorer::run_joined(std::vector<Done>& jobs, unsigned worker) {
  for (std::size_t program = 0; program < programs_.size(); ++program) {
    std::vector<TestPointer> tests;
    for (const Done& job : jobs) {
      if (std::ranges::count(job.result.waiting, program) > 0) tests.push_back(job.result.scheduled.test);
    }
    if (tests.size() < 2) continue;
    const TestPointer joined = problem_.join(tests);
    const Joining::Batch batch{tests.size(), joined->size().cases};
    const double seconds = programs_[program].start_up_seconds + joining_.seconds_for(program, batch);
    Judgement judgement{{Verdict::RE}};
    try {
      judgement = judge(programs_[program], *joined, benches_[worker],
                        {std::min(seconds, programs_[program].time_limit)});
    } catch (const support::OutsideFault&) {  // a legal file will meet it too, if it matters
    }
    joining_.add_joined_run(program, programs_[program].time_limit, batch, judgement);
    if (judgement.failed()) continue;
    for (Done& job : jobs) job.result.was_joined |= std::erase(job.result.waiting, program) > 0;
  }
  for (Done& job : jobs) job = hand_over(std::move(job.result));
}

Explorer::Done Explorer::finish(PositionResult result, unsigned worker) {
  for (const std::size_t program : std::exchange(result.waiting, {}))
    run_singly(program, result, benches_[worker]);
  std::ranges::stable_sort(result.failed, {}, &PositionResult::Failed::program);
  return hand_over(std::move(result));
}

Explorer::Done Explorer::hand_over(PositionResult result) const {
  if (!result.waiting.empty()) {
    const std::size_t cases = result.scheduled.test->size().cases;
    return {.result = std::move(result), .is_waiting = true, .cases = cases};
  }
  result.scheduled.test = nullptr;
  const bool is_new = std::ranges::any_of(result.failed, [&](const PositionResult::Failed& one) {
    return !known_[one.program].triaged.contains(one.judgement.signature);
  });
  return {std::move(result), is_new};
}

bool Explorer::run_singly(std::size_t program, PositionResult& result, Workbench& bench) {
  const auto is_new = [&](const Judgement& failure) {
    return !known_[program].triaged.contains(failure.signature);
  };
  const auto add = [&](const TestPointer& test, const Judgement& judgement) {
    const bool is_far = judgement.cpu_seconds < tuning::far_from_limit * programs_[program].time_limit;
    // A timeout may be the machine's, and is reported as a finding if it is not.
    if (starts_processes_ && judgement.verdict() != Verdict::TLE)
      result.runs.push_back({program, {judgement.cpu_seconds, judgement.memory}, is_far ? "" : test->id()});
    if (judgement.is_spared()) {
      result.scheduled.tally.doubts.emplace(judgement.hint, test->id());
      result.scheduled.tally.spared = 1;
    }
    if (judgement.failed()) result.failed.push_back({program, is_new(judgement) ? test : nullptr, judgement});
  };
  const Test& test = *result.scheduled.test;
  const Program& tested = programs_[program];
  Allowance allowance{.may_fork = !must_start_afresh_[program]};
  if (known_[program].hangs) allowance.seconds = hang_limits_[program].seconds_for(tested, test.size());
  const Execution execution = bench.run(tested, test, allowance);
  Judgement judgement = judge(tested, test, *bench.referee, execution, allowance);
  // A failure that only a fork shows is the fork's or a flaky one. Fresh runs alone can tell which.
  if (execution.was_forked && judgement.failed() && is_new(judgement)) {
    judgement = judge(tested, test, bench, {allowance.seconds});
    if (!judgement.failed()) must_start_afresh_[program] = true;
  }
  if (known_[program].hangs) hang_limits_[program].add(test.size(), judgement);
  add(result.scheduled.test, judgement);
  if (judgement.failed()) return false;
  if (result.scheduled.is_joinable && tested.is_process())
    joining_.add_single_run(program, test.size().cases, judgement);
  // This depends on the clock, so its cases stay out of the counts.
  if (const TestPointer longer = lengthen_if_slow(program, result.scheduled, judgement))
    add(longer, solve_and_judge(tested, *longer, bench));
  return true;
}

// Large tests are costly, so most hold one case. This adds cases to one that overruns its share of the limit.
TestPointer Explorer::lengthen_if_slow(std::size_t index, const Scheduled& scheduled,
                                       const Judgement& passed) const {
  const Program& program = programs_[index];
  const double seconds = passed.cpu_seconds - program.start_up_seconds / 2;
  if (seconds <= 0 || known_[index].triaged.contains({Verdict::TLE})) return nullptr;
  const double each = seconds / static_cast<double>(scheduled.test->size().cases);
  if (each * (scheduled.is_early ? tuning::slow_share_if_early : tuning::slow_share) <= program.time_limit)
    return nullptr;
  return problem_.lengthen(*scheduled.test, static_cast<std::size_t>(std::ceil(tuning::lengthened_to *
                                                                               program.time_limit / each)));
}

}  // namespace mahjong::engine
