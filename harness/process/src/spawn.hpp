// Starts one program from the launcher.
#pragma once

#include <sys/types.h>

#include <array>

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

struct Spawned {
  pid_t process;
  int error;  // errno, if it could not be executed; the process has then ended
};

// In a process group of its own, with these as its three streams. Throws if no process can be made.
Spawned spawn(Command& command, const char* folder, const std::array<int, 3>& streams);

// A program's peak memory starts from that of the process which spawns it, so this lowers ours.
void shed_memory();

}  // namespace mahjong::process
