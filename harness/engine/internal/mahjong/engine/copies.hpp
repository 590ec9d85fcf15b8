// What a run's folder keeps beside its regressions: the sources that it tested in programs/, each input as it
// was found in found/, and each wrong output in outputs/.
#pragma once

#include "mahjong/engine/failure.hpp"

namespace mahjong::engine {

class Problem;

// Copies the program's files to the run's folder. Returns nothing if it has no files of its own.
std::optional<toolchain::Copy> keep_copy(const Program& program, const support::Path& run_folder);

// A run's folder may come from anyone, so these options make its program, and its stored flags, foreign.
toolchain::Options from_run_folder(toolchain::Options options, const std::optional<std::string>& user_flags);

// Loads a kept copy. Throws as Runner::load does.
Program load_copy(const toolchain::Copy& copy, const support::Path& run_folder, toolchain::Options options,
                  Runner& runner);

// These return the paths, below the run's folder, of a finding's original input and wrong output.
support::Path found_file(const Finding& finding);
support::Path output_file(const Finding& finding);
// Writes the finding's original input and wrong output, if any. It skips an input that an ID gives for ever.
void keep_evidence(const Finding& finding, const support::Path& run_folder, const Problem& problem);

// Copies the kept files, if there are any, from one run's folder to another's.
void gather_copies(const support::Path& from, const support::Path& to);

}  // namespace mahjong::engine
