#include "mahjong/engine/fuzz.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "explorer.hpp"
#include "forecast.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/engine/sanitizer.hpp"
#include "mahjong/engine/slowness.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "replay.hpp"

namespace mahjong::engine {
namespace {

using support::counted;
using Hits = std::vector<std::pair<std::size_t, Signature>>;  // each with its program

class Fuzzer {
 public:
  Fuzzer(const std::vector<Program>& programs, Recorder& recorder, const FuzzOptions& options,
         const Observer& observer)
      : programs_(programs), recorder_(recorder), options_(options), observer_(observer) {
    minimisers_.reserve(programs.size());
    const auto add_note = [this](const std::string& note) {
      if (std::ranges::count(state_.problems, note) == 0) recorder_.add_problem(note);
    };
    for (const Program& program : programs) {
      minimisers_.emplace_back(program, bench_, observer, options.shrink_seconds);
      sanitizers_.emplace_back(program, bench_, Observer{observer.status, add_note});
    }
  }

  void run() {
    require_canary_caught(bench_, processes_ > 0);
    const std::vector<std::string> doubts = bench_.problem->check_own_programs();
    follow_problem(store::Entries(settings_.corpus), *bench_.problem);
    if (!state_.replayed) replay(doubts);
    update_known();
    for (bool is_cut_short = true; is_cut_short && !should_stop(run_);) {
      explore();
      is_cut_short = must_sanitize() || must_search();
      if (must_sanitize() || !is_cut_short) sanitize();
      if (must_search()) search_for_slow_inputs();
    }
  }

 private:
  // Returns false for a timeout that did not recur.
  bool add_failure(Suspect suspect, Minimiser& minimiser) {
    const std::size_t program = suspect.program;
    suspect.seconds = recorder_.seconds();
    suspect.complete_passed = [&](std::optional<std::vector<std::string>>& passed) {
      if (!passed) return;
      if (recorder_.history().knows_what_it_passes(programs_[program].identity) ||
          !sampled_.insert(program).second)
        return passed.reset();
      replay_.add_passed_inputs(program, *passed);
    };
    std::vector<Finding> findings =
        triage(suspect, minimiser, recorder_.store(), bench_, observer_, findings_of(state_));
    if (findings.empty()) return false;
    const bool recurred = findings.front().source.signature == suspect.failure.judgement.signature;
    recorder_.add_findings(std::move(findings));
    update_known();
    return recurred;
  }

  // Triages a failure on a generated test, unless its signature has been triaged already.
  bool add_generated_failure(std::size_t program, const TestPointer& test, const Judgement& judgement) {
    if (is_triaged(program, judgement.signature)) return true;
    // The suspect has a name because clang 14 destroys such a temporary twice when the call throws.
    const Suspect suspect{{test, judgement}, usual_goal(), test->id(), program, next_position()};
    return add_failure(suspect, minimisers_[program]);
  }

  // Workers read `known_`, so this is called only while they are paused.
  void update_known() {
    known_.assign(programs_.size(), {});
    for (const Finding& finding : state_.findings) {
      if (!finding.is_failure()) continue;
      // Each side would find the same tie.
      for (Known& each : known_) {
        if (finding.is_tie()) each.triaged.insert(finding.signature());
      }
      Known& known = known_[finding.source.program];
      known.triaged.insert(finding.source.signature);
      known.hangs |= finding.signature().verdict == Verdict::TLE && finding.label != Label::flaky &&
                     finding.input->size().is_small;
    }
  }

  bool is_triaged(std::size_t program, const Signature& signature) const {
    return known_[program].triaged.contains(signature);
  }
  std::uint64_t next_position() const { return position_of(settings_.shard, state_.inputs); }
  ShrinkGoal usual_goal() const {
    return settings_.keep_going ? ShrinkGoal::every_signature : ShrinkGoal::one_for_each_verdict;
  }

  void replay(const std::vector<std::string>& doubts) {
    recorder_.begin_replay();
    for (const std::string& doubt : doubts) recorder_.add_problem(doubt);
    update_known();
    const auto triage = [&](const Suspect& suspect) {
      if (!is_triaged(suspect.program, suspect.failure.judgement.signature))
        add_failure(suspect, minimisers_[suspect.program]);
    };
    // Only a known failure is worth waiting for the sanitized build now.
    const auto sanitize = [&](const Suspect& passed, bool was_failing) {
      if (!was_failing) unsanitized_regressions_.push_back(passed);
      Sanitizer& sanitizer = sanitizers_[passed.program];
      if (!was_failing || !sanitizer.applies()) return false;
      return !sanitizer.build() || add_undefined_behaviour(passed) ||
             (names_cause(passed.failure.judgement.signature) && !sanitizer.finishes(*passed.failure.input));
    };
    replay_.run(usual_goal(), triage, sanitize);
  }

  // Returns whether the sanitizers find a failure on a test that the program has passed.
  bool add_undefined_behaviour(const Suspect& passed) {
    Sanitizer& sanitizer = sanitizers_[passed.program];
    const std::optional<Suspect> suspect = sanitizer.examine(passed, options_.shrink_seconds);
    if (suspect && !is_triaged(passed.program, suspect->failure.judgement.signature)) {
      Minimiser minimiser(sanitizer.program_of(*suspect), bench_, observer_, options_.shrink_seconds);
      add_failure(*suspect, minimiser);
    }
    return suspect.has_value();
  }

  bool must_sanitize() const { return state_.unsanitized.size() >= tuning::most_unsanitized; }

  // Sanitized runs are several times as slow, and would take a short run far past its time.
  bool is_too_costly_to_sanitize(std::uint64_t position, double seconds_so_far) const {
    const Budget& budget = settings_.budget;
    const bool is_large = position < planned_loads_.size() && planned_loads_[position] >= 1;
    const double seconds =
        std::max(tuning::least_for_sanitizers, tuning::sanitizers_share * budget.seconds.value_or(0));
    return budget.seconds && !budget.thorough && !budget.inputs &&
           seconds_so_far > (is_large ? 1 : 2) * seconds;
  }

  // The sanitizers run after exploring ends, so that they never delay another failure.
  void sanitize() {
    for (const Suspect& passed : std::exchange(unsanitized_regressions_, {})) {
      if (!should_stop(run_)) add_undefined_behaviour(passed);
    }
    const std::vector<std::pair<std::uint64_t, std::string>> inputs(state_.unsanitized.begin(),
                                                                    state_.unsanitized.end());
    std::vector<process::Runner> runners(settings_.jobs);
    std::set<std::size_t> finished;
    for (std::size_t program = 0; program < programs_.size() && !inputs.empty(); ++program) {
      Sanitizer& sanitizer = sanitizers_[program];
      if (should_stop(run_) || !sanitizer.build()) continue;
      observer_.status(fmt::format("running {} under the sanitizers", counted(inputs.size(), "input")));
      std::vector<std::optional<Sanitizer::Reports>> reports(inputs.size());
      const double started = bench_.clock->now();
      support::parallel_for(inputs.size(), settings_.jobs, [&](std::size_t i, unsigned worker) {
        if (is_too_costly_to_sanitize(inputs[i].first, bench_.clock->now() - started)) return;
        reports[i] = sanitizer.reports_on(*bench_.problem->generate(inputs[i].second), runners[worker]);
      });
      for (std::size_t i = 0; i < inputs.size() && !should_stop(run_); ++i) {
        if (!reports[i]) continue;
        finished.insert(i);
        if (!sanitizer.is_new(*reports[i])) continue;
        const auto& [position, id] = inputs[i];
        const Suspect passed{{bench_.problem->generate(id), {}}, usual_goal(), id, program, position};
        add_undefined_behaviour(passed);
      }
    }
    if (!should_stop(run_)) recorder_.end_sanitizing(finished.size());
  }

  // What the search finds depends on the clock, so a run with a fixed number of inputs has none.
  bool may_search() const {
    const Budget& budget = settings_.budget;
    return !budget.inputs && budget.seconds >= tuning::least_budget_to_search && processes_ > 0 &&
           heavy_ != nullptr && heavy_->shapes() > 0;
  }

  bool must_search() const {
    if (has_searched_ || !may_search()) return false;
    // Where answers are checked, the plan's small inputs come first, even if they take all of the time.
    const auto first_large = std::ranges::find_if(planned_loads_, [](double load) { return load >= 1; });
    const bool waits = bench_.problem->legend().checks_answers &&
                       std::cmp_less(next_position(), first_large - planned_loads_.begin());
    const double seconds = settings_.budget.seconds.value_or(0);
    return seconds_explored() >=
           (waits ? seconds : std::min(tuning::share_before_search * seconds, tuning::longest_before_search));
  }

  void search_for_slow_inputs() {
    has_searched_ = true;
    const double budget = settings_.budget.seconds.value_or(0);
    const double all_seconds = std::clamp(budget - seconds_explored(), tuning::least_search_share * budget,
                                          tuning::search_share * budget);
    const double seconds = std::clamp(all_seconds / static_cast<double>(processes_), tuning::shortest_search,
                                      tuning::longest_search);
    const std::uint64_t seed = settings_.scope.seed + settings_.shard.index - 1;

    const double end = seconds_explored() + all_seconds;
    for (std::size_t program = 0;
         program < programs_.size() && !should_stop(run_) && seconds_explored() < end; ++program) {
      const Growth slowest = slowest_of(program);
      // Only an input that add_run() has noted lacks its n, unless the problem has no sizes.
      const bool is_searched =
          !slowest.timings.empty() && (slowest.timings.back().n > 0 || heavy_->largest_n() == 0);
      if (!programs_[program].is_process() || is_searched || is_triaged(program, {Verdict::TLE}) ||
          is_triaged(program, {Verdict::MLE}))
        continue;
      const SlownessSettings search{seed, seconds, settings_.jobs, {}, true, observer_.status, slowest.id};
      const Heaviest heaviest = find_heaviest(programs_[program], run_.problem, search, options_.machine);
      support::throw_if_stopped();
      for (const Heaviest::Input& input : heaviest.inputs) recorder_.add_run(program, input.used);
      for (const auto& [doubt, id] : heaviest.doubts) recorder_.add_doubt(doubt, id);
      if (const std::optional<Failure>& failure = heaviest.failure) {
        const Judgement& it = failure->judgement;
        if (it.verdict() != Verdict::TLE) recorder_.add_run(program, {it.cpu_seconds, it.memory});
        add_generated_failure(program, failure->input, it);
      } else if (!heaviest.inputs.empty() && heaviest.slowest.seconds() >= slowest.seconds() / 2) {
        recorder_.add_slowest(program, heaviest.slowest);
      }
      recorder_.save();
    }
  }

  void explore() {
    const Budget& budget = settings_.budget;
    const std::uint64_t planned = budget.thorough ? turns_within(settings_.shard, planned_loads_.size()) : 0;
    const auto is_out_of_time = [&](double overtime = 0) {
      return budget.seconds && seconds_explored() >= *budget.seconds + overtime && state_.inputs >= planned;
    };
    if (is_out_of_time() && state_.inputs > 0) return;
    Explorer explorer(programs_, known_, run_, options_);
    const std::uint64_t turns = budget.inputs
                                    ? std::max(planned, turns_within(settings_.shard, *budget.inputs))
                                : budget.seconds ? ~std::uint64_t{0}
                                                 : planned;
    OrderedWorkers workers(explorer, state_.inputs, turns, settings_.jobs, *bench_.clock);
    bool has_gap = false;  // a resumed run goes on from there, so only failures count after it
    while (!workers.finished()) {
      for (const auto& done : workers.take()) {
        if (done.error) std::rethrow_exception(done.error);
        if (done.result.is_given_up && !std::exchange(has_gap, true))
          observer_.note("the time ran out while an input was being made or answered, so it was not tried");
        const Hits hits = add_failures(done.result);
        if (!has_gap) count(done.result, hits);
        if (!done.pauses) continue;
        if (should_stop(run_)) return;
        recorder_.save();
        workers.resume();
      }
      support::throw_if_stopped();
      if (is_out_of_time() || must_sanitize() || must_search()) workers.wind_down();
      if (is_out_of_time(tuning::overtime) && state_.inputs > 0) explorer.give_up();
      if (seconds_explored() > tuning::seconds_before_build)
        std::ranges::for_each(sanitizers_, &Sanitizer::start_building);
      recorder_.tick();
      if (state_.coverage.situations_reached() == state_.coverage.reached.size()) explorer.stop_measuring();
      show_progress(turns, planned);
    }
  }

  Growth slowest_of(std::size_t program) const {
    return state_.slowest.contains(program) ? state_.slowest.at(program) : Growth{};
  }

  // An input that is far slower than any so far gives the search a new start.
  void add_run(std::size_t program, const Resources& used, const std::string& id) {
    recorder_.add_run(program, used);
    if (id.empty() || used.seconds <= 2 * slowest_of(program).seconds() || !may_search() ||
        heavy_->resized(id, 2) == id)
      return;
    recorder_.add_slowest(program, {id, heavy_->shape_of(id), {{0, used.seconds}}});
    has_searched_ = false;
  }

  Hits add_failures(const PositionResult& result) {
    Hits hits;
    for (const auto& [program, test, judgement] : result.failed) {
      if (add_generated_failure(program, test, judgement)) hits.emplace_back(program, judgement.signature);
    }
    return hits;
  }

  // The counts change last and together, so that a checkpoint never holds half a test.
  void count(const PositionResult& result, const Hits& hits) {
    for (const auto& [program, used, id] : result.runs) add_run(program, used, id);
    if (!result.id_to_sanitize.empty() && std::ranges::any_of(sanitizers_, &Sanitizer::applies))
      recorder_.add_unsanitized(next_position(), result.id_to_sanitize);
    forecast_.add(result.seconds, result.load);
    recorder_.add_input(result.scheduled, result.situations, hits, result.failed.size() - hits.size(),
                        result.was_joined);
  }

  double seconds_explored() const { return recorder_.seconds() - state_.replay_seconds; }

  std::string thorough_progress() const {
    const unsigned shards = settings_.shard.count;
    const std::size_t done = std::min<std::size_t>(state_.inputs * shards, planned_loads_.size());
    const std::optional<double> left = forecast_.seconds_for(std::span(planned_loads_).subspan(done));
    return fmt::format(
        "; {} of {}{}", support::with_commas(state_.coverage.situations_reached()),
        counted(state_.coverage.reached.size(), "situation"),
        left ? ", about " + support::format_seconds(std::ceil(*left / shards / settings_.jobs)) + " left"
             : "");
  }

  void show_progress(std::uint64_t turns, std::uint64_t planned) const {
    const Budget& budget = settings_.budget;
    const auto failures = std::ranges::count_if(findings_of(state_), &Finding::is_failure);
    observer_.status(fmt::format("{}{}: {}{}, {}, {}{}", support::format_seconds(seconds_explored()),
                                 budget.seconds > 0 ? " of " + support::format_seconds(*budget.seconds) : "",
                                 budget.inputs ? support::with_commas(state_.inputs) + " of " : "",
                                 counted(budget.inputs ? turns : state_.inputs, "input"),
                                 counted(state_.coverage.cases(), "case"),
                                 counted(static_cast<std::size_t>(failures), "finding"),
                                 state_.inputs < planned ? thorough_progress() : ""));
  }

  const std::vector<Program>& programs_;
  Recorder& recorder_;
  const FuzzOptions& options_;
  const Observer& observer_;
  const std::ptrdiff_t processes_ = std::ranges::count_if(programs_, &Program::is_process);
  const Run& run_ = recorder_.run();
  const Settings& settings_ = run_.settings;
  const State& state_ = run_.state;
  Workbench bench_{run_.problem, options_.machine};
  const HeavyInputs* const heavy_ = bench_.problem->heavy_inputs();
  Replay replay_{programs_, recorder_, bench_, options_.machine, observer_};
  std::vector<Minimiser> minimisers_;
  std::deque<Sanitizer> sanitizers_;
  std::vector<Suspect> unsanitized_regressions_;
  std::set<std::size_t> sampled_;  // the programs whose passed inputs are in a finding
  std::vector<Known> known_;
  const std::vector<double>& planned_loads_ = bench_.problem->checklist().planned_loads;
  Forecast forecast_;
  bool has_searched_ = false;
};

void learn_from(const Program& program, Scope& scope) {
  scope.starts_slowly |= program.executable() && program.start_up_seconds >= tuning::slow_start_up;
  const auto add = [](const auto& literals, auto& known) {
    for (const auto& literal : literals) {
      if (known.size() < tuning::most_constants && std::ranges::count(known, literal) == 0)
        known.push_back(literal);
    }
  };
  add(program.constants, scope.constants);
  add(program.words, scope.words);
}

}  // namespace

Run fuzz(const std::vector<Program>& programs, Settings settings, const ProblemMaker& make_problem,
         const FuzzOptions& options, const Observer& observer) {
  settings.programs.clear();
  for (const Program& program : programs) {
    settings.programs.push_back(program.identity);
    learn_from(program, settings.scope);
  }
  Recorder recorder(settings, make_problem, options.folder, options.machine, observer);
  Status status = Status::complete;
  try {
    recorder.keep_programs(programs);
    Fuzzer(programs, recorder, options, observer).run();
  } catch (const support::Interrupted&) {
    status = Status::interrupted;
  } catch (const std::exception& error) {
    recorder.add_problem(error.what());
    try {
      recorder.end(Status::fault);
    } catch (const std::exception& also) {
      observer.note(also.what());
    }
    throw;
  }
  recorder.end(status);
  return recorder.run();
}

}  // namespace mahjong::engine
