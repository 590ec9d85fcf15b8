// Keeps all that a person needs to debug one failure.
#pragma once

#include "mahjong/engine/judge.hpp"

namespace mahjong::cli {

// Builds the program. If `debug_folder` is not empty, it makes a debug build there.
using Loader = std::function<engine::Program(const support::Path& debug_folder)>;

// Reruns the program up to `runs` times, until it fails, and keeps the files. Returns a message for the user.
std::string keep_for_debugging(const engine::Program& program, const Loader& load, const engine::Test& test,
                               std::uint64_t runs, const support::Path& folder, engine::Workbench& bench);

}  // namespace mahjong::cli
