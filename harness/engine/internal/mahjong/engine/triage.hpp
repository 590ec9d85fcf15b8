// The one way from a failure to the corpus: confirm it, minimise it, and record it.
#pragma once

#include "mahjong/engine/minimise.hpp"
#include "mahjong/engine/record.hpp"

namespace mahjong::engine {

// A failure that has been seen once.
struct Suspect {
  Failure failure;
  ShrinkGoal goal = ShrinkGoal::as_it_is;
  std::string id = {};                         // of the generated test that it goes back to
  std::size_t program = 0;                     // among the run's
  std::optional<std::uint64_t> position = {};  // in the schedule
  double seconds = 0;                          // into the run
  bool passed_before_edit = false;
  // This may change the list of inputs that the program passes, before that is stored.
  std::function<void(std::optional<std::vector<std::string>>&)> complete_passed = nullptr;
  std::string remark = {};  // for its finding
};

// Returns the suspect's findings: none for a timeout that did not recur. `earlier` holds the run's so far.
std::vector<Finding> triage(const Suspect& suspect, Minimiser& minimiser, FindingStore& store,
                            Workbench& bench, const Observer& observer,
                            const std::vector<Finding>& earlier = {});

struct TriageSettings {
  store::Entries corpus;
  std::optional<support::Path> out;  // the evidence is kept there too
  double shrink_seconds;
};

// Triages a failure outside a fuzz run. Returns false for a timeout that did not recur.
bool triage_alone(const Program& program, Suspect suspect, Workbench& bench, const TriageSettings& settings,
                  const Observer& observer);

}  // namespace mahjong::engine
