// The processes below this one, as /proc shows them. As a subreaper, we never lose sight of any.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

std::vector<pid_t> children_of(pid_t parent);
std::vector<pid_t> all_descendants(pid_t root);

// Returns how long a program may sleep.
inline double wall_limit_of(const Limits& limits) { return 2 * limits.seconds + 0.05; }

// What the threads of a set of processes are doing at one moment.
struct Activity {
  bool is_running = false;     // one has a core, or waits for one
  bool is_waiting = false;     // one is blocked in a read or write, and the others wait for it
  bool has_timer = false;      // one of those may yet wake by itself
  std::uint64_t switches = 0;  // how often those that read or write have blocked so far
  std::uint64_t written = 0;   // bytes
};

Activity activity_below(pid_t launcher);

// The time and memory that a set of processes use together.
struct Sample {
  double cpu_seconds = 0;
  std::uint64_t memory = 0;  // pages that they share count once
};

// The memory is at least `peak`, which is the most so far.
Sample sample(const std::vector<pid_t>& processes, std::uint64_t peak, std::uint64_t limit);

// Returns the longest time that any thread of these processes has waited for a core.
double seconds_kept_waiting(const std::vector<pid_t>& processes);

// Kills every descendant, and returns once all are dead and reaped.
void kill_descendants();

}  // namespace mahjong::process
