// The tests in a folder of judge data, ours or anyone's, and how programs are run on one.
#pragma once

#include <string>
#include <vector>

#include "mahjong/judge/verdict.hpp"

namespace mahjong::package {

// Paths below the folder.
struct TestFiles {
  std::string input;
  std::vector<std::string> answers;  // its .ans and its .out, as far as it has them
};

struct TestFolder {
  std::vector<TestFiles> tests;
  std::vector<std::string> stray_answers;  // with no input
};

// At any depth, but not in hidden folders or among a package's deliberately invalid files.
// Throws InputError if there is no .in file.
TestFolder find_tests(const support::Path& folder);

// Throws std::runtime_error if an answer cannot be certified.
judge::Trial certified_trial(Input input);

// Throws InputError, with `name` and the first wrong case, unless `file` holds the trial's answers.
void require_right_answers(const judge::Trial& trial, const support::Path& file, const std::string& name);

// A judgement for each program, on as many threads as there are benches. A TLE stands only if it
// recurs with nothing else running.
std::vector<judge::Judgement> judge_all(const std::vector<judge::CandidatePointer>& programs,
                                        const judge::Trial& trial, std::vector<judge::Workbench>& benches);

}  // namespace mahjong::package
