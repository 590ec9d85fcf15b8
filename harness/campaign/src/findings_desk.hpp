// Where a run's failures are handed in: each new signature is investigated, recorded, stored and shown.
#pragma once

#include <optional>
#include <vector>

#include "explorer.hpp"
#include "mahjong/campaign/fuzz.hpp"
#include "mahjong/campaign/investigator.hpp"
#include "mahjong/store/corpus.hpp"

namespace mahjong::campaign {

// Marks the regressions that the shards of one run store; empty without shards.
std::string run_key(const Run& run);

enum class Shrink : std::uint8_t { no, yes };

class FindingsDesk {
 public:
  // All of these must outlive it. `seconds` is the run's clock.
  FindingsDesk(Run& run, const std::vector<judge::CandidatePointer>& candidates, judge::Workbench& bench,
               const Settings& settings, const Observer& observer, std::function<double()> seconds);

  bool is_investigated(std::size_t program, const std::string& signature) const;
  std::vector<Known> known() const;
  bool should_stop() const { return !run_.keep_going && has_failures(run_); }

  // False if the failure was a timeout that did not recur. Throws support::Interrupted after a stop
  // request, having stored the best so far.
  bool investigate(std::size_t program, std::optional<std::uint64_t> position, const Suspect& suspect,
                   Shrink shrink);

  // The investigation that a stop request cut short. It is not in the run, since a resume does it again.
  const std::optional<Investigation>& cut_short() const { return cut_short_; }

 private:
  Run& run_;
  const Settings& settings_;
  const Observer& observer_;
  std::function<double()> seconds_;
  std::vector<Investigator> investigators_;
  std::optional<Investigation> cut_short_;
};

}  // namespace mahjong::campaign
