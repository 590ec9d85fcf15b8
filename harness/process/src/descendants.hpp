// The processes below this one, as /proc shows them. As a subreaper, we never lose sight of any.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace mahjong::process {

std::vector<pid_t> children_of(pid_t parent);
std::vector<pid_t> all_descendants();

// Of all the processes together.
struct Sample {
  double cpu_seconds = 0;
  std::uint64_t memory = 0;  // pages that they share count once
};

Sample sample(const std::vector<pid_t>& processes);

// The longest that any of their threads has waited for a core.
double seconds_kept_waiting(const std::vector<pid_t>& processes);

// Returns once all are dead and reaped.
void kill_descendants();

}  // namespace mahjong::process
