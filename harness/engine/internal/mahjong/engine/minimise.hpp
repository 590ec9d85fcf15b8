// Step two: make a confirmed failure as simple as the budget allows.
#pragma once

#include "mahjong/engine/gate.hpp"
#include "mahjong/engine/judge.hpp"

namespace mahjong::engine {

enum class ShrinkGoal : std::uint8_t {
  as_it_is,  // for one that has been minimised before
  // The failure given, with its signature, and every other that is met on the way.
  every_signature,
  // For each verdict met, its smallest failure. One bug often has many signatures, and this stores it once.
  one_for_each_verdict,
};

// For one program. It remembers its runs from one failure to the next.
class Minimiser {
 public:
  // The references must outlive it. `seconds` is the budget for one failure.
  Minimiser(const Program& program, Workbench& bench, const Observer& observer, double seconds)
      : program_(program), bench_(bench), observer_(observer), seconds_(seconds) {}

  // The first finding is of the failure given. Each has failed under the program's real limits. After a stop
  // request they are the best so far. `id` is of the generated test that the failure goes back to, if any.
  std::vector<Finding> minimise(const Failure& confirmed, const std::string& id, ShrinkGoal goal);
  const Program& program() const { return program_; }

 private:
  class Search;
  class FollowUps;

  void announce(const Failure& confirmed) const;
  void describe(Finding& finding, const Failure& confirmed, const std::string& id);
  std::optional<std::vector<std::string>> passed_inputs() const;
  std::vector<std::string> what_matters(const Failure& failure);
  void note_passed(const Test& test);
  void note_once(const std::exception& fault);

  const Program& program_;
  Workbench& bench_;
  const Observer& observer_;
  double seconds_;
  Gate::Cache steady_cache_;                                   // for failures whose probes mean the same
  std::map<std::string, std::optional<Finding>> followed_up_;  // by regression name
  std::map<std::uint64_t, std::string> passed_;                // by their scale
  bool has_noted_fault_ = false;
};

// Whether a test is small and plain enough for Finding::passed.
bool may_be_kept_as_passed(const Test& test);

}  // namespace mahjong::engine
