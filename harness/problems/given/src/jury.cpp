#include "jury.hpp"

#include <fmt/format.h>

#include <span>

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

// A brute force is written for small inputs, and its bit masks and arrays overflow on larger ones. The
// sanitized build takes seconds, so a failure that a person can check by eye does not wait for it.
void Jury::review(const engine::Identity& program, const TextTest& test, engine::Judgement& failure) {
  constexpr std::uint64_t longest_by_eye = 16;
  const bool is_brute_force = caller.trust.patience.has_timed_out();
  const bool is_small = (test.weight ? test.weight->longest : test.size().scale) <= longest_by_eye;
  // A test of someone's data is theirs to vouch for.
  const bool is_ours =
      test.source() == TextTest::Source::file
          ? test.origin.is_stored
          : test.source() != TextTest::Source::shrinker && test.source() != TextTest::Source::canary;
  if (failure.verdict() == engine::Verdict::WA && is_ours && test.answer_file.empty() &&
      (is_brute_force || !is_small)) {
    if (const std::string site = caller.references_fault_on(test); !site.empty())
      return spare(
          failure,
          is_brute_force
              ? "Nobody was blamed on an input where the reference has undefined behaviour, at " + site
              : fmt::format(
                    "{} {} is wrong: the reference has undefined behaviour at {}. Mend that, or give --max-n",
                    engine::open_question, program.name, site));
  }
  if (!caller.problem.spec || !caller.problem.statement || !test.answer_file.empty()) return;
  constexpr std::size_t most_quoted = 3;
  const Words& unread = caller.problem.statement->remarks.unread;
  for (const std::string& sentence : std::span(unread).first(std::min(unread.size(), most_quoted)))
    add_hint(failure, "Check that the input keeps this, which was not taken as a constraint: " +
                          support::printable(sentence));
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
