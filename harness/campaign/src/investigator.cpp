#include "mahjong/campaign/investigator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "mahjong/gen/generate.hpp"
#include "mahjong/shrink/order.hpp"
#include "mahjong/shrink/shrinker.hpp"
#include "mahjong/store/corpus.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::campaign {
namespace {

using judge::Judgement;
using judge::Verdict;

double cells_in(const Input& input) {
  double cells = 0;
  for (const Case& problem : input) cells += static_cast<double>(problem.source.tiles.size());
  return cells;
}

std::string verdict_in(const std::string& signature) { return signature.substr(0, signature.find(':')); }

}  // namespace

// An input, how it failed, and how often.
struct Sighting {
  Input input;
  Judgement judgement;
  unsigned failures = 1;
  unsigned runs = 1;

  bool flaky() const { return failures < runs; }
};

// How candidates are run while shrinking.
struct Probing {
  bool short_limit = true;
  double least_seconds = 0;
  double memory_factor = 1;
  unsigned tries = 1;
};

double short_time_limit(const judge::Candidate& candidate, const Input& input) {
  constexpr double cells_for_full_limit = 5 * 300 * 300;
  return std::min(
      candidate.time_limit(),
      candidate.start_up_seconds() + candidate.time_limit() * cells_in(input) / cells_for_full_limit);
}

bool is_tiny(const Input& input) { return cells_in(input) <= 256; }

class Investigator::Inquiry {
 public:
  Inquiry(judge::CandidatePointer candidate, judge::Workbench& bench, Limits limits, double seconds,
          Observer observer)
      : candidate_(std::move(candidate)),
        identity_(candidate_->identity()),
        bench_(bench),
        limits_(limits),
        seconds_(seconds),
        observer_(std::move(observer)) {}

  std::vector<Finding> investigate(const Suspect& suspect, std::optional<Pursue> pursue) {
    clock_ = {};
    queue_.clear();
    origin_ = suspect.origin;
    std::optional<Sighting> first = confirm_first({suspect.input, suspect.judgement});
    if (!first) return {};
    std::vector<Finding> findings{pursue ? shrunk(std::move(*first), *pursue, seconds_)
                                         : finding_from(std::move(*first))};

    origin_.reset();  // what was met on the way has other origins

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
  Judgement run(const judge::Trial& trial, const judge::Allowance& allowance = {}) {
    return judge::judge(*candidate_, trial, bench_, allowance);
  }

  judge::Trial trial_of(const Input& input) {
    // Only certifying shows a fault in our own proofs.
    return {input, bench_.referee,
            candidate_ == judge::own_solver() ? judge::Scrutiny::certify : judge::Scrutiny::compare};
  }

  // Reruns under the real limits: a few times if it always fails, more if it does not.
  // `failures` counts those with the verdict of `like`; if there are none, the judgement is the last run's.
  Sighting rerun(Input input, const Judgement& like) {
    tell(observer_.status, fmt::format("confirming {} of {}", like.signature, identity_.name));
    const judge::Trial trial = trial_of(input);
    Sighting seen{std::move(input), {}, 0, 0};
    const bool slow = like.verdict == Verdict::TLE || like.wall_seconds > 0.25;
    const unsigned if_steady = like.verdict == Verdict::TLE ? 1 : slow ? 2 : 8;
    const unsigned if_flaky = slow ? 4 : 20;
    while (seen.runs < (seen.flaky() ? if_flaky : if_steady)) {
      Judgement judgement = run(trial);
      ++seen.runs;
      const bool alike = judgement.verdict == like.verdict;
      if (seen.failures == 0 || (alike && judgement.signature == like.signature))
        seen.judgement = std::move(judgement);
      seen.failures += alike ? 1 : 0;
    }
    return seen;
  }

  std::optional<Sighting> confirm_first(Sighting suspect) {
    const bool timeout = suspect.judgement.verdict == Verdict::TLE;
    try {
      Sighting again = rerun(suspect.input, suspect.judgement);
      if (again.failures > 0) return again;
      if (timeout)
        return again.judgement.failed() ? confirm_first({again.input, again.judgement}) : std::nullopt;
      suspect.runs += again.runs;  // a wrong answer or a crash did happen, however rarely
    } catch (const support::Interrupted&) {
      if (timeout) throw;
    }
    return suspect;
  }

  // A failure that shrinking met on its way. Once judged, it is not judged again.
  std::optional<Finding> follow_up(const shrink::Failure& failure, Pursue pursue) {
    const auto [entry, is_new] = followed_up_.try_emplace(store::regression_name(failure.input));
    if (!is_new) return entry->second;
    try {
      const Judgement judgement = run(trial_of(failure.input));
      if (std::optional<Sighting> seen =
              judgement.failed() ? confirm_first({failure.input, judgement}) : std::nullopt) {
        entry->second = shrunk(std::move(*seen), pursue,
                               std::clamp(2 * seconds_ - clock_.seconds(), seconds_ / 30, seconds_));
      }
    } catch (const support::Interrupted&) {
      return std::nullopt;
    }
    return entry->second;
  }

  std::vector<shrink::Symptom> probe(const Input& input) {
    const judge::Trial trial = trial_of(input);
    const double usual = probing_.short_limit ? short_time_limit(*candidate_, input) : 0;
    Judgement judgement;
    for (unsigned tries = 0; tries < probing_.tries && !judgement.failed(); ++tries) {
      judgement = run(trial, {std::max(usual, probing_.least_seconds), probing_.memory_factor});
      ++runs_;
    }
    if (!judgement.failed()) return {};
    std::vector<shrink::Symptom> symptoms;
    symptoms.reserve(judgement.mismatches.size());
    for (const judge::Mismatch& mismatch : judgement.mismatches)
      symptoms.push_back({mismatch.signature, mismatch.case_index});
    if (symptoms.empty()) symptoms.push_back({judgement.signature, std::nullopt});
    const bool holds_under_real_limits = judgement.verdict != Verdict::TLE || !probing_.short_limit;
    if (holds_under_real_limits && judgement.signature == best_.judgement.signature &&
        shrink::simpler(input, best_.input)) {
      best_ = {input, std::move(judgement)};
    }
    return symptoms;
  }

  shrink::Shrinker new_shrinker() {
    return shrink::Shrinker([this](const Input& input) { return probe(input); });
  }

  shrink::Options options(double seconds, bool sizes_only) const {
    shrink::Options how{limits_, seconds, sizes_only};
    how.progress = [this](const shrink::Progress& progress) {
      tell(observer_.status,
           fmt::format("shrinking {}: {}, n = {}, {} ({})", best_.judgement.signature,
                       support::counted(progress.best.size(), "case"), largest_n(progress.best),
                       support::counted(runs_, "run"), progress.pass));
    };
    if (!origin_) return how;
    how.regenerate = [id = *origin_](Index n) mutable {
      id.n = n;
      return gen::generate(id).input;
    };
    return how;
  }

  // Moves `confirmed` on to what shrinking makes of it, if that fails under the real limits too.
  bool improve(Sighting& confirmed, shrink::Shrinker& shrinker, const shrink::Options& how) {
    best_ = confirmed;
    shrink::Result result = shrinker.shrink({confirmed.input, confirmed.judgement.signature}, how);
    for (auto& [signature, input] : result.others) queue_.push_back({std::move(input), signature});
    finished_ = result.stop == shrink::Stop::fixed_point;
    support::throw_if_stopped();
    if (result.input == confirmed.input) return true;
    if (!probing_.short_limit) {  // it has just outlasted more than the real limit
      confirmed.input = std::move(result.input);
      return true;
    }
    Sighting again = rerun(std::move(result.input), confirmed.judgement);
    if (again.failures == 0) return finished_ = false;
    confirmed = std::move(again);
    return true;
  }

  // A hang shows within a short limit as well as a long one. Mere slowness needs the real limit, and a
  // margin so that the result still fails on another day.
  void shrink_timeout(Sighting& confirmed, double seconds) {
    const support::Stopwatch clock;
    shrink::Shrinker impatient = new_shrinker();
    if (improve(confirmed, impatient, options(seconds / 10, true)) && is_tiny(confirmed.input) &&
        improve(confirmed, impatient, options(seconds - clock.seconds(), false))) {
      return;
    }
    probing_.short_limit = false;
    probing_.least_seconds = 1.25 * candidate_->time_limit();
    shrink::Shrinker patient = new_shrinker();
    improve(confirmed, patient, options(seconds / 3, true));  // each step here costs seconds and gains little
  }

  void shrink_other_failure(Sighting& confirmed, Pursue pursue, double seconds) {
    const support::Stopwatch clock;
    const bool memory = confirmed.judgement.verdict == Verdict::MLE;
    probing_.least_seconds = std::min(candidate_->time_limit(), 10 * confirmed.judgement.wall_seconds);
    probing_.memory_factor = memory ? 1.05 : 1;  // a margin, as for slowness
    shrink::Shrinker own = new_shrinker();
    shrink::Shrinker& shrinker = memory || confirmed.flaky() ? own : steady_shrinker_;
    if (pursue == Pursue::one_for_each_verdict) {
      const auto same_verdict = [&](const std::string& signature) {
        return verdict_in(signature) == name_of(confirmed.judgement.verdict);
      };
      const std::optional<shrink::Failure> tiny =
          shrinker.first_tiny_failure(confirmed.input, same_verdict, options(seconds / 2, false));
      if (tiny && tiny->signature != confirmed.judgement.signature) {
        Judgement like = confirmed.judgement;
        like.signature = tiny->signature;
        if (Sighting again = rerun(tiny->input, like); again.failures > 0)
          best_ = confirmed = std::move(again);
      }
    }
    if (improve(confirmed, shrinker, options(seconds - clock.seconds(), memory)) && memory &&
        is_tiny(confirmed.input)) {
      improve(confirmed, shrinker, options(seconds - clock.seconds(), false));
    }
  }

  Finding shrunk(Sighting confirmed, Pursue pursue, double seconds) {
    const support::Stopwatch clock;
    runs_ = 0;
    best_ = confirmed;
    // Enough tries to see a flaky failure about nineteen times in twenty.
    probing_ = {.tries = confirmed.flaky() ? std::min(3 * confirmed.runs / confirmed.failures, 20U) : 1};
    try {
      if (confirmed.judgement.verdict == Verdict::TLE) {
        shrink_timeout(confirmed, seconds);
      } else {
        shrink_other_failure(confirmed, pursue, seconds);
      }
    } catch (const support::Interrupted&) {
      if (shrink::simpler(best_.input, confirmed.input)) confirmed = best_;
      finished_ = false;
    }
    Finding finding = finding_from(std::move(confirmed));
    finding.shrink_runs = runs_;
    finding.shrink_seconds = clock.seconds();
    finding.fully_shrunk = finished_;
    return finding;
  }

  Finding finding_from(Sighting seen) const {
    Finding finding;
    finding.program = identity_;
    finding.label = seen.flaky() ? Label::flaky : Label::fresh;
    finding.regression = store::regression_name(seen.input);
    finding.failures = seen.failures;
    finding.reruns = seen.runs;
    finding.input = std::make_shared<const Input>(std::move(seen.input));
    finding.judgement = std::move(seen.judgement);
    return finding;
  }

  judge::CandidatePointer candidate_;
  judge::Identity identity_;
  judge::Workbench& bench_;
  Limits limits_;
  double seconds_;
  Observer observer_;

  // Shared by all of this program's steady failures, whose probes mean the same.
  shrink::Shrinker steady_shrinker_ = new_shrinker();
  std::map<std::string, std::optional<Finding>> followed_up_;

  // Of the investigation under way.
  support::Stopwatch clock_;
  std::optional<gen::Id> origin_;
  std::deque<shrink::Failure> queue_;
  Probing probing_;
  Sighting best_;  // what an interrupt keeps
  std::uint64_t runs_ = 0;
  bool finished_ = true;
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
