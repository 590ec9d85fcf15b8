#include "trier.hpp"

#include <cmath>

namespace mahjong::engine {

bool starts_processes(const std::vector<Program>& programs) {
  return std::ranges::any_of(programs,
                             [](const Program& program) { return program.identity.kind == Kind::process; });
}

Trier::Trier(const std::vector<Program>& programs, const std::vector<Known>& known, const Run& run,
             const FuzzOptions& options)
    : programs_(programs),
      known_(known),
      problem_(*run.problem),
      settings_(run.settings),
      options_(options),
      is_measuring_(!run.state.coverage.reached.empty()) {
  while (benches_.size() < options.jobs) benches_.emplace_back(run.problem, options.machine);
}

OrderedWorkers<Tried>::Steps Trier::steps() {
  return {[this](std::uint64_t turn, unsigned worker) {
            return start(position_of(settings_.shard, turn), benches_[worker]);
          },
          [this](std::size_t tests, std::size_t cases) {
            return screening_.is_enough({tests, cases});
          },
          [this](std::vector<Done>& jobs, unsigned worker) { screen(jobs, benches_[worker]); },
          [this](Tried tried, unsigned worker) { return finish(std::move(tried), benches_[worker]); }};
}

Trier::Done Trier::start(std::uint64_t position, Workbench& bench) {
  const double started = bench.clock->now();
  Tried tried{bench.referee->deal(position, starts_processes_)};
  const Test& test = *tried.deal.test;
  tried.load = test.size().load;
  const bool is_planned = position < planned_tests_;
  tried.deal.is_joinable &= starts_processes_;
  const bool may_be_joined = tried.deal.is_joinable && position % tuning::one_legal_in != 0;
  // A case has another place in a joined file. Whether this one is joined depends on the clock, and counts
  // must not.
  if (is_measuring_ && !may_be_joined) tried.situations = bench.referee->situations_of(test);
  for (std::size_t program = 0; program < programs_.size(); ++program) {
    const Kind kind = programs_[program].identity.kind;
    if (may_be_joined && kind == Kind::process && screens_ && !(is_planned && settings_.budget.thorough) &&
        screening_.wants(program, is_planned)) {
      tried.waiting.push_back(program);
    } else if (!run_singly(program, tried, bench) && kind == Kind::own_solver) {
      break;  // nobody is judged on a disputed test
    }
  }
  tried.seconds = bench.clock->now() - started;
  return hand_over(std::move(tried));
}

void Trier::screen(std::vector<Done>& jobs, Workbench& bench) {
  for (std::size_t program = 0; program < programs_.size(); ++program) {
    std::vector<TestPointer> tests;
    for (const Done& job : jobs) {
      if (std::ranges::count(job.result.waiting, program) > 0) tests.push_back(job.result.deal.test);
    }
    if (tests.size() < 2) continue;
    const TestPointer joined = problem_.join(tests);
    const Screening::Batch batch{tests.size(), joined->size().cases};
    const double seconds = programs_[program].start_up_seconds + screening_.seconds_for(program, batch);
    Judgement judgement{{Verdict::RE}};
    try {
      judgement =
          judge(programs_[program], *joined, bench, {std::min(seconds, programs_[program].time_limit)});
    } catch (const support::MachineFault&) {  // a legal file will meet it too, if it matters
    }
    screening_.add_joined_run(program, programs_[program].time_limit, batch, judgement);
    if (judgement.failed()) continue;
    for (Done& job : jobs) job.result.was_joined |= std::erase(job.result.waiting, program) > 0;
  }
  for (Done& job : jobs) job = hand_over(std::move(job.result));
}

Trier::Done Trier::finish(Tried tried, Workbench& bench) {
  for (const std::size_t program : std::exchange(tried.waiting, {})) run_singly(program, tried, bench);
  std::ranges::stable_sort(tried.failed, {}, &Tried::Failed::program);
  return hand_over(std::move(tried));
}

Trier::Done Trier::hand_over(Tried tried) const {
  if (!tried.waiting.empty()) {
    const std::size_t cases = tried.deal.test->size().cases;
    return {.result = std::move(tried), .is_held = true, .cases = cases};
  }
  tried.deal.test = nullptr;
  const bool is_new = std::ranges::any_of(tried.failed, [&](const Tried::Failed& one) {
    return !known_[one.program].pursued.contains(one.judgement.signature);
  });
  return {std::move(tried), is_new};
}

bool Trier::run_singly(std::size_t program, Tried& tried, Workbench& bench) {
  const auto add = [&](const TestPointer& test, const Judgement& judgement) {
    // A timeout may be the machine's, and is reported as a finding if it is not.
    if (starts_processes_ && judgement.verdict() != Verdict::TLE)
      tried.runs.push_back({program, {judgement.cpu_seconds, judgement.memory}});
    if (!judgement.failed()) return;
    tried.failed.push_back(
        {program, known_[program].pursued.contains(judgement.signature) ? nullptr : test, judgement});
  };
  const Test& test = *tried.deal.test;
  const Program& tested = programs_[program];
  Allowance allowance;
  if (known_[program].hangs) allowance.seconds = hang_limits_[program].seconds_for(tested, test.size());
  const Judgement judgement = judge(tested, test, bench, allowance);
  if (known_[program].hangs) hang_limits_[program].add(test.size(), judgement);
  add(tried.deal.test, judgement);
  if (judgement.failed()) return false;
  if (tried.deal.is_joinable && programs_[program].identity.kind == Kind::process)
    screening_.add_single_run(program, test.size().cases, judgement);
  // This depends on the clock, so its cases stay out of the counts.
  if (const TestPointer longer = lengthen_if_slow(program, tried.deal, judgement))
    add(longer, solve_and_judge(programs_[program], *longer, bench));
  return true;
}

// Large tests are dear, so most hold one case. One that takes over its share of the limit earns more.
TestPointer Trier::lengthen_if_slow(std::size_t index, const Deal& deal, const Judgement& passed) const {
  const Program& program = programs_[index];
  const double seconds = passed.cpu_seconds - program.start_up_seconds / 2;
  if (seconds <= 0 || known_[index].pursued.contains({Verdict::TLE})) return nullptr;
  const double each = seconds / static_cast<double>(deal.test->size().cases);
  if (each * (deal.is_in_opening ? tuning::slow_share_in_opening : tuning::slow_share) <= program.time_limit)
    return nullptr;
  return problem_.lengthen(
      *deal.test, static_cast<std::size_t>(std::ceil(tuning::lengthened_to * program.time_limit / each)));
}

}  // namespace mahjong::engine
