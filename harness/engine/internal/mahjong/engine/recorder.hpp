// Keeps a fuzz run's state and its checkpoint.
#pragma once

#include "mahjong/engine/record.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::engine {

// Where a run keeps its checkpoint.
struct RunFolder {
  std::optional<support::Path> path = {};
  bool resume = false;  // from the checkpoint, if there is one
  // The recorder calls this, with the folder locked, when the run starts and however it ends.
  std::function<void(const Run&)> write_reports = nullptr;
};

// Returns the key of the latest run with these settings, or a new one if this shard has already taken part in
// that. The key is empty without shards, and for a corpus that cannot be written.
std::string join_shards(const Run& shard);  // shards.cpp

// The only writer of a run's state. Each method leaves a state that can be saved and resumed.
class Recorder {
 public:
  // Locks the folder, and starts or resumes the run. Throws InputError if it cannot be resumed.
  Recorder(const Settings& settings, const ProblemMaker& make_problem, RunFolder folder,
           const Machine& machine, const Observer& observer);

  const Run& run() const { return run_; }
  FindingStore& store() { return *store_; }
  const History& history() const { return store_->history(); }
  double seconds() const { return clock_.now() - start_; }

  // Copies the programs' sources to the run's folder.
  void keep_programs(const std::vector<Program>& programs);

  // The replay starts afresh, even if an earlier try got part of the way.
  void begin_replay();
  void add_problem(const std::string& problem);
  void add_doubt(const std::string& doubt, const std::string& regression);
  void add_unread_regression(const std::string& why);
  void end_replay(std::uint64_t regressions);

  // Adds findings that are already stored. After a stop request they are not saved, since a resume makes them
  // again; this then throws support::Interrupted.
  void add_findings(std::vector<Finding> findings);

  // Counts one generated test, and the signatures with which programs failed on it.
  void add_input(const Scheduled& scheduled, const std::vector<std::uint32_t>& situations,
                 const std::vector<std::pair<std::size_t, Signature>>& hits,
                 std::uint64_t unconfirmed_timeouts, bool was_joined);

  void add_unsanitized(std::uint64_t position, const std::string& id) {
    run_.state.unsanitized[position] = id;
  }
  // Clears the inputs that waited for the sanitizers, of which `finished` ran to their end.
  void end_sanitizing(std::uint64_t finished);

  void add_run(std::size_t program, const Resources& used);
  void add_slowest(std::size_t program, Growth growth) { run_.state.slowest[program] = std::move(growth); }

  // Extends the timeline, and saves now and then.
  void tick();
  void save();
  // Saves the checkpoint, and writes the reports.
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
  std::optional<FindingStore> store_;
  std::vector<Finding> unsaved_;
  const double opened_ = clock_.now();
  double start_ = opened_;  // as if the run had never been stopped
  double saved_ = opened_;
};

}  // namespace mahjong::engine
