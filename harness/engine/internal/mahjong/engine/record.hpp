// Step three: store a finding and show it; and in a fuzz run, add it to the run's state.
#pragma once

#include "mahjong/engine/history.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::engine {

// With answers that are proved. `run_key` marks the regressions of one run's shards.
void store_finding(const Finding& finding, const store::Entries& corpus, Workbench& bench,
                   const std::string& run_key = "");
// Stores a failure in a run's own folder, with its evidence.
void store_in_run_folder(const Finding& finding, const support::Path& folder, Workbench& bench);

// Stores it and tells the observer. If `corpus` cannot be written it goes to `spare`, or else to a new folder
// in TMPDIR. If that fails too it is still shown, and then this throws. One that is no failure is only shown.
void record(Finding& finding, const store::Entries& corpus, const std::optional<support::Path>& spare,
            Workbench& bench, const Observer& observer, const std::string& run_key = "");

// Where a run keeps its checkpoint.
struct RunFolder {
  std::optional<support::Path> path = {};
  bool resume = false;  // from the checkpoint, if there is one
  // Called, with the folder locked, when the run starts and however it ends.
  std::function<void(const Run&)> write_reports = nullptr;
};

// The only writer of a run's state. Each method leaves a state that can be saved and resumed.
class Recorder {
 public:
  // Locks the folder, and starts or resumes the run. Throws InputError if it cannot be resumed.
  Recorder(const Settings& settings, const ProblemMaker& make_problem, RunFolder folder,
           const Machine& machine, const Observer& observer);

  const Run& run() const { return run_; }
  // As it was when the run began.
  const History& history() const { return *history_; }
  double seconds() const { return clock_.now() - start_; }

  // Copies their sources to the run's folder.
  void keep_programs(const std::vector<Program>& programs);

  // The replay starts afresh, even if an earlier try got part of the way.
  void begin_replay();
  void add_problem(const std::string& problem);
  void add_unread_regression(const std::string& why);
  void end_replay(std::uint64_t regressions);

  // Of one failure. After a stop request they are stored and shown but not saved, since a resume makes them
  // again; this then throws support::Interrupted.
  void add_findings(std::vector<Finding> findings);

  // One generated test, and the signatures that programs failed on it with.
  void add_input(const std::vector<CountedCase>& cases, const std::vector<std::uint32_t>& situations,
                 const std::vector<std::pair<std::size_t, Signature>>& hits,
                 std::uint64_t unconfirmed_timeouts, bool was_joined);

  void add_run(std::size_t program, const Resources& used);

  // Extends the timeline, and saves now and then.
  void tick();
  void save();
  // Saves, and writes the reports.
  void end(Status status);

 private:
  void resume(Run earlier, const Settings& asked);
  void start_afresh();

  RunFolder folder_;
  const Observer& observer_;
  const Clock& clock_;
  Run run_;
  Workbench bench_;
  std::optional<support::FolderLock> lock_;
  std::unique_ptr<const History> history_;
  std::unique_ptr<History> latest_history_;  // read when the first finding is added to it
  std::vector<Finding> unsaved_;
  const double opened_ = clock_.now();
  double start_ = opened_;  // as if the run had never been stopped
  double saved_ = opened_;
};

}  // namespace mahjong::engine
