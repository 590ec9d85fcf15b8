// Chooses the default set of a problem with a spec. The choice rests on the reference's answers, and never
// on its time.
#pragma once

#include "mahjong/external/problem.hpp"
#include "mahjong/package/recipe.hpp"

namespace mahjong::package {

// A spec's problem, perhaps with a subtask's constraints.
struct SpecProblem {
  std::shared_ptr<const external::Statement> statement;
  engine::ProblemPointer problem;
  std::uint64_t max_n = 0;
};

// Returns a test with its answer. It takes the test's text and a name for messages.
using Solver = std::function<engine::TestPointer(const std::string&, const std::string&)>;

// Returns the tests' IDs, the lightest first. `taken` holds the digests of the tests that there are already.
std::vector<std::string> spec_set(const SpecProblem& own, const Solver& solve, Room room, std::uint64_t seed,
                                  std::set<std::string>& taken);

}  // namespace mahjong::package
