// What a run's folder keeps beside its regressions: the sources that it tested in programs/, each input as it
// was found in found/, and each wrong output in outputs/.
#pragma once

#include "mahjong/engine/failure.hpp"

namespace mahjong::engine {

class Problem;

// Nothing if the program has no files of its own.
std::optional<toolchain::Copy> keep_copy(const Program& program, const support::Path& run_folder);

// A run's folder may come from anyone, so these options make its program, and its stored flags, foreign.
toolchain::Options from_run_folder(toolchain::Options options, const std::optional<std::string>& user_flags);

// Changes the current folder for a moment, so no other thread may be at work. Throws as Runner::load does.
Program load_copy(const toolchain::Copy& copy, const support::Path& run_folder, toolchain::Options options,
                  Runner& runner);

// Below the run's folder.
support::Path found_file(const Finding& finding);
support::Path output_file(const Finding& finding);
// Writes those two, where the finding has them. An input that its ID gives for ever is left out.
void keep_evidence(const Finding& finding, const support::Path& run_folder, const Problem& problem);

// From one run's folder to another's, if it has any.
void gather_copies(const support::Path& from, const support::Path& to);

}  // namespace mahjong::engine
