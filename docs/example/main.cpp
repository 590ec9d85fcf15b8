// Fuzzes a solver function in process, and prints the smallest case that it gets wrong.
#include <cstdio>

#include "mahjong/campaign/fuzz.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/solver/editorial.hpp"

namespace {

// Put yours here. This one forgets that three phases may start with the cheaper kind.
mahjong::Answer my_solver(const mahjong::Case& problem) {
  const mahjong::Solution solution = mahjong::solver::solve_by_two_sat(problem);
  return solution.kind == mahjong::Class::three ? 2 * problem.row_cost + problem.column_cost
                                                : solution.answer;
}

}  // namespace

int main() {
  using namespace mahjong;
  campaign::Settings settings;
  settings.scope.seed = 1;
  settings.budget.inputs = 2000;
  const campaign::Run run = campaign::fuzz({judge::function_candidate("my_solver", my_solver)}, settings);
  for (const campaign::Finding& finding : findings_of(run)) {
    if (finding.input) std::fputs(report::failure_text(*finding.input, finding.judgement).c_str(), stdout);
  }
  std::fputs(report::summary_text(run).c_str(), stdout);
  return has_failures(run) ? 1 : 0;
}
