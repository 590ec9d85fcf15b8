#include "reducer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/gen/generate.hpp"
#include "mahjong/shrink/order.hpp"
#include "mahjong/shrink/slowness.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::campaign {

using judge::Judgement;
using judge::Verdict;

std::string verdict_in(const std::string& signature) { return signature.substr(0, signature.find(':')); }

double cells_in(const Input& input) {
  double cells = 0;
  for (const Case& problem : input) cells += static_cast<double>(problem.source.tiles.size());
  return cells;
}

std::vector<shrink::Symptom> Reducer::probe(const Input& input) {
  const judge::Trial trial = confirmer_.trial_of(input);
  const double usual = probing_.short_limit ? short_time_limit(confirmer_.candidate(), input) : 0;
  Judgement judgement;
  for (unsigned tries = 0; tries < probing_.tries && !judgement.failed(); ++tries) {
    judgement = confirmer_.run(trial, {std::max(usual, probing_.least_seconds), probing_.memory_factor});
    ++done_.runs;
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

shrink::Shrinker Reducer::new_shrinker() {
  return shrink::Shrinker([this](const Input& input) { return probe(input); });
}

void Reducer::show_progress(const Input& best, std::string_view pass) const {
  tell(observer_.status, fmt::format("shrinking {}: {}, n = {}, {} ({})", best_.judgement.signature,
                                     support::counted(best.size(), "case"), largest_n(best),
                                     support::counted(done_.runs, "run"), pass));
}

shrink::Options Reducer::options(double seconds, bool sizes_only) const {
  shrink::Options how{limits_, seconds, sizes_only};
  how.progress = [this](const shrink::Progress& progress) { show_progress(progress.best, progress.pass); };
  const Verdict verdict = done_.smallest.judgement.verdict;
  how.share_files = verdict != Verdict::TLE;
  // A slow file is better off with fewer cases, and there is time for few runs of it.
  if (!brief_.origin || (verdict == Verdict::TLE && brief_.origin->cases > 1)) return how;
  how.regenerate = [id = *brief_.origin](Index n) mutable {
    id.n = n;
    return gen::generate(id).input;
  };
  return how;
}

// Moves on to what shrinking made, if that fails under the real limits too.
bool Reducer::adopt(shrink::Result result) {
  for (auto& [signature, input] : result.others) done_.others.push_back({std::move(input), signature});
  done_.finished = result.stop == shrink::Stop::fixed_point;
  support::throw_if_stopped();
  if (result.input == done_.smallest.input) return true;
  if (!probing_.short_limit) {  // it has just outlasted more than the real limit
    done_.smallest.input = std::move(result.input);
    return true;
  }
  Sighting again = confirmer_.rerun(std::move(result.input), done_.smallest.judgement);
  if (again.failures == 0) return done_.finished = false;
  done_.smallest = std::move(again);
  return true;
}

bool Reducer::improve(shrink::Shrinker& shrinker, const shrink::Options& how) {
  best_ = done_.smallest;
  return adopt(shrinker.shrink({best_.input, best_.judgement.signature}, how));
}

void Reducer::measure_slowness() {
  const shrink::Timer timer = [&](const Input& input, double patience) -> std::optional<double> {
    support::throw_if_stopped();
    show_progress(done_.smallest.input, "measure growth");
    const Judgement judgement = confirmer_.run(confirmer_.trial_of(input), {patience});
    ++done_.runs;
    return judgement.verdict == Verdict::TLE ? std::nullopt : std::optional(judgement.cpu_seconds);
  };
  if (std::optional<Input> slow = shrink::small_slow_input(
          done_.smallest.input, timer, {limits_, probing_.least_seconds, seconds_left(), brief_.origin})) {
    done_.smallest.input = std::move(*slow);
    brief_.origin.reset();
  }
}

// A hang shows within a short limit as well as a long one. Mere slowness needs the real limit, and a
// margin so that the result still fails on another day.
void Reducer::reduce_timeout() {
  shrink::Shrinker impatient = new_shrinker();
  if (improve(impatient, options(brief_.seconds / 10, true)) && is_tiny(done_.smallest.input) &&
      improve(impatient, options(seconds_left(), false))) {
    return;
  }
  probing_.short_limit = false;
  probing_.least_seconds = 1.25 * confirmer_.candidate().time_limit();
  measure_slowness();
  // Each step here costs seconds and gains little.
  shrink::Shrinker patient = new_shrinker();
  improve(patient, options(std::min(brief_.seconds / 3, seconds_left() - probing_.least_seconds), true));
}

// One bug often has several signatures, and which was met first is chance.
void Reducer::move_to_tiny_failure(shrink::Shrinker& shrinker) {
  const Input& bound = done_.smallest.input;
  Judgement like = done_.smallest.judgement;
  const auto same_verdict = [&](const std::string& signature) {
    return verdict_in(signature) == name_of(like.verdict);
  };
  // What was found on a large board has passed many tiny ones, so a slow program's time is better spent
  // cutting.
  const double share = largest_n(bound) > 16 && brief_.origin ? 0.25 : 0.5;
  const std::optional<shrink::Failure> tiny =
      shrinker.first_tiny_failure(bound, same_verdict, options(share * seconds_left(), false));
  if (!tiny || tiny->signature == like.signature) return;
  like.signature = tiny->signature;
  if (Sighting again = confirmer_.rerun(tiny->input, like); again.failures > 0)
    best_ = done_.smallest = std::move(again);
}

void Reducer::reduce_other_failure() {
  const bool memory = best_.judgement.verdict == Verdict::MLE;
  probing_.least_seconds = std::min(confirmer_.candidate().time_limit(), 10 * best_.judgement.wall_seconds);
  probing_.memory_factor = memory ? 1.05 : 1;  // a margin, as for slowness
  shrink::Shrinker own = new_shrinker();
  shrink::Shrinker& shrinker = memory || best_.flaky() ? own : steady_shrinker_;
  if (brief_.pursue == Pursue::one_for_each_verdict) {
    adopt(shrinker.cut_down({best_.input, best_.judgement.signature}, options(seconds_left(), memory)));
    move_to_tiny_failure(shrinker);
    brief_.origin.reset();  // regenerating it has given what it can
  }
  if (improve(shrinker, options(seconds_left(), memory)) && memory && is_tiny(done_.smallest.input))
    improve(shrinker, options(seconds_left(), false));
}

Reduction Reducer::reduce(Sighting confirmed, const Brief& brief) {
  brief_ = brief;
  clock_ = {};
  // Enough tries to see a flaky failure about nineteen times in twenty.
  probing_ = {.tries = confirmed.flaky() ? std::min(3 * confirmed.runs / confirmed.failures, 20U) : 1};
  best_ = confirmed;
  done_ = {std::move(confirmed), {}};
  try {
    if (best_.judgement.verdict == Verdict::TLE) {
      reduce_timeout();
    } else {
      reduce_other_failure();
    }
  } catch (const support::Interrupted&) {
    if (shrink::simpler(best_.input, done_.smallest.input)) done_.smallest = best_;
    done_.finished = false;
  }
  return std::move(done_);
}

}  // namespace mahjong::campaign
