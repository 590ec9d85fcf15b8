// Runs a program again on one test, and keeps all that a person needs to debug its failure.
#pragma once

#include "mahjong/engine/judge.hpp"

namespace mahjong::engine {

struct Reproduction {
  Failure shown;  // the first failure, or else the last run
  Resources peak;
};

Reproduction reproduce(const Program& program, const TestPointer& test, std::uint64_t runs, Workbench& bench);

// Builds the program. If `debug_folder` is not empty, it makes a debug build there.
using Loader = std::function<Program(const support::Path& debug_folder)>;

// Reruns the program up to `runs` times, until it fails, and keeps the files. Returns a message for the user.
std::string keep_for_debugging(const Program& program, const Loader& load, const Test& test,
                               std::uint64_t runs, const support::Path& folder, Workbench& bench);

}  // namespace mahjong::engine
