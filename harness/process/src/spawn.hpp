// Starts one program from the launcher, and decides what it inherits.
#pragma once

#include <sys/types.h>

#include <vector>

#include "ruleset.hpp"

namespace mahjong::process {

struct Spawned {
  pid_t process;
  int error;  // errno, if it could not be executed; the process has then ended
};

// The program gets a process group of its own, and these as its first descriptors. `ruleset` may be null.
// Throws if no process can be made, or it cannot be confined.
Spawned spawn(Command& command, const char* folder, const std::vector<int>& streams, Ruleset* ruleset);

// A program's peak memory starts from that of the process which spawns it, so this lowers ours.
void lower_peak_memory();

// Clears our environment of all but the variables that locate code, and sets the locale and TMPDIR. The
// caller's other variables may be secrets, or may change a verdict.
void fix_environment(const char* scratch_folder);  // environment.cpp

}  // namespace mahjong::process
