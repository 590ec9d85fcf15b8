// Our own solver, as a program to test. It gives answers, and needs no text.
#include "mahjong/boards/problem.hpp"

namespace mahjong::boards {

engine::Program own_solver() {
  return engine::function_program(
      "mahjong", engine::Kind::own_solver, [](const engine::Test& test, const engine::Allowance&) {
        engine::Execution execution;
        auto& answers = execution.answers.emplace<std::vector<Answer>>(opened(test).right_answers());
        for (std::size_t i = 0; i < answers.size(); ++i) {
          const std::optional<judge::Dissent>& dissent = opened(test).rulings()[i].dissent;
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

}  // namespace mahjong::boards
