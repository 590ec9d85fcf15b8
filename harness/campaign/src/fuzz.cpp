#include "mahjong/campaign/fuzz.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "canary.hpp"
#include "explorer.hpp"
#include "findings_desk.hpp"
#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/campaign/keeping.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "replay.hpp"

namespace mahjong::campaign {
namespace {

using support::counted;

std::vector<judge::CandidatePointer> with_own_solver(std::vector<judge::CandidatePointer> programs) {
  programs.insert(programs.begin(), judge::own_solver());
  return programs;
}

class Campaign {
 public:
  Campaign(const std::vector<judge::CandidatePointer>& programs, const Settings& settings,
           const Observer& observer)
      : settings_(settings),
        observer_(observer),
        candidates_(with_own_solver(programs)),
        in_process_(std::all_of(programs.begin(), programs.end(),
                                [](const auto& program) { return program->identity().digest.empty(); })),
        schedule_(settings.scope, in_process_),
        corpus_(settings.corpus),
        bench_(settings.make_fast),
        desk_(run_, candidates_, bench_, settings, observer, [this] { return seconds(); }) {}

  Run run() {
    std::optional<support::FolderLock> lock;
    if (settings_.out) {
      support::make_folders(*settings_.out);
      lock.emplace(*settings_.out, support::FolderLock::Mode::exclusive_or_fail);
      if (lock->held()) support::remove_staged_files(*settings_.out);
      store::Corpus(*settings_.out).remove_unfinished();
    }
    begin();
    try {
      require_canary_caught(bench_, !in_process_);
      if (!run_.replayed) {
        replay_corpus({run_, corpus_, candidates_, bench_, desk_, observer_});
        run_.replay_seconds = seconds();
      }
      save();
      if (!desk_.should_stop()) explore();
      run_.status = Status::complete;
    } catch (const support::Interrupted&) {
      run_.status = Status::interrupted;
    } catch (const std::exception& error) {
      end_in_fault(error);
      throw;
    }
    end();
    return run_;
  }

 private:
  Run new_run() const {
    Run run;
    run.scope = settings_.scope;
    run.keep_going = settings_.keep_going;
    run.replay = settings_.replay;
    for (const judge::CandidatePointer& candidate : candidates_)
      run.programs.push_back(candidate->identity());
    run.hits.resize(candidates_.size());
    run.shard = settings_.shard;
    run.budget = settings_.budget;
    if (!run.budget.inputs && !run.budget.seconds) run.budget.seconds = default_fuzz_seconds;
    return run;
  }

  void resume_from(Run earlier) {
    run_.scope.schedule = earlier.scope.schedule;
    schedule_ = Schedule(run_.scope, in_process_);
    std::optional<std::string> difference = first_difference(run_, earlier);
    if (!difference && run_.shard != earlier.shard) {
      difference = fmt::format("--shard is {}/{}, not {}/{}", run_.shard.index, run_.shard.count,
                               earlier.shard.index, earlier.shard.count);
    }
    if (difference)
      throw InputError(fmt::format("cannot resume {}: {}", settings_.out.value_or("").string(), *difference));
    if (settings_.budget.inputs || settings_.budget.seconds) earlier.budget = settings_.budget;
    if (earlier.status == Status::fault && !earlier.problems.empty()) earlier.problems.pop_back();
    earlier.programs = run_.programs;  // they may have moved
    for (Investigation& investigation : earlier.investigations) {
      for (Finding& finding : investigation.findings) finding.program = run_.programs[investigation.program];
    }
    run_ = std::move(earlier);
    tell(observer_.note, fmt::format("resuming after {}", counted(run_.inputs, "input")));
    for (Finding& finding : findings_of(run_)) {
      if (finding.label == Label::fixed) {
        tell(observer_.found, finding);
      } else {
        keep_and_show(finding, corpus_, settings_.out, observer_, run_key(run_));
      }
    }
  }

  void begin() {
    run_ = new_run();
    std::optional<Run> earlier = settings_.out && settings_.resume ? load_run(*settings_.out) : std::nullopt;
    if (earlier) {
      resume_from(std::move(*earlier));
    } else {
      if (settings_.resume)
        tell(observer_.note, "there is no checkpoint yet, so this run starts from the beginning");
      std::error_code absent;
      if (settings_.out)
        std::filesystem::rename(checkpoint_path(*settings_.out), *settings_.out / "checkpoint.previous.json",
                                absent);
      run_.corpus_at_start = names_at_start(corpus_, run_);
    }
    run_.corpus = settings_.corpus;
    run_.status = Status::running;
    earlier_seconds_ = run_.seconds;
    save();
    if (settings_.write_reports)
      settings_.write_reports(run_);  // so that last night's verdict does not stand for tonight's
  }

  double seconds() const { return earlier_seconds_ + clock_.seconds(); }

  void save() {
    run_.seconds = seconds();
    saved_at_ = clock_.seconds();
    if (settings_.out) support::write_atomically(checkpoint_path(*settings_.out), checkpoint_text(run_));
  }

  void end() {
    save();
    if (const std::optional<Investigation>& partial = desk_.cut_short())
      run_.investigations.push_back(*partial);
    if (settings_.write_reports) settings_.write_reports(run_);
  }

  void end_in_fault(const std::exception& error) {
    run_.status = Status::fault;
    run_.problems.push_back(support::printable_lines(error.what()));
    try {
      end();
    } catch (const std::exception& also) {
      tell(observer_.note, also.what());
    }
  }

  // The counts change last and together, so that a checkpoint never holds half an input.
  void count(const Explored& explored) {
    if (explored.error) std::rethrow_exception(explored.error);
    std::vector<const Hit*> confirmed;
    for (const Hit& hit : explored.hits) {
      if (desk_.is_investigated(hit.program, hit.judgement.signature) ||
          desk_.investigate(hit.program, position_of(run_.shard, run_.inputs),
                            {gen::generate(hit.id).input, to_string(hit.id), hit.judgement, hit.id},
                            Shrink::yes)) {
        confirmed.push_back(&hit);
      }
    }
    for (const Hit* hit : confirmed) ++run_.hits[hit->program][hit->judgement.signature];
    run_.unconfirmed_timeouts += explored.hits.size() - confirmed.size();
    run_.coverage.add(explored.cases);
    ++run_.inputs;
  }

  void show_progress() {
    const Budget& budget = run_.budget;
    record(run_.timeline, {seconds(), run_.coverage.cases()});
    const std::size_t failures = findings_of(run_).size() - run_.fixed.size();
    tell(observer_.status,
         fmt::format("{}{}: {}{}, {}, {}", support::format_seconds(seconds() - run_.replay_seconds),
                     budget.seconds ? " of " + support::format_seconds(*budget.seconds) : "",
                     budget.inputs ? support::with_commas(run_.inputs) + " of " : "",
                     counted(budget.inputs ? turns_within(run_.shard, *budget.inputs) : run_.inputs, "input"),
                     counted(run_.coverage.cases(), "case"), counted(failures, "finding")));
  }

  void explore() {
    const auto out_of_time = [&] {
      return run_.budget.seconds && seconds() - run_.replay_seconds >= *run_.budget.seconds;
    };
    if (out_of_time() && run_.inputs > 0) return;
    const std::uint64_t end_turn =
        run_.budget.inputs ? turns_within(run_.shard, *run_.budget.inputs) : ~std::uint64_t{0};
    Explorer explorer({schedule_, run_.shard, candidates_, settings_.make_fast, in_process_}, run_.inputs,
                      end_turn, settings_.jobs, desk_.known());
    while (!explorer.finished()) {
      for (const Explored& explored : explorer.take()) {
        count(explored);
        if (!explored.holds_workers) continue;
        if (desk_.should_stop()) return;
        save();
        explorer.release(desk_.known());
      }
      support::throw_if_stopped();
      if (out_of_time()) explorer.wind_down();
      show_progress();
      // Often at first, so that even a short run has something to resume from.
      if (clock_.seconds() - saved_at_ > std::clamp(clock_.seconds() / 10, 0.1, 10.0)) save();
    }
  }

  const Settings& settings_;
  const Observer& observer_;
  std::vector<judge::CandidatePointer> candidates_;
  bool in_process_;
  Schedule schedule_;
  store::Corpus corpus_;
  judge::Workbench bench_;
  Run run_;
  FindingsDesk desk_;
  support::Stopwatch clock_;
  double earlier_seconds_ = 0;
  double saved_at_ = 0;
};

}  // namespace

Run fuzz(const std::vector<judge::CandidatePointer>& programs, const Settings& settings,
         const Observer& observer) {
  return Campaign(programs, settings, observer).run();
}

}  // namespace mahjong::campaign
