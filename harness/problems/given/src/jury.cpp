#include "jury.hpp"

#include <fmt/format.h>

#include "mahjong/support/text.hpp"

namespace mahjong::given {
namespace {

void rest_on(std::string_view role, const std::string& program, engine::Legend& legend) {
  legend.answers_rest_on = support::printable(program);
  if (!program.empty())
    legend.basis =
        fmt::format("Answers rest on the {}, {}, and not on a proof.", role, legend.answers_rest_on);
}

// A spec needs no reference, and then only its samples have answers.
class ReferenceJury final : public Jury {
 public:
  using Jury::Jury;

  void answer(TextTest& test, Waiting waiting) override {
    if (const std::optional<std::string> output = caller.ask_reference(test, waiting))
      return test.set_answer(*output);
    if (!test.answer) test.is_unanswered = true;
  }

  void describe(engine::Legend& legend) const override {
    rest_on("reference", caller.problem.reference, legend);
    legend.checks_answers = !caller.problem.spec || !caller.problem.reference.empty();
    if (!legend.checks_answers)
      legend.basis = "With no --reference or --checker, only crashes, limits and the samples are judged.";
  }
};

// The checker or the interactor is given an empty answer file.
class CheckerJury final : public Jury {
 public:
  using Jury::Jury;

  void answer(TextTest& test, Waiting /*waiting*/) override {
    if (!test.answer) test.set_answer("");
  }

  void describe(engine::Legend& legend) const override {
    const Description& problem = caller.problem;
    problem.interactor.empty() ? rest_on("checker", problem.checker, legend)
                               : rest_on("interactor", problem.interactor, legend);
  }
};

}  // namespace

void Jury::solve(TextTest& test, Waiting waiting) {
  caller.require_legal(test);
  if (test.has_had_whole_limit && test.is_unanswered) return;
  test.has_had_whole_limit = waiting == Waiting::whole_limit;
  answer(test, waiting);
}

std::unique_ptr<Jury> new_jury(Caller& caller) {
  std::unique_ptr<Jury> alone = std::make_unique<ReferenceJury>(caller);
  if (caller.is_checker_alone() || caller.is_interactor_alone())
    alone = std::make_unique<CheckerJury>(caller);
  return caller.problem.package ? vote_before(std::move(alone)) : std::move(alone);
}

}  // namespace mahjong::given
