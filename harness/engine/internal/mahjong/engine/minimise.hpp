// Step two: make a confirmed failure as simple as the budget allows.
#pragma once

#include "mahjong/engine/gate.hpp"
#include "mahjong/engine/judge.hpp"

namespace mahjong::engine {

enum class ShrinkGoal : std::uint8_t {
  as_it_is,  // for one that has been minimised before
  // Keeps the given failure, with its signature, and every other that is met on the way.
  every_signature,
  // Keeps the smallest failure of each verdict met. One bug often has many signatures, and is stored once.
  one_for_each_verdict,
};

// Minimises the failures of one program. It remembers its runs from one failure to the next.
class Minimiser {
 public:
  // The references must outlive the minimiser. `seconds` is the budget for one failure.
  Minimiser(const Program& program, Workbench& bench, const Observer& observer, double seconds)
      : program_(program), bench_(bench), observer_(observer), seconds_(seconds) {}

  // Returns findings, the given failure's first. Each has failed under the program's real limits. After a
  // stop request they are the best so far. `id` names the generated test that the failure came from, if any.
  std::vector<Finding> minimise(const Failure& confirmed, const std::string& id, ShrinkGoal goal);
  const Program& program() const { return program_; }

 private:
  class Search;
  class FollowUps;

  // Tells the user of the failure that is being minimised, once.
  void announce(const Failure& best);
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
  std::optional<std::string> unannounced_id_;
};

// Returns whether a test is small and plain enough for Finding::passed.
bool may_be_kept_as_passed(const Test& test);

}  // namespace mahjong::engine
