#include "mahjong/engine/confirm.hpp"

#include <fmt/format.h>

#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::engine {
namespace {

Judgement again_if_timeout(Judgement first, const Program& program, const Test& test, Workbench& bench) {
  if (first.verdict() == Verdict::TLE) first = judge(program, test, bench);
  return first;
}

}  // namespace

Failure rerun(const Program& program, const TestPointer& test, const Judgement& like, Workbench& bench,
              const Observer& observer) {
  observer.status(fmt::format("confirming {} of {}", to_string(like.signature), program.identity.name));
  const tuning::Reruns reruns = like.verdict() == Verdict::TLE                 ? tuning::timeout_reruns
                                : like.wall_seconds > tuning::slow_run_seconds ? tuning::slow_reruns
                                                                               : tuning::quick_reruns;
  Failure seen{test, {}, 0, 0};
  while (seen.runs < (seen.is_flaky() ? reruns.flaky : reruns.steady)) {
    Judgement judgement = solve_and_judge(program, *test, bench);
    ++seen.runs;
    const bool alike = judgement.verdict() == like.verdict();
    if (seen.failures == 0 || judgement.signature == like.signature) seen.judgement = std::move(judgement);
    seen.failures += alike ? 1 : 0;
  }
  return seen;
}

std::optional<Failure> confirm(const Program& program, Failure failure, Workbench& bench,
                               const Observer& observer) {
  const bool is_timeout = failure.judgement.verdict() == Verdict::TLE;
  try {
    Failure again = rerun(program, failure.test, failure.judgement, bench, observer);
    if (again.failures > 0) return again;
    if (is_timeout && !again.judgement.failed()) return std::nullopt;
    if (is_timeout) return confirm(program, {failure.test, again.judgement}, bench, observer);
    failure.runs += again.runs;  // a wrong answer or a crash did happen, however rarely
  } catch (const support::Interrupted&) {
    if (is_timeout) throw;
  }
  return failure;
}

Judgement judge_confirmed(const Program& program, const Test& test, Workbench& bench) {
  return again_if_timeout(judge(program, test, bench), program, test, bench);
}

std::vector<Judgement> judge_confirmed(const std::vector<Program>& programs, const Test& test,
                                       std::vector<Workbench>& benches) {
  if (programs.empty()) return {};
  test.text();  // before threads share it
  std::vector<Judgement> judgements(programs.size());
  support::parallel_for(
      programs.size(), static_cast<unsigned>(benches.size()),
      [&](std::size_t i, unsigned worker) { judgements[i] = judge(programs[i], test, benches[worker]); });
  for (std::size_t i = 0; i < programs.size(); ++i)
    judgements[i] = again_if_timeout(std::move(judgements[i]), programs[i], test, benches.front());
  return judgements;
}

}  // namespace mahjong::engine
