// Starts one program from the launcher.
#pragma once

#include <sys/types.h>

#include <array>

#include "ruleset.hpp"

namespace mahjong::process {

struct Spawned {
  pid_t process;
  int error;  // errno, if it could not be executed; the process has then ended
};

// The program gets a process group of its own, and these as its three streams. `ruleset` may be null. Throws
// if no process can be made, or it cannot be confined.
Spawned spawn(Command& command, const char* folder, const std::array<int, 3>& streams, Ruleset* ruleset);

// A program's peak memory starts from that of the process which spawns it, so this lowers ours.
void shed_memory();

}  // namespace mahjong::process
