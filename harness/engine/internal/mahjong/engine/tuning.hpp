// The engine's tuning constants. A change to any of them may change what a run finds or how far it shrinks.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mahjong::engine::tuning {

// Budgets, in seconds, where none is given.
inline constexpr double fuzz_seconds = 10;
inline constexpr double shrink_seconds = 30;

// Exploring.
inline constexpr std::size_t most_results_ahead =
    4096;  // that workers may have ready before they are counted
inline constexpr double slow_share_in_opening =
    5;                                      // a test is lengthened if this many of its cases would time out,
inline constexpr double slow_share = 20;    // or this many, once the schedule's opening is over
inline constexpr double lengthened_to = 3;  // time limits, so that the longer test surely times out
inline constexpr std::size_t most_moments = 240;     // in a run's timeline
inline constexpr double longest_between_saves = 10;  // seconds

// Confirming: how often a failure is run again, if it always recurs and if it does not.
struct Reruns {
  unsigned steady;
  unsigned flaky;
};
inline constexpr Reruns timeout_reruns{1, 4};
inline constexpr Reruns slow_reruns{2, 4};
inline constexpr Reruns quick_reruns{8, 20};
inline constexpr double slow_run_seconds = 0.25;
inline constexpr unsigned passes_to_be_fixed =
    5;  // in a row, so that a flaky failure does not pass for fixed

// Minimising one failure.
inline constexpr unsigned tries_per_flaky_failure = 3;  // times its usual wait: it then shows 19 times in 20
inline constexpr unsigned most_tries = 20;              // of one simpler test
inline constexpr double patience = 10;                  // a simpler test may take this many times as long
inline constexpr double time_margin =
    1.25;  // a slow result is this far over the limit, to fail on another day
inline constexpr double memory_margin = 1.05;      // likewise
inline constexpr double hang_share = 0.1;          // of the budget, to find out whether a timeout is a hang
inline constexpr double slowness_share = 1.0 / 3;  // for passes on a slow test, where each step costs seconds
inline constexpr double catalogue_share = 0.5;     // of what is left, for the problem's list of small tests,
inline constexpr double catalogue_share_if_large = 0.25;  // and less for a large test, since many have passed
inline constexpr std::uint64_t largest_readable_n = 16;

// Minimising the other failures that were met on the way.
inline constexpr std::size_t most_findings = 12;     // from one failure
inline constexpr double all_budgets = 2;             // shrink budgets, for all of them together,
inline constexpr double all_budgets_if_large = 1.4;  // and fewer for a large one when the run will stop there
inline constexpr double least_share = 1.0 / 30;      // of a budget, for each

}  // namespace mahjong::engine::tuning
