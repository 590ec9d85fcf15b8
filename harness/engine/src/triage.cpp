#include "mahjong/engine/triage.hpp"

#include "mahjong/engine/confirm.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::engine {

std::vector<Finding> triage(const Suspect& suspect, Minimiser& minimiser, FindingStore& store,
                            Workbench& bench, const Observer& observer, const std::vector<Finding>& earlier) {
  const std::optional<Failure> confirmed = confirm(minimiser.program(), suspect.failure, bench, observer);
  if (!confirmed) return {};

  std::vector<Finding> findings = minimiser.minimise(*confirmed, suspect.id, suspect.goal);
  Finding& first = findings.front();
  first.remark = suspect.remark;
  if (suspect.passed_before_edit) {
    // Shrinking may slip to a bug that is known. The input that the program used to pass then stays as it is.
    store.history().label(first);
    if (!first.is_news) first = minimiser.minimise(*confirmed, "", ShrinkGoal::as_it_is).front();
    first.remark = "It fails an input that it passed before it was edited.";
  }
  if (suspect.complete_passed) suspect.complete_passed(first.passed);

  const Signature& signature = suspect.failure.judgement.signature;
  for (Finding& finding : findings) {
    finding.source.program = suspect.program;
    finding.source.position = suspect.position;
    finding.source.seconds = suspect.seconds;
    if (confirmed->judgement.verdict() == signature.verdict) finding.source.signature = signature;
    store.add(finding, earlier);
  }
  return findings;
}

bool triage_alone(const Program& program, Suspect suspect, Workbench& bench, const TriageSettings& settings,
                  const Observer& observer) {
  FindingStore store(settings.corpus, settings.out, History(settings.corpus, *bench.problem), bench,
                     observer);
  Minimiser minimiser(program, bench, observer, settings.shrink_seconds);
  suspect.id = suspect.failure.input->id();
  if (triage(suspect, minimiser, store, bench, observer).empty()) {
    observer.note("a timeout did not recur when run again, so nothing was stored");
    return false;
  }
  support::throw_if_stopped();
  return true;
}

}  // namespace mahjong::engine
