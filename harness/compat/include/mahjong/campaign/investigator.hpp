// From one failing run to findings: confirm, shrink, confirm again.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mahjong/campaign/finding.hpp"
#include "mahjong/gen/id.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::campaign {

enum class Pursue : std::uint8_t {
  // The failure given, as it is, and every other that shrinking meets.
  every_signature,
  // For each verdict met, its smallest failure. One bug often has many signatures, and this stores it once.
  one_for_each_verdict,
};

struct Suspect {
  Input input;
  std::string id;
  judge::Judgement judgement;
  std::optional<gen::Id> origin = std::nullopt;  // if `input` is exactly that ID's file
};

// A time limit that a program which does not hang should never need for this input.
double short_time_limit(const judge::Candidate& candidate, const Input& input);

// Whether a TLE on this input means a hang, and not mere slowness.
bool is_tiny(const Input& input);

// Nothing else should be running while it works, so that a timeout is the program's own.
class Investigator {
 public:
  Investigator(judge::CandidatePointer candidate, judge::Workbench& bench, Limits limits,
               double shrink_seconds, Observer observer);
  Investigator(Investigator&&) noexcept;
  ~Investigator();

  // Empty if it was a timeout that did not recur. After a stop request it returns the best so far.
  std::vector<Finding> investigate(const Suspect& suspect, Pursue pursue);

  // Confirms without shrinking. Empty as above.
  std::vector<Finding> confirm_only(const Suspect& suspect);

 private:
  struct Adapter;
  std::unique_ptr<Adapter> adapter_;
};

}  // namespace mahjong::campaign
