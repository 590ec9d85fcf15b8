// One test of judge data: its certified answers, and how programs are run on it.
#pragma once

#include <string>
#include <vector>

#include "mahjong/judge/verdict.hpp"

namespace mahjong::package {

// The most that a file may hold for a command that keeps it in memory.
inline constexpr std::uint64_t most_tiles_in_a_file = 200'000'000;
std::string read_input_file(const support::Path& file);

// Throws std::runtime_error if an answer cannot be certified.
judge::Trial certified_trial(Input input);

// Throws InputError, with `name` and the first wrong case, unless `file` holds the trial's answers.
void require_right_answers(const judge::Trial& trial, const support::Path& file, const std::string& name);

// A judgement for each program, on as many threads as there are benches. A TLE stands only if it
// recurs with nothing else running.
std::vector<judge::Judgement> judge_all(const std::vector<judge::CandidatePointer>& programs,
                                        const judge::Trial& trial, std::vector<judge::Workbench>& benches);

}  // namespace mahjong::package
