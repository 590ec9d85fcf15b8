// The fuzz loop: catch the canary, replay the corpus, then try new tests until the budget ends.
#pragma once

#include "mahjong/engine/recorder.hpp"
#include "mahjong/engine/tuning.hpp"

namespace mahjong::engine {

// The options that may change when a run is resumed.
struct FuzzOptions {
  double shrink_seconds = tuning::shrink_seconds;
  RunFolder folder = {};
  Machine machine = {};
  bool joins = true;  // tiny tests may be joined into one run
};

// Runs the fuzz loop. `programs` fill in `settings.programs` and the scope's constants. A stop request ends
// the run as Status::interrupted. Throws InputError for settings that cannot be used; anything else thrown is
// no program's fault.
Run fuzz(const std::vector<Program>& programs, Settings settings, const ProblemMaker& make_problem,
         const FuzzOptions& options, const Observer& observer = {});

}  // namespace mahjong::engine
