#include "findings_desk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/campaign/keeping.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::campaign {

std::string run_key(const Run& run) {
  if (run.shard.count == 1) return "";
  std::string settings = fmt::format("{} {} {}", run.scope.seed, run.scope.limits.max_n, run.shard.count);
  for (const judge::Identity& program : run.programs)
    settings += program.digest_1_0.empty() ? program.digest : program.digest_1_0;
  return support::sha256(settings).substr(0, 16);
}

FindingsDesk::FindingsDesk(Run& run, const std::vector<judge::CandidatePointer>& candidates,
                           judge::Workbench& bench, const Settings& settings, const Observer& observer,
                           std::function<double()> seconds)
    : run_(run), settings_(settings), observer_(observer), seconds_(std::move(seconds)) {
  investigators_.reserve(candidates.size());
  for (const judge::CandidatePointer& candidate : candidates) {
    investigators_.emplace_back(candidate, bench, settings.scope.limits, settings.shrink_seconds, observer);
  }
}

bool FindingsDesk::is_investigated(std::size_t program, const std::string& signature) const {
  return std::any_of(run_.investigations.begin(), run_.investigations.end(), [&](const Investigation& done) {
    return done.program == program && done.signature == signature;
  });
}

std::vector<Known> FindingsDesk::known() const {
  std::vector<Known> all(investigators_.size());
  for (const Investigation& investigation : run_.investigations) {
    Known& about = all[investigation.program];
    about.signatures.insert(investigation.signature);
    for (const Finding& finding : investigation.findings) {
      about.hangs |= finding.judgement.verdict == judge::Verdict::TLE && finding.label != Label::flaky &&
                     is_tiny(*finding.input);
    }
  }
  return all;
}

bool FindingsDesk::investigate(std::size_t program, std::optional<std::uint64_t> position,
                               const Suspect& suspect, Shrink shrink) {
  const double found_after = seconds_();
  Investigator& investigator = investigators_[program];
  const Pursue pursue = run_.keep_going ? Pursue::every_signature : Pursue::one_for_each_verdict;
  Investigation investigation{
      program, suspect.judgement.signature, position,
      shrink == Shrink::yes ? investigator.investigate(suspect, pursue) : investigator.confirm_only(suspect)};
  if (investigation.findings.empty()) return false;
  // A timeout that did not recur has not been investigated, whatever its rerun showed.
  const judge::Judgement& confirmed = investigation.findings.front().judgement;
  const bool recurred = confirmed.verdict == suspect.judgement.verdict;
  if (!recurred) investigation.signature = confirmed.signature;

  // The observer hears of each signature once, and the corpus holds it once.
  const std::vector<Finding> earlier = findings_of(run_);
  for (Finding& finding : investigation.findings) {
    finding.found_after_seconds = found_after;
    label_against(finding, run_.corpus_at_start);
    const auto is_same = [&](const Finding& other) {
      return other.label != Label::fixed && other.program.digest == finding.program.digest &&
             other.program.short_name == finding.program.short_name &&
             other.judgement.signature == finding.judgement.signature;
    };
    if (std::none_of(earlier.begin(), earlier.end(), is_same))
      keep_and_show(finding, store::Corpus(settings_.corpus), settings_.out, observer_, run_key(run_));
    if (settings_.out) store_finding(finding, store::Corpus(*settings_.out), run_key(run_));
  }
  if (support::stop_requested()) {
    cut_short_ = std::move(investigation);
    throw support::Interrupted();
  }
  run_.investigations.push_back(std::move(investigation));
  return recurred;
}

}  // namespace mahjong::campaign
