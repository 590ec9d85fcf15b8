#pragma once

#include "mahjong/judge/verdict.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::judge {

CandidatePointer program_candidate(const std::string& program, const toolchain::Options& options,
                                   process::Runner& runner);

// A timeout counts only if it recurs. Nothing else of ours should be running.
Judgement confirm_timeout(Judgement first, const Candidate& candidate, const Trial& trial, Workbench& bench);

inline Judgement judge_confirmed(const Candidate& candidate, const Trial& trial, Workbench& bench) {
  return confirm_timeout(judge(candidate, trial, bench), candidate, trial, bench);
}

// Throws InputError, naming the line or the size limit.
std::vector<Answer> read_answer_file(const support::Path& file, const std::string& name);

}  // namespace mahjong::judge
