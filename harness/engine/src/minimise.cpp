#include "mahjong/engine/minimise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

// How simpler tests are run while one failure is minimised.
struct Policy {
  bool has_short_limit;  // their time limit follows their size, so that a hang among them is cheap
  double least_seconds;  // but is never below this
  double memory_factor;  // on the program's memory limit
  unsigned tries;        // for each, until it fails
  bool is_stricter;      // a failure under this policy is one under the real limits too
};

unsigned tries_for(const Failure& failure) {
  if (!failure.is_flaky()) return 1;
  return std::min(tuning::tries_per_flaky_failure * failure.runs / failure.failures, tuning::most_tries);
}

// For WA, RE, MLE and OLE.
Policy usual_policy(const Failure& failure, const Program& program) {
  const Judgement& judgement = failure.judgement;
  return {true, std::min(program.time_limit, tuning::patience * judgement.wall_seconds),
          judgement.verdict() == Verdict::MLE ? tuning::memory_margin : 1, tries_for(failure), true};
}

// A hang shows within a short limit as well as a long one.
Policy hang_policy(const Failure& failure) { return {true, 0, 1, tries_for(failure), false}; }

Policy slowness_policy(const Failure& failure, const Program& program) {
  return {false, tuning::time_margin * program.time_limit, 1, tries_for(failure), true};
}

using OtherFailures = std::deque<std::pair<Signature, TestPointer>>;

Finding finding_of(const Program& program, Failure failure) {
  const Label label = failure.is_flaky() ? Label::flaky : Label::fresh;
  std::string name = regression_name(*failure.test);
  return {program.identity, std::move(failure), label, std::move(name)};
}

}  // namespace

// Minimises one failure. `best_` has always failed under the program's real limits.
class Minimiser::Search {
 public:
  // What else it meets is added to `others`.
  Search(Minimiser& owner, Failure confirmed, double seconds, OtherFailures& others)
      : owner_(owner), best_(std::move(confirmed)), seconds_(seconds), others_(others) {}

  Finding run(Pursue pursue) {
    try {
      if (best_.judgement.verdict() == Verdict::TLE) {
        minimise_timeout();
      } else {
        minimise_other(pursue);
      }
    } catch (const support::Interrupted&) {
      finished_ = false;
    } catch (const support::MachineFault& fault) {
      owner_.note_once(fault);
      finished_ = false;
    }
    Finding finding = finding_of(program_, std::move(best_));
    finding.shrinking = {runs_, bench_.clock->now() - start_, finished_};
    return finding;
  }

 private:
  void minimise_timeout() {
    const Policy hang = hang_policy(best_);
    const Policy slowness = slowness_policy(best_, program_);
    Gate::Cache hang_cache;
    if (shrink(hang, hang_cache, rules(tuning::hang_share * seconds_, true)) && best_.test->size().is_small &&
        shrink(hang, hang_cache, rules(seconds_left(), false))) {
      return;
    }
    measure_slowness(slowness);
    Gate::Cache slowness_cache;
    const double seconds =
        std::min(tuning::slowness_share * seconds_, seconds_left() - slowness.least_seconds);
    shrink(slowness, slowness_cache, rules(seconds, true));
  }

  void minimise_other(Pursue pursue) {
    const Policy policy = usual_policy(best_, program_);
    const bool is_memory = best_.judgement.verdict() == Verdict::MLE;
    Gate::Cache own_cache;
    Gate::Cache& cache = is_memory || best_.is_flaky() ? own_cache : owner_.steady_cache_;
    if (pursue == Pursue::one_for_each_verdict) {
      improve(policy, cache, rules(seconds_left(), is_memory), &Passes::cut_down);
      move_to_catalogue(policy, cache);
      origin_.clear();  // regenerating it has given what it can
    }
    if (shrink(policy, cache, rules(seconds_left(), is_memory)) && is_memory && best_.test->size().is_small)
      shrink(policy, cache, rules(seconds_left(), false));
  }

  // One bug often has several signatures, and which was met first is chance.
  void move_to_catalogue(const Policy& policy, Gate::Cache& cache) {
    const bool is_large = best_.test->size().n > tuning::largest_readable_n && !origin_.empty();
    const double share = is_large ? tuning::catalogue_share_if_large : tuning::catalogue_share;
    Gate gate = open_gate(policy, cache, rules(share * seconds_left(), false));
    std::optional<Failure> found;
    gate.run([&] {
      found = passes_.search_catalogue(
          gate, [&](const Signature& other) { return other.verdict == best_.judgement.verdict(); });
    });
    if (!found || found->judgement.signature == best_.judgement.signature) return;
    found->judgement.wall_seconds = best_.judgement.wall_seconds;  // which decides the number of reruns
    adopt_if_it_recurs(found->test, found->judgement);
  }

  void measure_slowness(const Policy& policy) {
    const Timer timer = [&](const TestPointer& test, double patience) -> std::optional<double> {
      support::throw_if_stopped();
      show_progress(best_, "measure growth");
      const Judgement judgement = run_once(*test, {patience});
      return judgement.verdict() == Verdict::TLE ? std::nullopt : std::optional(judgement.cpu_seconds);
    };
    if (TestPointer slow =
            passes_.find_slow_test(*best_.test, origin_, timer, policy.least_seconds, seconds_left())) {
      best_.test = std::move(slow);
      origin_.clear();
    }
  }

  bool shrink(const Policy& policy, Gate::Cache& cache, Gate::Rules rules) {
    return improve(policy, cache, std::move(rules), &Passes::shrink);
  }

  // Moves on to what the passes made. False if that does not fail under the real limits.
  bool improve(const Policy& policy, Gate::Cache& cache, Gate::Rules rules,
               void (Passes::*passes)(Gate&) const) {
    Gate gate = open_gate(policy, cache, std::move(rules));
    finished_ = gate.run([&] { (passes_.*passes)(gate); }) == Gate::Stop::fixed_point;
    others_.insert(others_.end(), gate.others().begin(), gate.others().end());
    const TestPointer& result = gate.best().test;
    try {
      support::throw_if_stopped();
      if (result == best_.test) return true;
      if (!policy.has_short_limit) {  // it has just outlasted more than the real limit
        best_.test = result;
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
    const auto probe = [this, policy](Test& test) {
      const double usual = policy.has_short_limit
                               ? short_time_limit(program_.time_limit, program_.start_up_seconds, test.size())
                               : 0;
      Judgement judgement;
      for (unsigned tries = 0; tries < policy.tries && !judgement.failed(); ++tries)
        judgement = run_once(test, {std::max(usual, policy.least_seconds), policy.memory_factor});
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
      if (!judgement.failed()) owner_.note_passed(test);
      longest_run_ = std::max(longest_run_, judgement.wall_seconds);
      return judgement;
    } catch (const support::MachineFault& fault) {
      owner_.note_once(fault);
      return {};
    }
  }

  void show_progress(const Failure& best, std::string_view pass) const {
    owner_.observer_.status(fmt::format("shrinking {}: {}, {} ({})", to_string(best.judgement.signature),
                                        to_string(best.test->size()), support::counted(runs_, "run"), pass));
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
  Failure best_;
  std::string origin_ = best_.test->id();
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
  passed_.try_emplace(test.size().n, test.text());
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
      (verdict == Verdict::TLE || verdict == Verdict::MLE) && !failure.test->size().is_small;
  if (failure.is_flaky() || is_on_a_limit) return {};
  const double deadline = bench_.clock->now() + tuning::variation_share * seconds_;
  unsigned runs = 0;
  const auto fails = [&](const TestPointer& test) -> std::optional<bool> {
    if (++runs > tuning::most_variations || bench_.clock->now() >= deadline ||
        !bench_.problem->is_in_scope(*test))
      return std::nullopt;
    Allowance allowance;
    if (verdict == Verdict::TLE)
      allowance.seconds = short_time_limit(program_.time_limit, program_.start_up_seconds, test->size());
    const Judgement judgement = solve_and_judge(program_, *test, bench_, allowance);
    if (judgement.failed() && judgement.verdict() != verdict) return std::nullopt;
    return judgement.failed();
  };
  try {
    support::throw_if_stopped();
    return bench_.problem->passes().what_matters(failure, fails);
  } catch (const support::Interrupted&) {
    return {};
  } catch (const support::MachineFault&) {
    return {};
  }
}

std::vector<Finding> Minimiser::minimise(const Failure& confirmed, const std::string& id, Pursue pursue) {
  const double start = bench_.clock->now();
  const bool wants_all = pursue == Pursue::every_signature;
  if (const Verdict verdict = confirmed.judgement.verdict();
      pursue != Pursue::as_it_is && (verdict == Verdict::TLE || verdict == Verdict::MLE)) {
    observer_.note(
        fmt::format("{} in {} on {}; shrinking it for up to {}, or until Ctrl-C", name_of(verdict),
                    program_.identity.name,
                    confirmed.test->id().empty() ? to_string(confirmed.test->size()) : confirmed.test->id(),
                    support::format_seconds(seconds_)));
  }
  OtherFailures others;
  std::vector findings{pursue == Pursue::as_it_is ? finding_of(program_, confirmed)
                                                  : Search(*this, confirmed, seconds_, others).run(pursue)};

  const auto seconds_for_all = [&](const Test& test) {
    return start + (wants_all || test.size().is_small ? tuning::all_budgets : 1) * seconds_ -
           bench_.clock->now();
  };
  // A test that was met on the way is confirmed and minimised in its turn, and only once.
  const auto follow_up = [&](const TestPointer& test) -> std::optional<Finding> {
    const auto [entry, is_new] = followed_up_.try_emplace(regression_name(*test));
    if (!is_new) return entry->second;
    try {
      const Judgement judgement = solve_and_judge(program_, *test, bench_);
      const std::optional<Failure> failure =
          judgement.failed() ? confirm(program_, {test, judgement}, bench_, observer_) : std::nullopt;
      const double left = std::clamp(seconds_for_all(*test), tuning::least_share * seconds_, seconds_);
      if (failure) entry->second = Search(*this, *failure, left, others).run(pursue);
    } catch (const support::Interrupted&) {
      return std::nullopt;
    } catch (const support::MachineFault& fault) {
      note_once(fault);
    }
    return entry->second;
  };
  const auto key = [&](const Signature& signature) {
    return wants_all ? signature : Signature{signature.verdict};
  };
  std::set pursued{key(findings.front().signature())};
  std::set passed_over{confirmed.judgement.signature};
  // A run that stops at its first failure should not wait for a larger one.
  const std::uint64_t largest =
      std::max<std::uint64_t>(findings.front().failure.test->size().n, tuning::largest_readable_n);
  for (; !others.empty(); others.pop_front()) {
    const auto [signature, test] = others.front();
    const bool is_too_dear = test->size().n > largest ||
                             (!test->size().is_small && seconds_for_all(*test) < 2 * program_.time_limit);
    if ((!wants_all && is_too_dear) || findings.size() == tuning::most_findings ||
        support::stop_requested() || pursued.contains(key(signature))) {
      passed_over.insert(signature);
    } else if (std::optional<Finding> finding = follow_up(test)) {
      if (pursued.insert(key(finding->signature())).second) findings.push_back(std::move(*finding));
    }
  }

  passed_over.erase({Verdict::TLE});  // it was seen only under a short limit
  for (Finding& finding : findings) {
    finding.source.id = id;
    finding.source.test = confirmed.test;
    finding.source.size = confirmed.test->size();
    finding.source.signature = confirmed.judgement.signature;
    finding.what_matters = what_matters(finding.failure);
    passed_over.erase(finding.signature());
  }
  findings.front().also_seen.assign(passed_over.begin(), passed_over.end());
  if (!program_.identity.digest.empty()) {
    std::vector<std::string>& passed = findings.front().passed.emplace();
    for (const auto& [n, text] : passed_) passed.push_back(text);
  }
  return findings;
}

}  // namespace mahjong::engine
