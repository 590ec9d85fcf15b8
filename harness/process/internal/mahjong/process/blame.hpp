// Tells a failure that the machine caused from one that is the program's own.
#pragma once

#include <optional>
#include <string>

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

// Returns whether a runtime says in `errors` that it was refused memory. It dies before our limit notices.
bool was_refused_memory(std::string_view errors);

// Returns whether a runtime says in `errors` that an exception ended the program. It then exits with 1 or 2.
bool was_ended_by_exception(std::string_view errors);

// Returns whether a signal that usually comes from outside ended the run. That counts only if it recurs.
bool was_killed(const Outcome& outcome);

// Names the shortage or inherited limit that may have decided this outcome. When in doubt it names one, since
// an unknown result is better than a false one.
std::optional<std::string> machine_cause(const Outcome& outcome, const Limits& limits);

}  // namespace mahjong::process
