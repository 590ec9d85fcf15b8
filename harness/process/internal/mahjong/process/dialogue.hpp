// Runs a solution and its interactor, each with the other's output as its input.
#pragma once

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

struct Party {
  Runner& runner;
  Command command;
  Limits limits;
};

// A side that failed is followed by the other's Ending::stopped, unless that had ended by itself.
struct Dialogue {
  Outcome solution = {};
  Outcome interactor = {};
  bool did_interactor_end_first = false;
  bool is_deadlocked = false;  // each waited for the other, so both were stopped
  // The interactor's lines start with <, and the solution's with >. A long one has "..." for its middle.
  std::string transcript = {};
};

// The solution goes on after an interactor that exits with `accepts_with`. A transcript needs a relay, which
// doubles the time of an exchange, so it is made only if `records`. Throws as Runner::run does.
Dialogue converse(Party solution, Party interactor, int accepts_with, bool records);

}  // namespace mahjong::process
