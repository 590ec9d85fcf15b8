// Each function measures some rows of the speed table. Every ratio is of two things timed in turn.
#pragma once

#include <sched.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "mahjong/process/runner.hpp"

namespace mahjong::bench {

struct Result {
  std::string work;
  std::string measured;
  std::string target;
  std::optional<bool> met;  // nothing when there is no peer to compare with
};

using Results = std::vector<Result>;

// Families that all need the two-phase decision, and that a solution with pairwise clauses survives.
inline constexpr std::array two_phase_families{"two-rows-first", "two-columns-first", "near-two",
                                               "shuffle",        "core-even",         "core-odd"};

Results measure_solve(const std::optional<std::string>& peer);
Results measure_in_process();
Results measure_waiting();
Results measure_large_inputs();
Results measure_fuzz(const std::optional<std::string>& peer);

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

// Returns the medians of two things that are timed in turn.
template <class First, class Second>
std::pair<double, double> in_turn(int rounds, const First& first, const Second& second) {
  std::vector<double> firsts;
  std::vector<double> seconds;
  for (int round = 0; round < rounds; ++round) {
    firsts.push_back(first());
    seconds.push_back(second());
  }
  return {median(firsts), median(seconds)};
}

// Keeps this thread, and what it starts, on one core until destroyed.
class OneCore {
 public:
  OneCore();
  OneCore(const OneCore&) = delete;
  OneCore& operator=(const OneCore&) = delete;
  ~OneCore();

 private:
  cpu_set_t before_{};
};

// Compiles with -O2 and nothing else, as a contestant would. Returns the executable.
std::string compile_plainly(const std::string& source, const support::Path& folder);

// Throws unless it exits with 0.
process::Outcome run_to_success(process::Runner& runner, const process::Command& command,
                                std::string_view input = "");

}  // namespace mahjong::bench
