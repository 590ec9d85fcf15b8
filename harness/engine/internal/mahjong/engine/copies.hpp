// The sources that a run tested, in programs/ of its folder.
#pragma once

#include "mahjong/engine/program.hpp"

namespace mahjong::engine {

// Nothing if the program has no files of its own.
std::optional<toolchain::Copy> keep_copy(const Program& program, const support::Path& run_folder);

// Changes the current folder for a moment, so no other thread may be at work. Throws as Runner::load does.
Program load_copy(const toolchain::Copy& copy, const support::Path& run_folder, toolchain::Options options,
                  Runner& runner);

// From one run's folder to another's, if it has any.
void gather_copies(const support::Path& from, const support::Path& to);

}  // namespace mahjong::engine
