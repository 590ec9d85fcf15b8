// The first part of a run: the regressions that were in the corpus when it began.
#pragma once

#include "findings_desk.hpp"

namespace mahjong::campaign {

struct Replay {
  Run& run;
  const store::Corpus& corpus;
  const std::vector<judge::CandidatePointer>& candidates;
  judge::Workbench& bench;
  FindingsDesk& desk;
  const Observer& observer;
};

// Leaves out what other shards of this run have stored, or the shards would not add up to one run.
std::vector<std::string> names_at_start(const store::Corpus& corpus, const Run& run);

// From the beginning, even if an earlier try got part of the way.
void replay_corpus(const Replay& replay);

}  // namespace mahjong::campaign
