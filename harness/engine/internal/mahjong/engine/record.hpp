// The third step of triage: label a finding, store it and show it.
#pragma once

#include "mahjong/engine/history.hpp"

namespace mahjong::engine {

// Stores a failure in a run's own folder, with its evidence.
void store_in_run_folder(const Finding& finding, const support::Path& folder, Workbench& bench);

// Stores a finding and tells the observer. If `corpus` cannot be written it goes to `spare`, else to a new
// folder in TMPDIR. If that fails too it is shown, and then this throws. A non-failure is only shown.
void record(Finding& finding, const store::Entries& corpus, const std::optional<support::Path>& spare,
            Workbench& bench, const Observer& observer, const std::string& run_key = "");

// The corpus that one command's findings go to, with its --out folder if it has one.
class FindingStore {
 public:
  // The references must outlive the store. `run_key` marks the regressions of one run's shards.
  FindingStore(store::Entries corpus, std::optional<support::Path> run_folder, History at_start,
               Workbench& bench, const Observer& observer, std::string run_key = "");

  // Returns the history as it was when the command began. Labels rest on that.
  const History& history() const { return at_start_; }

  // Records a finding. If `earlier` has its program and signature, it goes only to the run's folder.
  void add(Finding& finding, const std::vector<Finding>& earlier = {});

 private:
  store::Entries corpus_;
  std::optional<support::Path> run_folder_;
  History at_start_;
  std::optional<History> latest_;  // read when the first finding is added to it
  Workbench& bench_;
  const Observer& observer_;
  std::string run_key_;
};

}  // namespace mahjong::engine
