#include "jury.hpp"

#include <fmt/format.h>

#include "mahjong/support/text.hpp"

namespace mahjong::given {

void Jury::solve(TextTest& test, Waiting waiting) {
  caller.require_legal(test);
  if (test.has_had_whole_limit && test.is_unanswered) return;
  test.has_had_whole_limit = waiting == Waiting::whole_limit;
  answer(test, waiting);
}

// A spec needs no reference, and then only its samples have answers.
void Jury::answer(TextTest& test, Waiting waiting) {
  if (caller.is_checker_alone() || caller.is_interactor_alone()) {
    if (!test.answer) test.set_answer("");
  } else if (const std::optional<std::string> output = caller.ask_reference(test, waiting)) {
    test.set_answer(*output);
  } else if (!test.answer) {
    test.is_unanswered = true;
  }
}

void Jury::describe(engine::Legend& legend) const {
  const Description& problem = caller.problem;
  const bool is_alone = caller.is_checker_alone() || caller.is_interactor_alone();
  const auto [role, program] = !is_alone                    ? std::pair("reference", problem.reference)
                               : problem.interactor.empty() ? std::pair("checker", problem.checker)
                                                            : std::pair("interactor", problem.interactor);
  legend.answers_rest_on = support::printable(program);
  legend.checks_answers = is_alone || !problem.spec || !program.empty();
  if (!program.empty())
    legend.basis =
        fmt::format("Answers rest on the {}, {}, and not on a proof.", role, legend.answers_rest_on);
  if (!legend.checks_answers)
    legend.basis = "With no --reference or --checker, only crashes, limits and the samples are judged.";
}

}  // namespace mahjong::given
