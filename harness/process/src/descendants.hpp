// The processes below this one, as /proc shows them. As a subreaper, we never lose sight of any.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace mahjong::process {

std::vector<pid_t> all_descendants();

// The time and memory that a set of processes use together.
struct Sample {
  double cpu_seconds = 0;
  std::uint64_t memory = 0;  // pages that they share count once
};

Sample sample(const std::vector<pid_t>& processes);

// Returns the longest time that any thread of these processes has waited for a core.
double seconds_kept_waiting(const std::vector<pid_t>& processes);

// Kills every descendant, and returns once all are dead and reaped.
void kill_descendants();

}  // namespace mahjong::process
