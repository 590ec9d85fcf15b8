#include "confirmer.hpp"

#include <fmt/format.h>

#include "mahjong/support/stop.hpp"

namespace mahjong::campaign {

judge::Trial Confirmer::trial_of(const Input& input) {
  // Only certifying shows a fault in our own proofs.
  return {input, bench_.referee,
          candidate_ == judge::own_solver() ? judge::Scrutiny::certify : judge::Scrutiny::compare};
}

judge::Judgement Confirmer::run(const judge::Trial& trial, const judge::Allowance& allowance) {
  return judge::judge(*candidate_, trial, bench_, allowance);
}

Sighting Confirmer::rerun(Input input, const judge::Judgement& like) {
  tell(observer_.status, fmt::format("confirming {} of {}", like.signature, candidate_->identity().name));
  const judge::Trial trial = trial_of(input);
  Sighting seen{std::move(input), {}, 0, 0};
  const bool timeout = like.verdict == judge::Verdict::TLE;
  const bool slow = timeout || like.wall_seconds > 0.25;
  const unsigned if_steady = timeout ? 1 : slow ? 2 : 8;
  const unsigned if_flaky = slow ? 4 : 20;
  while (seen.runs < (seen.flaky() ? if_flaky : if_steady)) {
    judge::Judgement judgement = run(trial);
    ++seen.runs;
    const bool alike = judgement.verdict == like.verdict;
    if (seen.failures == 0 || (alike && judgement.signature == like.signature))
      seen.judgement = std::move(judgement);
    seen.failures += alike ? 1 : 0;
  }
  return seen;
}

std::optional<Sighting> Confirmer::confirm(Sighting suspect) {
  const bool timeout = suspect.judgement.verdict == judge::Verdict::TLE;
  try {
    Sighting again = rerun(suspect.input, suspect.judgement);
    if (again.failures > 0) return again;
    if (timeout) return again.judgement.failed() ? confirm({again.input, again.judgement}) : std::nullopt;
    suspect.runs += again.runs;  // a wrong answer or a crash did happen, however rarely
  } catch (const support::Interrupted&) {
    if (timeout) throw;
  }
  return suspect;
}

}  // namespace mahjong::campaign
