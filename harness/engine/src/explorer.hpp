// What a worker of a fuzz run does: generates the test at a position, and runs the programs on it.
#pragma once

#include <atomic>
#include <set>

#include "hangs.hpp"
#include "joining.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "workers.hpp"

namespace mahjong::engine {

// The failures that a run has found so far in one program.
struct Known {
  std::set<Signature> triaged;
  bool hangs = false;  // its runs then get a short limit, so that each hang does not cost a whole one
};

// The result of one position of the schedule. Thousands may be waiting, so it holds only the tests that fail
// in a new way.
struct PositionResult {
  struct Failed {
    std::size_t program;
    TestPointer test;
    Judgement judgement;
  };
  Scheduled scheduled;                    // without its test, once every program is done with that
  std::vector<std::size_t> waiting = {};  // programs that have yet to run on it
  std::vector<Failed> failed = {};
  // Each process, what it took, and the test's ID if that was not far from its limit.
  std::vector<std::tuple<std::size_t, Resources, std::string>> runs = {};
  std::vector<std::uint32_t> situations = {};
  bool was_joined = false;
  double seconds = 0;
  double load = 0;
  std::string id_to_sanitize = {};
  bool is_given_up = false;  // its test was still being made, so nothing has run
};

class Explorer {
 public:
  // The references must outlive the explorer. `known` may change only while the workers are paused.
  Explorer(const std::vector<Program>& programs, const std::vector<Known>& known, const Run& run,
           const FuzzOptions& options);

  // These are the steps that OrderedWorkers calls.
  using Done = Job<PositionResult>;
  Done start(std::uint64_t turn, unsigned worker);
  bool are_enough_waiting(Joining::Batch waiting) const { return joining_.is_enough(waiting); }
  void run_joined(std::vector<Done>& jobs, unsigned worker);
  Done finish(PositionResult result, unsigned worker);

  // Stops measuring situations. Measuring is costly, so it ends once it can add nothing.
  void stop_measuring() { is_measuring_ = false; }
  // Stops the problem's own programs where they are still making a test. A tested program runs on.
  void give_up() { is_late_ = true; }

 private:
  Done hand_over(PositionResult result) const;
  bool is_for_sanitizers(std::uint64_t position, const Test& test) const;
  // Runs the program on the test alone, and returns whether it passed.
  bool run_singly(std::size_t program, PositionResult& result, Workbench& bench);
  TestPointer lengthen_if_slow(std::size_t index, const Scheduled& scheduled, const Judgement& passed) const;

  const std::vector<Program>& programs_;
  const std::vector<Known>& known_;
  const Problem& problem_;
  const Settings& settings_;
  const bool starts_processes_ = std::ranges::any_of(programs_, &Program::is_process);
  const std::size_t planned_tests_ = problem_.checklist().planned_loads.size();
  std::vector<Workbench> benches_;
  std::vector<HangLimits> hang_limits_ = std::vector<HangLimits>(programs_.size());
  // A joined file can hide a fault that needs a file's first or last case, and --runs must find the same
  // whatever the clock says.
  const bool joins_;
  Joining joining_{programs_.size()};
  std::vector<std::atomic<bool>> must_start_afresh_ = std::vector<std::atomic<bool>>(programs_.size());
  std::atomic<bool> is_measuring_;
  std::atomic<bool> is_late_ = false;
};

}  // namespace mahjong::engine
