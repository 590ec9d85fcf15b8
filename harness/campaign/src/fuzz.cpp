#include "mahjong/campaign/fuzz.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "canary.hpp"
#include "explorer.hpp"
#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/campaign/investigator.hpp"
#include "mahjong/campaign/regressions.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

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
        bench_(settings.make_fast) {
    investigators_.reserve(candidates_.size());
    for (const judge::CandidatePointer& candidate : candidates_) {
      investigators_.emplace_back(candidate, bench_, settings.scope.limits, settings.shrink_seconds,
                                  observer);
    }
  }

  Run run() {
    std::optional<support::FolderLock> lock;
    if (settings_.out) {
      support::make_folders(*settings_.out);
      lock.emplace(*settings_.out, support::FolderLock::Mode::exclusive_or_fail);
      if (lock->held()) support::remove_staged_files(*settings_.out);
    }
    begin();
    try {
      require_canary_caught(bench_, !in_process_);
      if (!run_.replayed) replay();
      if (!should_stop()) explore();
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
    run_ = std::move(earlier);
    tell(observer_.note, fmt::format("resuming after {}", counted(run_.inputs, "input")));
    for (const Finding& finding : findings_of(run_)) {
      if (finding.label != Label::fixed) store_finding(finding, corpus_, run_key());
      tell(observer_.found, finding);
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
      run_.corpus_at_start = corpus_.names();
      if (run_.shard.count > 1)
        std::erase_if(run_.corpus_at_start, [&](const std::string& name) { return found_by_sibling(name); });
    }
    run_.corpus = settings_.corpus;
    run_.status = Status::running;
    earlier_seconds_ = run_.seconds;
    save();
    if (settings_.write_reports)
      settings_.write_reports(run_);  // so that last night's verdict does not stand for tonight's
  }

  // Shards that share a corpus must all start from the same one, or they would not add up to one run.
  std::string run_key() const {
    if (run_.shard.count == 1) return "";
    std::string settings =
        fmt::format("{} {} {}", run_.scope.seed, run_.scope.limits.max_n, run_.shard.count);
    for (const judge::Identity& program : run_.programs) settings += program.digest;
    return support::sha256(settings).substr(0, 16);
  }

  bool found_by_sibling(const std::string& name) const {
    try {
      return store::parse_record(support::read_file(corpus_.file(name, ".json")), name).run == run_key();
    } catch (const InputError&) {
      return false;  // the replay will name it
    }
  }

  double seconds() const { return earlier_seconds_ + clock_.seconds(); }
  bool should_stop() const { return !run_.keep_going && has_failures(run_); }

  void save() {
    run_.seconds = seconds();
    saved_at_ = clock_.seconds();
    if (settings_.out) support::write_atomically(checkpoint_path(*settings_.out), checkpoint_text(run_));
  }

  void end() {
    save();
    // A resumed run does these again in full, so the checkpoint lacks them; the reports have them.
    if (cut_short_) run_.investigations.push_back(*cut_short_);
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

  std::vector<Known> known() const {
    std::vector<Known> all(candidates_.size());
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

  bool is_investigated(std::size_t program, const std::string& signature) const {
    return std::any_of(
        run_.investigations.begin(), run_.investigations.end(),
        [&](const Investigation& done) { return done.program == program && done.signature == signature; });
  }

  // False if the failure was a timeout that did not recur.
  bool investigate(Investigation investigation, Suspect suspect, bool shrink) {
    const double found_after = seconds();
    Investigator& investigator = investigators_[investigation.program];
    investigation.findings =
        shrink ? investigator.investigate(std::move(suspect), run_.keep_going ? Pursue::every_signature
                                                                              : Pursue::one_for_each_verdict)
               : investigator.confirm_only(std::move(suspect));
    if (investigation.findings.empty()) return false;

    // The observer hears of each signature once, and the corpus holds it once.
    const std::vector<Finding> earlier = findings_of(run_);
    for (Finding& finding : investigation.findings) {
      finding.found_after_seconds = found_after;
      if (settings_.out) store_finding(finding, store::Corpus(*settings_.out), run_key());
      label_against(finding, run_.corpus_at_start);
      if (std::none_of(earlier.begin(), earlier.end(), [&](const Finding& other) {
            return other.label != Label::fixed && other.program.name == finding.program.name &&
                   other.judgement.signature == finding.judgement.signature;
          })) {
        publish(finding, corpus_, observer_, run_key());
      }
    }
    if (support::stop_requested()) {
      cut_short_ = std::move(investigation);
      throw support::Interrupted();
    }
    run_.investigations.push_back(std::move(investigation));
    return true;
  }

  void replay_one(const store::Regression& regression, std::size_t program) {
    const judge::Trial trial(regression.input, bench_.referee);
    const judge::Judgement judgement = judge::judge(*candidates_[program], trial, bench_);
    const store::Record& record = regression.record;
    const bool its_own = record.program == run_.programs[program].short_name;
    if (judgement.failed() && !is_investigated(program, judgement.signature)) {
      investigate({program, judgement.signature, std::nullopt, {}},
                  {regression.input, support::printable(record.id), judgement},
                  !its_own || record.signature != judgement.signature);
    } else if (!judgement.failed() && its_own) {
      // A flaky failure would pass for fixed on one run.
      for (int reruns = 0; reruns < 4; ++reruns) {
        const judge::Judgement again = judge::judge(*candidates_[program], trial, bench_);
        if (!again.failed()) continue;
        if (!is_investigated(program, again.signature)) {
          investigate({program, again.signature, std::nullopt, {}},
                      {regression.input, support::printable(record.id), again}, false);
        }
        return;
      }
      Finding& fixed = run_.fixed.emplace_back();
      fixed.program = run_.programs[program];
      fixed.label = Label::fixed;
      fixed.regression = regression.name;
      fixed.id = support::printable(record.id);
      fixed.judgement.verdict = judge::verdict_named(record.verdict).value_or(judge::Verdict::WA);
      fixed.judgement.signature = support::printable(record.signature);
      tell(observer_.found, fixed);
    }
  }

  // A program meets its own regressions first, since those need no shrinking.
  void replay() {
    run_.investigations.clear();
    run_.fixed.clear();
    run_.problems.clear();
    std::uint64_t replayed = 0;
    for (const bool own_round : {true, false}) {
      for (const std::string& name : run_.replay ? run_.corpus_at_start : std::vector<std::string>{}) {
        if (!own_round && should_stop()) break;
        support::throw_if_stopped();
        tell(observer_.status, fmt::format("replaying {}", name));
        std::optional<store::Regression> regression;
        try {
          regression = own_round ? load_checked(corpus_, name) : corpus_.load(name);
        } catch (const InputError& error) {
          if (own_round)
            tell(observer_.note, run_.problems.emplace_back(support::printable(
                                     fmt::format("skipped a regression: {}", error.what()))));
        }
        if (!regression || !is_within(regression->input, run_.scope.limits)) continue;
        replayed += own_round ? 1 : 0;
        for (std::size_t program = 0; program < candidates_.size(); ++program) {
          if (own_round == (regression->record.program == run_.programs[program].short_name))
            replay_one(*regression, program);
        }
      }
    }
    run_.replayed = replayed;
    save();
  }

  // The counts change last and together, so that a checkpoint never holds half an input.
  void count(const Explored& explored) {
    if (explored.error) std::rethrow_exception(explored.error);
    std::vector<const Hit*> confirmed;
    for (const Hit& hit : explored.hits) {
      const std::string& signature = hit.judgement.signature;
      if (is_investigated(hit.program, signature) ||
          investigate({hit.program, signature, position_of(run_.shard, run_.inputs), {}},
                      {gen::generate(hit.id).input, to_string(hit.id), hit.judgement}, true)) {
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
         fmt::format("{}{}: {}{}, {}, {}", support::format_seconds(seconds()),
                     budget.seconds ? " of " + support::format_seconds(*budget.seconds) : "",
                     budget.inputs ? support::with_commas(run_.inputs) + " of " : "",
                     counted(budget.inputs ? turns_within(run_.shard, *budget.inputs) : run_.inputs, "input"),
                     counted(run_.coverage.cases(), "case"), counted(failures, "finding")));
  }

  void explore() {
    const auto out_of_time = [&] { return run_.budget.seconds && seconds() >= *run_.budget.seconds; };
    if (out_of_time() && run_.inputs > 0) return;
    const std::uint64_t end_turn =
        run_.budget.inputs ? turns_within(run_.shard, *run_.budget.inputs) : ~std::uint64_t{0};
    Explorer explorer({schedule_, run_.shard, candidates_, settings_.make_fast, in_process_}, run_.inputs,
                      end_turn, settings_.jobs, known());
    while (!explorer.finished()) {
      for (const Explored& explored : explorer.take()) {
        count(explored);
        if (!explored.holds_workers) continue;
        if (should_stop()) return;
        save();
        explorer.release(known());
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
  std::vector<Investigator> investigators_;
  Run run_;
  std::optional<Investigation> cut_short_;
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
