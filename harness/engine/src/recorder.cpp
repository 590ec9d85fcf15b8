#include "mahjong/engine/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {

Recorder::Recorder(const Settings& settings, const ProblemMaker& make_problem, RunFolder folder,
                   const Machine& machine, const Observer& observer)
    : folder_(std::move(folder)),
      observer_(observer),
      clock_(*machine.clock),
      run_(make_problem(settings.scope), settings),
      bench_(run_.problem, machine) {
  require_own_corpus(store::Entries(settings.corpus), *run_.problem);
  if (const std::optional<support::Path>& path = folder_.path) {
    support::make_folders(*path);
    if (lock_.emplace(*path, support::FolderLock::Mode::exclusive_or_fail).held())
      support::remove_staged_files(*path);
    store::Entries(*path).remove_unfinished();
  }
  if (std::optional<Run> earlier =
          folder_.path && folder_.resume ? load_run(*folder_.path, make_problem) : std::nullopt) {
    resume(std::move(*earlier), settings);
  } else {
    start_afresh();
  }
  const store::Entries corpus(settings.corpus);
  const State& state = run_.state;
  store_.emplace(corpus, folder_.path,
                 History(corpus, *run_.problem, state.history_at_start, state.corpus_at_start), bench_,
                 observer_, state.run_key);
  for (Identity& program : run_.settings.programs) program.is_reference = run_.problem->is_reference(program);
  const Checklist& checklist = run_.problem->checklist();
  if (run_.settings.budget.thorough && checklist.planned_loads.empty())
    throw InputError("--thorough needs a checklist, and this run was begun without one");
  run_.state.coverage.reached.resize(checklist.situations.size());
  end(Status::running);  // so that the reports of an earlier run do not stand for this one
}

void Recorder::start_afresh() {
  if (folder_.resume) observer_.note("there is no checkpoint yet, so this run starts from the beginning");
  std::error_code absent;
  if (folder_.path)
    std::filesystem::rename(checkpoint_path(*folder_.path), previous_checkpoint_path(*folder_.path), absent);
  Budget& budget = run_.settings.budget;
  if (!budget.is_given()) budget.seconds = tuning::fuzz_seconds;

  note_start(run_.state);

  // What other shards of this run have stored is left out, or the shards would not add up to one run.
  const store::Entries corpus(run_.settings.corpus);
  const std::string& key = run_.state.run_key = join_shards(run_);
  run_.state.history_at_start = History::events_in(corpus, key);
  run_.state.corpus_at_start = corpus.names();
  std::erase_if(run_.state.corpus_at_start, [&](const std::string& name) {
    try {
      return !key.empty() && load_record(corpus, name).run == key;
    } catch (const InputError&) {
      return false;  // the replay will name it
    }
  });
}

void Recorder::resume(Run earlier, const Settings& asked) {
  Settings& settings = run_.settings;
  settings.scope.schedule = earlier.settings.scope.schedule;
  settings.scope.constants = earlier.settings.scope.constants;
  settings.scope.words = earlier.settings.scope.words;
  settings.scope.starts_slowly = earlier.settings.scope.starts_slowly;
  if (!earlier.settings.scope.statement_digest) settings.scope.statement_digest.reset();
  std::optional<std::string> difference = first_difference(settings, earlier.settings);
  if (const Shard shard = earlier.settings.shard; !difference && settings.shard != shard)
    difference = fmt::format("--shard is {}/{}, not {}/{}", settings.shard.index, settings.shard.count,
                             shard.index, shard.count);
  if (const std::string& misreading = earlier.problem->legend().misreading; !misreading.empty())
    difference = misreading + ". Start it afresh, which replays its regressions";
  if (difference)
    throw InputError(fmt::format("cannot resume {}: {}", folder_.path.value_or("").string(), *difference));
  if (!asked.budget.is_given()) settings.budget = earlier.settings.budget;

  run_.problem = earlier.problem;  // which generates by the schedule that the run began with
  State& state = run_.state = std::move(earlier.state);
  if (state.status == Status::fault && !state.problems.empty()) state.problems.pop_back();
  start_ -= state.seconds;
  for (Finding& finding : state.findings)
    finding.program = settings.programs[finding.source.program];  // it may have moved
  observer_.note(fmt::format("resuming after {}", support::counted(state.inputs, "input")));
  for (Finding& finding : findings_of(state))
    record(finding, store::Entries(settings.corpus), folder_.path, bench_, observer_, state.run_key);
}

void Recorder::keep_programs(const std::vector<Program>& programs) {
  if (!folder_.path) return;
  for (std::size_t i = 0; i < programs.size(); ++i)
    run_.settings.programs[i].copy = keep_copy(programs[i], *folder_.path);
  if (const Program* const checker = run_.problem->checker())
    run_.settings.checker = keep_copy(*checker, *folder_.path);
  if (const Program* const interactor = run_.problem->interactor())
    run_.settings.interactor = keep_copy(*interactor, *folder_.path);
  save();
}

void Recorder::begin_replay() {
  run_.state.findings.clear();
  run_.state.problems.clear();
  run_.state.unread_regressions = 0;
}

void Recorder::add_problem(const std::string& problem) {
  run_.state.problems.push_back(support::printable_lines(problem));
}

void Recorder::add_doubt(const std::string& doubt, const std::string& regression) {
  run_.state.tally.add({.doubts = {{doubt, regression}}});
}

void Recorder::add_unread_regression(const std::string& why) {
  add_problem("could not replay a regression, so this run cannot pass; restore it or remove it: " + why);
  ++run_.state.unread_regressions;
}

void Recorder::end_replay(std::uint64_t regressions) {
  run_.state.replayed = regressions;
  run_.state.replay_seconds = seconds();
  save();
}

void Recorder::add_findings(std::vector<Finding> findings) {
  const bool is_stopped = support::stop_requested();
  std::vector<Finding>& kept = is_stopped ? unsaved_ : run_.state.findings;
  kept.insert(kept.end(), findings.begin(), findings.end());
  if (is_stopped) throw support::Interrupted();
}

void Recorder::add_input(const Scheduled& scheduled, const std::vector<std::uint32_t>& situations,
                         const std::vector<std::pair<std::size_t, Signature>>& hits,
                         std::uint64_t unconfirmed_timeouts, bool was_joined) {
  run_.state.joined_inputs += was_joined ? 1 : 0;
  for (const auto& hit : hits) ++run_.state.hits[hit];
  run_.state.unconfirmed_timeouts += unconfirmed_timeouts;
  run_.state.tally.add(scheduled.tally);
  Coverage& coverage = run_.state.coverage;
  coverage.add(scheduled.cases);
  if (scheduled.is_compared) {
    for (const std::uint32_t situation : situations) coverage.reached[situation] = true;
    for (const CountedCase& one : scheduled.cases)
      coverage.largest_compared_n = std::max(coverage.largest_compared_n, one.n);
  } else {
    coverage.uncompared.insert(situations.begin(), situations.end());
  }
  if (position_of(run_.settings.shard, run_.state.inputs) < run_.problem->checklist().planned_loads.size())
    ++coverage.planned_tests;
  ++run_.state.inputs;
}

void Recorder::end_sanitizing(std::uint64_t finished) {
  run_.state.unsanitized.clear();
  run_.state.sanitized_inputs += finished;
}

void Recorder::add_run(std::size_t program, const Resources& used) {
  if (run_.settings.programs[program].kind == Kind::process) run_.state.peaks[program].raise_to(used);
}

void Recorder::tick() {
  add_moment(run_.state.timeline, {seconds(), run_.state.coverage.cases()});
  // Saves are frequent at first, so that even a short run has something to resume from.
  const double now = clock_.now();
  if (now - saved_ > std::clamp((now - opened_) / 10, 0.1, tuning::longest_between_saves)) save();
}

void Recorder::save() {
  run_.state.seconds = seconds();
  saved_ = clock_.now();
  if (folder_.path) support::write_atomically(checkpoint_path(*folder_.path), checkpoint_text(run_));
}

void Recorder::end(Status status) {
  run_.state.status = status;
  save();
  for (Finding& finding : std::exchange(unsaved_, {})) run_.state.findings.push_back(std::move(finding));
  if (folder_.write_reports) folder_.write_reports(run_);
}

}  // namespace mahjong::engine
