#include "mahjong/engine/confirm.hpp"

#include <fmt/format.h>

#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::engine {

Failure rerun(const Program& program, const TestPointer& test, const Judgement& like, Workbench& bench,
              const Observer& observer) {
  observer.status(fmt::format("confirming {} of {}", to_string(like.signature), program.identity.name));
  const tuning::Reruns reruns = like.verdict() == Verdict::TLE                 ? tuning::timeout_reruns
                                : like.wall_seconds > tuning::slow_run_seconds ? tuning::slow_reruns
                                                                               : tuning::quick_reruns;
  solve_for(program, *test, bench);
  bench.referee->require_repeatable(*test);
  Failure seen{test, {}, 0, 0};
  while (seen.runs < (seen.is_flaky() ? reruns.flaky : reruns.steady)) {
    Execution execution = bench.run(program, *test, {.records = true});
    Judgement judgement = judge(program, *test, *bench.referee, execution, {});
    ++seen.runs;
    const bool alike = judgement.verdict() == like.verdict();
    if (seen.failures == 0 || judgement.signature == like.signature) {
      const bool has_output = judgement.verdict() == Verdict::WA && program.is_process();
      std::string& shown = execution.dialogue.empty() ? execution.outcome.output : execution.transcript;
      const bool is_kept = has_output || !execution.dialogue.empty();
      seen.output = is_kept ? std::make_shared<const std::string>(std::move(shown)) : nullptr;
      seen.judgement = std::move(judgement);
    }
    seen.failures += alike ? 1 : 0;
  }
  return seen;
}

std::optional<Failure> confirm(const Program& program, Failure failure, Workbench& bench,
                               const Observer& observer) {
  const bool is_timeout = failure.judgement.verdict() == Verdict::TLE;
  solve_for(program, *failure.input, bench);
  bench.referee->require_repeatable(*failure.input);  // so that a stop request cannot leave it in doubt
  try {
    Failure again = rerun(program, failure.input, failure.judgement, bench, observer);
    if (again.failures > 0) return again;
    if (is_timeout && !again.judgement.failed()) return std::nullopt;
    if (is_timeout) return confirm(program, {failure.input, again.judgement}, bench, observer);
    failure.runs += again.runs;  // a wrong answer or a crash did happen, however rarely
  } catch (const support::Interrupted&) {
    if (is_timeout) throw;
  }
  return failure;
}

Judgement judge_confirmed(const Program& program, const Test& test, Workbench& bench) {
  Judgement judgement = judge(program, test, bench, {.records = true});
  if (judgement.verdict() == Verdict::TLE) judgement = judge(program, test, bench, {.records = true});
  if (judgement.failed()) bench.referee->require_repeatable(test);
  return judgement;
}

}  // namespace mahjong::engine
