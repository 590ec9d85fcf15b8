// The one way that a shrink pass can change the result. It holds the best failure so far, and sees to
// validity, order, caching and the budget.
#pragma once

#include <map>
#include <unordered_map>

#include "mahjong/engine/problem.hpp"

namespace mahjong::engine {

// The gate throws this through the passes when the budget ends.
struct OutOfTime {};
// The gate throws this out of one pass when that pass has used its `tries_left`.
struct OutOfTries {};

class Gate {
 public:
  using Probe = std::function<Judgement(Test&)>;
  // Judgements, keyed by the digest of a test's text. Gates whose probes mean the same may share a cache.
  using Cache = std::unordered_map<std::string, Judgement>;

  struct Rules {
    double seconds = 0;
    bool sizes_only = false;  // for a failure that is slow to show, or that sits on a threshold
    // Lets passes join many candidates in one file. That saves most runs, but adds up their time.
    bool share_files = true;
    std::string origin = {};  // the ID that the failure was found on, for passes that regenerate it smaller
    std::function<void(const Gate&)> progress = nullptr;  // before each probe
    // Receives the error when a pass could not make a test.
    std::function<void(const std::exception&)> passed_over = [](const std::exception&) {};
  };

  enum class Stop : std::uint8_t { fixed_point, out_of_time, interrupted };

  // The references must outlive the gate.
  Gate(Failure start, Probe probe, Cache& cache, const Problem& problem, const Clock& clock, Rules rules);

  // Calls `passes`, and says what ended them.
  Stop run(const std::function<void()>& passes);
  // Calls `work` with only this share of the budget, and returns if that runs out.
  void run_within(double share, const std::function<void()>& work);

  // Returns the best failure so far. It has the starting failure's signature, and is never less simple.
  const Failure& best() const { return best_; }
  // Returns the simplest test seen for each other signature.
  const std::map<Signature, TestPointer>& others() const { return others_; }
  const Rules& rules() const { return rules_; }
  double share_used() const { return (clock_.now() - start_) / rules_.seconds; }
  // Throws OutOfTime or support::Interrupted if work must stop. A pass calls it during slow work of its own.
  void require_time() const;

  // Returns whether the candidate is in scope and simpler than the best.
  bool admits(const Test& candidate) const;
  // Makes the candidate the best if it is admitted and fails with the same signature.
  bool offer(const TestPointer& candidate);
  // Probes any valid test, and caches the judgement.
  const Judgement& observe(const TestPointer& test);

  std::string_view pass;  // the name of the one under way
  std::uint64_t tries_left = ~std::uint64_t{0};

 private:
  Failure best_;
  std::map<Signature, TestPointer> others_;
  Probe probe_;
  Cache& cache_;
  const Problem& problem_;
  const Clock& clock_;
  const Rules rules_;
  const double start_ = clock_.now();
  double share_ = 1;
  Stop stop_ = Stop::fixed_point;
};

}  // namespace mahjong::engine
