#include "canary.hpp"

#include "mahjong/gen/generate.hpp"
#include "mahjong/judge/program.hpp"
#include "mahjong/judge/verdict.hpp"

namespace mahjong::campaign {

void require_canary_caught(judge::Workbench& bench, bool with_programs) {
  // A sound referee of its own: a fault planted in the bench's is for the run to find.
  judge::Referee referee;
  const judge::Trial trial(gen::generate({&gen::family_named("three"), 2}).input, referee);
  const Case& problem = trial.input.front();
  const Cost two_phases = problem.row_cost + problem.column_cost;
  std::vector canaries{judge::function_candidate("canary", [=](const Case&) { return two_phases; })};
  if (with_programs) {
    canaries.push_back(judge::load_program(
        "/bin/sh -c 'read -r cases && echo \"Case #$cases: " + std::to_string(two_phases) + "\"'",
        {.flags = "", .seconds = 30, .memory = {}, .stack = {}}, bench.runner));
  }
  for (const judge::CandidatePointer& canary : canaries) {
    const judge::Judgement judgement = judge::judge(*canary, trial, bench);
    if (judgement.signature == "WA: three answered as two") continue;
    throw std::runtime_error("the planted canary was not caught as it should be (it got " +
                             (judgement.failed() ? judgement.signature : "AC") +
                             "), so no verdict here can be trusted");
  }
}

}  // namespace mahjong::campaign
