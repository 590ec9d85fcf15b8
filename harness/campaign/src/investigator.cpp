#include "mahjong/campaign/investigator.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "mahjong/store/corpus.hpp"
#include "mahjong/support/stop.hpp"
#include "reducer.hpp"

namespace mahjong::campaign {

double short_time_limit(const judge::Candidate& candidate, const Input& input) {
  constexpr double cells_for_full_limit = 5 * 300 * 300;
  return std::min(
      candidate.time_limit(),
      candidate.start_up_seconds() + candidate.time_limit() * cells_in(input) / cells_for_full_limit);
}

bool is_tiny(const Input& input) { return cells_in(input) <= 256; }

// Shrinks the failure given, and then those that were met on the way.
class Investigator::Inquiry {
 public:
  Inquiry(judge::CandidatePointer candidate, judge::Workbench& bench, Limits limits, double seconds,
          Observer observer)
      : confirmer_(std::move(candidate), bench, observer),
        reducer_(confirmer_, limits, std::move(observer)),
        seconds_(seconds) {}

  std::vector<Finding> investigate(const Suspect& suspect, std::optional<Pursue> pursue) {
    clock_ = {};
    queue_.clear();
    std::optional<Sighting> first = confirmer_.confirm({suspect.input, suspect.judgement});
    if (!first) return {};
    std::vector<Finding> findings{pursue ? shrunk(std::move(*first), {*pursue, seconds_, suspect.origin})
                                         : finding_from(std::move(*first))};

    const auto key = [&](const std::string& signature) {
      return pursue == Pursue::every_signature ? signature : verdict_in(signature);
    };
    std::set<std::string> pursued{key(findings.front().judgement.signature)};
    std::set<std::string> passed_over{suspect.judgement.signature};
    constexpr std::size_t most_findings = 12;
    for (; !queue_.empty(); queue_.pop_front()) {
      const shrink::Failure other = queue_.front();
      // Whoever stops at the first failure should not wait for a larger one.
      const bool too_large = pursue != Pursue::every_signature &&
                             largest_n(other.input) > std::max(largest_n(*findings.front().input), 16U);
      if (too_large || findings.size() == most_findings || support::stop_requested() ||
          pursued.contains(key(other.signature))) {
        passed_over.insert(other.signature);
      } else if (std::optional<Finding> finding = follow_up(other, *pursue)) {
        if (pursued.insert(key(finding->judgement.signature)).second) findings.push_back(std::move(*finding));
      }
    }
    passed_over.erase("TLE");  // seen only under a short limit, or dismissed
    for (Finding& finding : findings) {
      finding.id = suspect.id;
      finding.original_cases = suspect.input.size();
      finding.original_n = largest_n(suspect.input);
      passed_over.erase(finding.judgement.signature);
    }
    findings.front().also_seen.assign(passed_over.begin(), passed_over.end());
    return findings;
  }

 private:
  // A failure that shrinking met on its way. Once judged, it is not judged again.
  std::optional<Finding> follow_up(const shrink::Failure& failure, Pursue pursue) {
    const auto [entry, is_new] = followed_up_.try_emplace(store::regression_name(failure.input));
    if (!is_new) return entry->second;
    try {
      const judge::Judgement judgement = confirmer_.run(confirmer_.trial_of(failure.input));
      if (std::optional<Sighting> seen =
              judgement.failed() ? confirmer_.confirm({failure.input, judgement}) : std::nullopt) {
        // Whoever stops at the first failure waits less for a second that nobody can read.
        const bool worth_more = pursue == Pursue::every_signature || is_tiny(failure.input);
        const double left = (worth_more ? 2 : 1.4) * seconds_ - clock_.seconds();
        entry->second = shrunk(std::move(*seen), {pursue, std::clamp(left, seconds_ / 30, seconds_)});
      }
    } catch (const support::Interrupted&) {
      return std::nullopt;
    }
    return entry->second;
  }

  Finding shrunk(Sighting confirmed, const Brief& brief) {
    const support::Stopwatch clock;
    Reduction reduction = reducer_.reduce(std::move(confirmed), brief);
    std::move(reduction.others.begin(), reduction.others.end(), std::back_inserter(queue_));
    Finding finding = finding_from(std::move(reduction.smallest));
    finding.shrink_runs = reduction.runs;
    finding.shrink_seconds = clock.seconds();
    finding.fully_shrunk = reduction.finished;
    return finding;
  }

  Finding finding_from(Sighting seen) const {
    Finding finding;
    finding.program = confirmer_.candidate().identity();
    finding.label = seen.flaky() ? Label::flaky : Label::fresh;
    finding.regression = store::regression_name(seen.input);
    finding.failures = seen.failures;
    finding.reruns = seen.runs;
    finding.input = std::make_shared<const Input>(std::move(seen.input));
    finding.judgement = std::move(seen.judgement);
    return finding;
  }

  Confirmer confirmer_;
  Reducer reducer_;
  double seconds_;
  std::map<std::string, std::optional<Finding>> followed_up_;

  // Of the investigation under way.
  support::Stopwatch clock_;
  std::deque<shrink::Failure> queue_;
};

Investigator::Investigator(judge::CandidatePointer candidate, judge::Workbench& bench, Limits limits,
                           double shrink_seconds, Observer observer)
    : inquiry_(std::make_unique<Inquiry>(std::move(candidate), bench, limits, shrink_seconds,
                                         std::move(observer))) {}
Investigator::Investigator(Investigator&&) noexcept = default;
Investigator::~Investigator() = default;

std::vector<Finding> Investigator::investigate(const Suspect& suspect, Pursue pursue) {
  return inquiry_->investigate(suspect, pursue);
}

std::vector<Finding> Investigator::confirm_only(const Suspect& suspect) {
  return inquiry_->investigate(suspect, std::nullopt);
}

}  // namespace mahjong::campaign
