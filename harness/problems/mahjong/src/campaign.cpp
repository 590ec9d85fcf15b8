// Solvers that run in our own process: they give answers, and need no text.
#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/report/render.hpp"

namespace mahjong {

engine::Program judge::function_candidate(const std::string& name, std::function<Answer(const Case&)> solve) {
  const auto run = [solve = std::move(solve)](const engine::Test& test, const engine::Allowance&) {
    engine::Execution execution;
    auto& answers = execution.answers.emplace<std::vector<Answer>>();
    answers.reserve(boards::input_of(test).size());
    try {
      for (const Case& problem : boards::input_of(test)) answers.push_back(solve(problem));
    } catch (const std::exception& error) {
      execution.outcome.code = 1;
      execution.outcome.errors = error.what();
    }
    return execution;
  };
  return engine::function_program(name, engine::Kind::function, run);
}

engine::Program boards::own_solver() {
  return engine::function_program(
      "mahjong", engine::Kind::own_solver, [](const engine::Test& test, const engine::Allowance&) {
        engine::Execution execution;
        auto& answers = execution.answers.emplace<std::vector<Answer>>(opened(test).right_answers());
        for (std::size_t i = 0; i < answers.size(); ++i) {
          const std::optional<Dissent>& dissent = opened(test).rulings()[i].dissent;
          if (!dissent) continue;
          // The right answer with a broken proof is a failure too.
          if (dissent->answer == answers[i]) execution.outcome.code = 1;
          answers[i] = dissent->answer;
          execution.outcome.errors += "case " + std::to_string(i + 1) + ": the method at fault is " +
                                      std::string(dissent->method) + '\n';
        }
        return execution;
      });
}

campaign::Run campaign::fuzz(std::vector<engine::Program> programs, Settings settings) {
  const engine::Scope usual = boards::to_engine({});
  engine::Scope& scope = settings.scope;
  scope.problem = usual.problem;
  if (scope.schedule == 0) scope.schedule = usual.schedule;
  for (const auto& bound : usual.bounds) {
    if (!scope.bound(bound.first)) scope.bounds.push_back(bound);
  }
  programs.insert(programs.begin(), boards::own_solver());
  return engine::fuzz(programs, std::move(settings), boards::make_problem, {});
}

std::string report::failure_text(const engine::Test& input, const engine::Judgement& judgement) {
  return failure_text({boards::test_of(boards::input_of(input)), judgement}, *boards::problem_for());
}

}  // namespace mahjong
