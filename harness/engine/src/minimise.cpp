#include "mahjong/engine/minimise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/engine/slowness.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

// How simpler tests are run while one failure is minimised.
struct Policy {
  bool has_short_limit = true;  // their time limit follows their size, so that a hang among them is cheap
  double least_seconds = 0;     // but is never below this
  double memory_factor = 1;     // on the program's memory limit
  unsigned tries = 1;           // for each, until it fails
  bool is_stricter = true;      // a failure under this policy is one under the real limits too
};

unsigned tries_for(const Failure& failure) {
  if (!failure.is_flaky()) return 1;
  return std::min(tuning::tries_per_flaky_failure * failure.runs / failure.failures, tuning::most_tries);
}

using OtherFailures = std::deque<std::pair<Signature, TestPointer>>;

Finding finding_of(const Program& program, Failure failure) {
  const Label label = failure.is_flaky() ? Label::flaky : Label::fresh;
  std::string name = regression_name(*failure.input);
  return {std::move(failure), program.identity, label, std::move(name)};
}

}  // namespace

// Minimises one failure. `best_` has always failed under the program's real limits.
class Minimiser::Search {
 public:
  // The search adds any other failure that it meets to `others`.
  Search(Minimiser& owner, Failure confirmed, double seconds, OtherFailures& others)
      : owner_(owner), best_(std::move(confirmed)), seconds_(seconds), others_(others) {}

  Finding run(ShrinkGoal goal) {
    try {
      if (best_.judgement.verdict() == Verdict::TLE) {
        minimise_timeout();
      } else {
        minimise_other(goal);
      }
    } catch (const support::Interrupted&) {
      finished_ = false;
    } catch (const support::OutsideFault& fault) {
      owner_.note_once(fault);
      finished_ = false;
    }
    Finding finding = finding_of(program_, std::move(best_));
    finding.growth = growth_;
    finding.shrinking = {runs_, bench_.clock->now() - start_, finished_};
    return finding;
  }

 private:
  void minimise_timeout() {
    // A hang shows within a short limit as well as a long one.
    const Policy hang{.tries = tries_for(best_), .is_stricter = false};
    const Policy slowness{.has_short_limit = false,
                          .least_seconds = tuning::time_margin * program_.time_limit,
                          .tries = hang.tries};
    Gate::Cache hang_cache;
    if (shrink(hang, hang_cache, rules(tuning::hang_share * seconds_, true)) &&
        best_.input->size().is_small && shrink(hang, hang_cache, rules(seconds_left(), false))) {
      return;
    }
    measure_slowness(slowness);
    Gate::Cache slowness_cache;
    const double seconds =
        std::min(tuning::slowness_share * seconds_, seconds_left() - slowness.least_seconds);
    shrink(slowness, slowness_cache, rules(seconds, true));
  }

  void minimise_other(ShrinkGoal goal) {
    const bool is_memory = best_.judgement.verdict() == Verdict::MLE;
    const Policy policy{
        .least_seconds = std::min(program_.time_limit, tuning::patience * best_.judgement.wall_seconds),
        .memory_factor = is_memory ? tuning::memory_margin : 1,
        .tries = tries_for(best_)};
    Gate::Cache own_cache;
    Gate::Cache& cache = is_memory || best_.is_flaky() ? own_cache : owner_.steady_cache_;
    if (goal == ShrinkGoal::one_for_each_verdict) {
      shrink(policy, cache, rules(seconds_left(), is_memory), &Passes::cut_down);
      move_to_catalogue(policy, cache);
      origin_.clear();  // regenerating it has given what it can
    }
    if (shrink(policy, cache, rules(seconds_left(), is_memory)) && is_memory && best_.input->size().is_small)
      shrink(policy, cache, rules(seconds_left(), false));
  }

  // Moves to a tiny test with the same verdict: one bug often has several signatures, and chance picks the
  // first.
  void move_to_catalogue(const Policy& policy, Gate::Cache& cache) {
    const bool is_large = best_.input->size().scale > legend_.largest_readable_scale && !origin_.empty();
    const double share = is_large ? tuning::catalogue_share_if_large : tuning::catalogue_share;
    Gate gate = open_gate(policy, cache, rules(share * seconds_left(), false));
    std::optional<Failure> found;
    gate.run([&] {
      found = passes_.search_catalogue(
          gate, [&](const Signature& other) { return other.verdict == best_.judgement.verdict(); });
    });
    if (!found || found->judgement.signature == best_.judgement.signature) return;
    found->judgement.wall_seconds = best_.judgement.wall_seconds;  // which decides the number of reruns
    adopt_if_it_recurs(found->input, found->judgement);
  }

  void measure_slowness(const Policy& policy) {
    const Timer timer = [&](const TestPointer& test, double patience) -> std::optional<double> {
      support::throw_if_stopped();
      show_progress(best_, "measure growth");
      const Judgement judgement = run_once(*test, {patience});
      return judgement.verdict() == Verdict::TLE ? std::nullopt : std::optional(judgement.cpu_seconds);
    };
    const HeavyInputs* const heavy = bench_.problem->heavy_inputs();
    if (heavy == nullptr || seconds_left() < 1.5 * policy.least_seconds) return;
    // If the failing input has no size to change, the first heavy shape may be slow too.
    const bool has_size = !origin_.empty() && heavy->resized(origin_, 2) != origin_;
    if (!has_size && heavy->shapes() == 0) return;
    const auto [growth, scaled] =
        measure_growth(*bench_.problem, has_size ? origin_ : heavy->drawn(0, 0), *found_on_, timer,
                       policy.least_seconds, [&] { return seconds_left(); });
    if (has_size || scaled) growth_ = growth;
    if (!scaled || !bench_.problem->is_simpler(*scaled, *best_.input)) return;
    best_.input = scaled;
    origin_ = scaled->id();
  }

  // Adopts what the passes made. Returns false if that does not fail under the real limits.
  bool shrink(const Policy& policy, Gate::Cache& cache, Gate::Rules rules,
              void (Passes::*passes)(Gate&) const = &Passes::shrink) {
    Gate gate = open_gate(policy, cache, std::move(rules));
    finished_ = gate.run([&] { (passes_.*passes)(gate); }) == Gate::Stop::fixed_point;
    others_.insert(others_.end(), gate.others().begin(), gate.others().end());
    const TestPointer& result = gate.best().input;
    try {
      support::throw_if_stopped();
      if (result == best_.input) return true;
      if (!policy.has_short_limit) {  // it has just outlasted more than the real limit
        best_.input = result;
        return true;
      }
      if (adopt_if_it_recurs(result, best_.judgement)) return true;
    } catch (const support::Interrupted&) {
      if (policy.is_stricter) best_ = gate.best();
      throw;
    }
    return finished_ = false;
  }

  bool adopt_if_it_recurs(const TestPointer& test, const Judgement& like) {
    Failure again = rerun(program_, test, like, bench_, owner_.observer_);
    if (again.failures == 0) return false;
    best_ = std::move(again);
    return true;
  }

  Gate open_gate(const Policy& policy, Gate::Cache& cache, Gate::Rules rules) {
    // What the passes make is run afresh before it is adopted.
    const bool may_fork = policy.has_short_limit && policy.memory_factor == 1;
    const auto probe = [this, policy, may_fork](Test& test) {
      const double usual = policy.has_short_limit ? program_.short_time_limit(test.size()) : 0;
      Judgement judgement;
      for (unsigned tries = 0; tries < policy.tries && !judgement.failed(); ++tries)
        judgement =
            run_once(test, {std::max(usual, policy.least_seconds), policy.memory_factor, false, may_fork});
      return judgement;
    };
    return {best_, probe, cache, *bench_.problem, *bench_.clock, std::move(rules)};
  }

  Gate::Rules rules(double seconds, bool sizes_only) const {
    return {seconds,
            sizes_only,
            best_.judgement.verdict() != Verdict::TLE,
            origin_,
            [this](const Gate& gate) { show_progress(gate.best(), gate.pass); },
            [this](const std::exception& fault) { owner_.note_once(fault); }};
  }

  // A test that cannot be judged here is not taken, and does not cost us the failure that we have.
  Judgement run_once(Test& test, const Allowance& allowance) {
    try {
      Judgement judgement = solve_and_judge(program_, test, bench_, allowance);
      ++runs_;
      if (judgement.passed()) owner_.note_passed(test);
      longest_run_ = std::max(longest_run_, judgement.wall_seconds);
      return judgement;
    } catch (const support::OutsideFault& fault) {
      owner_.note_once(fault);
      return {};
    }
  }

  void show_progress(const Failure& best, std::string_view pass) const {
    if (bench_.clock->now() - start_ > tuning::seconds_before_news) owner_.announce(best);
    owner_.observer_.status(fmt::format("shrinking {}: {}, {} ({})", to_string(best.judgement.signature),
                                        legend_.size_text(best.input->size()), support::counted(runs_, "run"),
                                        pass));
  }

  // The run under way when time ends, and those that confirm the result, must fit in too.
  double seconds_left() const {
    const double reserve =
        best_.judgement.verdict() == Verdict::TLE
            ? 0
            : (tuning::slow_reruns.steady + 1) * std::max(best_.judgement.wall_seconds, longest_run_);
    return start_ + seconds_ - std::min(reserve, seconds_ / 3) - bench_.clock->now();
  }

  Minimiser& owner_;
  const Program& program_ = owner_.program_;
  Workbench& bench_ = owner_.bench_;
  const Passes& passes_ = bench_.problem->passes();
  const Legend& legend_ = bench_.problem->legend();
  Failure best_;
  std::string origin_ = best_.input->id();
  const TestPointer found_on_ = best_.input;
  std::optional<Growth> growth_;
  const double start_ = bench_.clock->now();
  const double seconds_;
  OtherFailures& others_;
  std::uint64_t runs_ = 0;
  double longest_run_ = 0;  // seconds
  bool finished_ = true;
};

bool may_be_kept_as_passed(const Test& test) {
  return test.text().size() <= tuning::longest_passed && support::printable_lines(test.text()) == test.text();
}

void Minimiser::note_passed(const Test& test) {
  if (!may_be_kept_as_passed(test)) return;
  passed_.try_emplace(test.size().scale, test.text());
  if (passed_.size() > tuning::passed_from_shrinking) passed_.erase(std::prev(passed_.end()));
}

void Minimiser::note_once(const std::exception& fault) {
  if (!std::exchange(has_noted_fault_, true))
    observer_.note(fmt::format("shrinking passes over a test: {}", fault.what()));
}

// A failure that is flaky, or that sits on a limit, would come and go by itself.
std::vector<std::string> Minimiser::what_matters(const Failure& failure) {
  const Verdict verdict = failure.judgement.verdict();
  const bool is_on_a_limit =
      (verdict == Verdict::TLE || verdict == Verdict::MLE) && !failure.input->size().is_small;
  if (failure.is_flaky() || is_on_a_limit) return {};
  const double deadline = bench_.clock->now() + tuning::variation_share * seconds_;
  unsigned runs = 0;
  const auto fails = [&](const TestPointer& test) -> std::optional<bool> {
    if (++runs > tuning::most_variations || bench_.clock->now() >= deadline ||
        !bench_.problem->is_in_scope(*test))
      return std::nullopt;
    Allowance allowance;
    if (verdict == Verdict::TLE) allowance.seconds = program_.short_time_limit(test->size());
    const Judgement judgement = solve_and_judge(program_, *test, bench_, allowance);
    if (judgement.failed() && judgement.verdict() != verdict) return std::nullopt;
    return judgement.failed();
  };
  try {
    support::throw_if_stopped();
    return bench_.problem->passes().what_matters(failure, fails);
  } catch (const support::Interrupted&) {
    return {};
  } catch (const support::OutsideFault&) {
    return {};
  }
}

// Confirms and minimises, each in its turn, the other failures that were met on the way.
class Minimiser::FollowUps {
 public:
  FollowUps(Minimiser& owner, ShrinkGoal goal) : owner_(owner), goal_(goal) {}

  OtherFailures queue;

  // Adds the follow-ups' findings to `findings`, and returns the signatures that got none.
  std::set<Signature> add_to(std::vector<Finding>& findings) {
    std::set taken{key(findings.front().signature())};
    std::set<Signature> passed_over;
    // A run that stops at its first failure should not wait for a larger one.
    const std::uint64_t largest =
        std::max(findings.front().input->size().scale, bench_.problem->legend().largest_readable_scale);
    for (; !queue.empty(); queue.pop_front()) {
      const auto [signature, test] = queue.front();
      const bool is_too_costly =
          test->size().scale > largest ||
          (!test->size().is_small && seconds_left(*test) < 2 * owner_.program_.time_limit);
      if ((!wants_all_ && is_too_costly) || findings.size() == tuning::most_findings ||
          support::stop_requested() || taken.contains(key(signature))) {
        passed_over.insert(signature);
      } else if (std::optional<Finding> finding = follow_up(test)) {
        if (taken.insert(key(finding->signature())).second) findings.push_back(std::move(*finding));
      }
    }
    return passed_over;
  }

 private:
  Signature key(const Signature& signature) const {
    return wants_all_ ? signature : Signature{signature.verdict};
  }

  double seconds_left(const Test& test) const {
    return start_ + (wants_all_ || test.size().is_small ? tuning::all_budgets : 1) * owner_.seconds_ -
           bench_.clock->now();
  }

  // Each test is followed up only once.
  std::optional<Finding> follow_up(const TestPointer& test) {
    const auto [entry, is_new] = owner_.followed_up_.try_emplace(regression_name(*test));
    if (!is_new) return entry->second;
    try {
      const Judgement judgement = solve_and_judge(owner_.program_, *test, bench_);
      const std::optional<Failure> failure =
          judgement.failed() ? confirm(owner_.program_, {test, judgement}, bench_, owner_.observer_)
                             : std::nullopt;
      const double left =
          std::clamp(seconds_left(*test), tuning::least_share * owner_.seconds_, owner_.seconds_);
      if (failure) entry->second = Search(owner_, *failure, left, queue).run(goal_);
    } catch (const support::Interrupted&) {
      return std::nullopt;
    } catch (const support::OutsideFault& fault) {
      owner_.note_once(fault);
    }
    return entry->second;
  }

  Minimiser& owner_;
  Workbench& bench_ = owner_.bench_;
  const ShrinkGoal goal_;
  const bool wants_all_ = goal_ == ShrinkGoal::every_signature;
  const double start_ = bench_.clock->now();
};

void Minimiser::announce(const Failure& best) {
  if (!unannounced_id_) return;
  const std::string size = bench_.problem->legend().size_text(best.input->size());
  const std::string id = std::exchange(unannounced_id_, std::nullopt).value();
  const Verdict verdict = best.judgement.verdict();
  const std::string what =
      verdict == Verdict::TIE ? "a tie" : fmt::format("{} in {}", name_of(verdict), program_.identity.name);
  observer_.note(fmt::format("{} on {}; shrinking it for up to {}, or until Ctrl-C{}", what,
                             id.empty() ? size : id, support::format_seconds(seconds_),
                             id.empty() || best.input->id() == id ? "" : ". The best so far has " + size));
}

std::vector<Finding> Minimiser::minimise(const Failure& confirmed, const std::string& id, ShrinkGoal goal) {
  unannounced_id_ = confirmed.input->id();
  // A failure that sits on a limit is slow to shrink, so the user hears of it first.
  const Verdict verdict = confirmed.judgement.verdict();
  if (goal != ShrinkGoal::as_it_is && (verdict == Verdict::TLE || verdict == Verdict::MLE))
    announce(confirmed);
  FollowUps follow_ups(*this, goal);
  std::vector findings{goal == ShrinkGoal::as_it_is
                           ? finding_of(program_, confirmed)
                           : Search(*this, confirmed, seconds_, follow_ups.queue).run(goal)};
  std::set<Signature> passed_over = follow_ups.add_to(findings);
  passed_over.insert(confirmed.judgement.signature);
  passed_over.erase({Verdict::TLE});  // it was seen only under a short limit
  for (Finding& finding : findings) {
    finding.source = {id, confirmed.input->size(), confirmed.judgement.signature, 0, {}, 0, confirmed.input};
    finding.what_matters = what_matters(finding);
    passed_over.erase(finding.signature());
  }
  findings.front().also_seen.assign(passed_over.begin(), passed_over.end());
  // A program with no digest cannot be told from its next version.
  if (program_.identity.digest.empty()) return findings;
  std::vector<std::string>& passed = findings.front().passed.emplace();
  for (const auto& [scale, text] : passed_) passed.push_back(text);
  return findings;
}

}  // namespace mahjong::engine
