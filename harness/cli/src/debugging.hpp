// Keeps all that a person needs to debug one failure.
#pragma once

#include "mahjong/engine/judge.hpp"

namespace mahjong::cli {

// The program, built with these changes to its options.
using Loader = std::function<engine::Program(const support::Path& debug_folder)>;

// Runs it up to `runs` times more, until it fails. Gives what to tell the person.
std::string keep_for_debugging(const engine::Program& program, const Loader& load, const engine::Test& test,
                               std::uint64_t runs, const support::Path& folder, engine::Workbench& bench);

}  // namespace mahjong::cli
