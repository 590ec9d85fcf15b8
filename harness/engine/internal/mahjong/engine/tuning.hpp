// The engine's tuning constants. A change to any of them may change what a run finds or how far it shrinks.
#pragma once

#include <cstddef>

namespace mahjong::engine::tuning {

// How often a failure is run again, if it always recurs and if it does not.
struct Reruns {
  unsigned steady;
  unsigned flaky;
};

// clang-format off
// Budgets, where none is given.
constexpr double      fuzz_seconds             = 10;
constexpr double      shrink_seconds           = 30;       // for one failure
constexpr double      seconds_before_news      = 2;        // of shrinking, after which the user hears of the best so far

// Exploring.
constexpr double      overtime                 = 2;        // seconds past --time, for an input that is being made
constexpr std::size_t most_results_ahead       = 4096;     // that workers may have ready and uncounted
constexpr double      slow_share               = 20;       // a test is lengthened if so many cases would time out
constexpr double      slow_share_if_early    = 5;        // the same, early in the schedule
constexpr double      lengthened_to            = 3;        // time limits, so that it surely times out
constexpr double      slow_start_up            = 0.5;      // seconds; a language allowed this much gets longer files
constexpr std::size_t most_constants           = 128;      // from all programs together
constexpr std::size_t most_answers_counted     = 32;       // a run's usual answer is among the first that it meets
inline constexpr std::size_t most_doubts = 12;  // that a run names
constexpr std::size_t most_moments             = 240;      // in a run's timeline
constexpr double      longest_between_saves    = 10;       // seconds
constexpr double      patience_after_a_hang    = 2;        // times the longest run that ended on a test no larger

// Searching for slow inputs. A run's search starts after one share of its time, and takes up to another.
constexpr double      least_budget_to_search   = 3;        // seconds
constexpr double      share_before_search      = 0.35;
constexpr double      longest_before_search    = 60;       // seconds
constexpr double      search_share             = 0.4;
constexpr double      least_search_share       = 0.15;     // on top of the run's time, if that is used up
constexpr double      shortest_search          = 0.5;      // seconds, for each program; the last ones may get none
constexpr double      longest_search           = 600;      // seconds, for each program
constexpr double      end_of_sweep             = 0.8;      // of the search's time; the rest is for the largest size
constexpr double      far_from_limit           = 0.1;
constexpr double      end_if_far               = 0.3;      // of the search's time
constexpr double      cheap_share              = 0.05;     // of the largest input's bytes, at least
constexpr double      cheap_seconds            = 0.006;    // to generate and run an input, at least
constexpr double      measurable_seconds       = 0.001;    // less is noise
constexpr std::size_t measurable_memory        = 1 << 20;  // likewise
constexpr double      clear_lead               = 1.6;      // over the median shape
constexpr unsigned    shapes_in_a_round        = 6;        // for each job
constexpr std::size_t shapes_without_gain      = 400;
constexpr std::size_t leaders_scaled           = 4;        // at the end, by time and by memory in turn

// A thorough run must pass this share of the largest n.
constexpr double      thorough_share           = 0.5;
constexpr double      thorough_share_if_refused = 0.9;     // by a validator

// Joining: tiny tests that are joined into one run.
constexpr std::size_t fewest_joined            = 16;
constexpr std::size_t most_joined              = 128;
constexpr unsigned    one_legal_in             = 64;       // joinable tests, so most runs are still of legal files
constexpr unsigned    runs_before_joining      = 2;        // to measure against
constexpr double      quick_start_seconds      = 0.01;     // a quicker program gets every planned test singly
constexpr double      joined_share_of_limit    = 0.5;      // of the time limit
constexpr double      longest_joined_seconds   = 2;        // a run may outlast its budget by one of them
constexpr double      joined_patience          = 2;        // times what its tests would take one by one
constexpr unsigned    most_setbacks            = 8;        // each makes the wait for the next try 4 times as long
constexpr double      longest_wait_to_join     = 2;

// Sanitizing, where nobody asked for it.
constexpr std::size_t sanitized_after_plan     = 256;      // positions, up to which every uncompared input is taken
constexpr std::size_t one_sanitized_in         = 16;       // of the later positions
constexpr std::size_t sanitized_at_bounds      = 4;        // the last planned inputs, compared or not
constexpr std::size_t most_unsanitized         = 2048;     // inputs that wait for the end of the run
constexpr double      sanitizers_share         = 0.2;      // of a run's time, for large planned inputs; others get twice that
constexpr double      least_for_sanitizers     = 2;        // seconds
constexpr double      seconds_before_build     = 0.5;      // most first failures come sooner
constexpr int         seconds_for_early_build  = 5;        // more, once it is needed
constexpr std::size_t usual_tests              = 24;       // with answers, that show which lines are harmless
constexpr std::size_t usual_stride             = 8;        // between their positions

// Confirming.
constexpr Reruns      timeout_reruns           = {1, 4};
constexpr Reruns      slow_reruns              = {2, 4};
constexpr Reruns      quick_reruns             = {8, 20};
constexpr double      slow_run_seconds         = 0.25;
constexpr unsigned    passes_to_be_fixed       = 5;        // so that a flaky failure does not pass for fixed

// Minimising one failure.
constexpr unsigned    tries_per_flaky_failure  = 3;        // times its usual wait: it then shows 19 times in 20
constexpr unsigned    most_tries               = 20;       // of one simpler test
constexpr double      patience                 = 10;       // a simpler test may take this many times as long
constexpr double      time_margin              = 1.25;     // over the limit, so that it fails on another day too
constexpr double      memory_margin            = 1.05;     // likewise
constexpr double      hang_share               = 0.1;      // of the budget, to see whether a timeout is a hang
constexpr double      slowness_share           = 1.0 / 3;  // for passes on a slow test: each step costs seconds
constexpr double      catalogue_share          = 0.5;      // of what is left, for the problem's small tests
constexpr double      catalogue_share_if_large = 0.25;     // many small ones have passed by then

// Inputs that a failing program passes, kept to see whether an edit makes it worse.
constexpr std::size_t most_passed              = 24;
constexpr std::size_t longest_passed           = 2048;     // bytes
constexpr std::size_t passed_from_shrinking    = 8;
constexpr unsigned    least_passed_samples     = 3;        // from the schedule, however slow they are
constexpr unsigned    most_passed_samples      = 12;
constexpr double      passed_sample_seconds    = 0.3;

// Varying a minimised failure, to see what matters.
constexpr double      variation_share          = 0.1;      // of the budget for minimising, on top of it
constexpr unsigned    most_variations          = 24;

// Minimising the other failures that were met on the way.
constexpr std::size_t most_findings            = 12;       // from one failure
constexpr double      all_budgets              = 2;        // shrink budgets for all; 1 if it is large and the run stops there
constexpr double      least_share              = 1.0 / 30; // of a budget, for each
// clang-format on

}  // namespace mahjong::engine::tuning
