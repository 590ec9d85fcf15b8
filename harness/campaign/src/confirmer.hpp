// Runs one program again, to tell a steady failure from a flaky one and from a slow moment of the machine.
#pragma once

#include <optional>

#include "mahjong/campaign/finding.hpp"

namespace mahjong::campaign {

// An input, how it failed, and how often.
struct Sighting {
  Input input;
  judge::Judgement judgement;
  unsigned failures = 1;
  unsigned runs = 1;

  bool flaky() const { return failures < runs; }
};

class Confirmer {
 public:
  Confirmer(judge::CandidatePointer candidate, judge::Workbench& bench, Observer observer)
      : candidate_(std::move(candidate)), bench_(bench), observer_(std::move(observer)) {}

  const judge::Candidate& candidate() const { return *candidate_; }

  judge::Trial trial_of(const Input& input);
  judge::Judgement run(const judge::Trial& trial, const judge::Allowance& allowance = {});

  // Reruns under the real limits: a few times if it always fails, more if it does not.
  // `failures` counts those with the verdict of `like`; if there are none, the judgement is the last run's.
  Sighting rerun(Input input, const judge::Judgement& like);

  // Empty if it was a timeout that did not recur.
  std::optional<Sighting> confirm(Sighting suspect);

 private:
  judge::CandidatePointer candidate_;
  judge::Workbench& bench_;
  Observer observer_;
};

}  // namespace mahjong::campaign
