#include <fmt/format.h>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/engine/sanitizer.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

Exit run_shrink(const Arguments& typed, report::Console& console) {
  const Arguments arguments = with_problem_file_here(typed, {typed.operands[0]}, console);
  const std::string& file = arguments.operands[1];
  const auto open = open_problem(arguments, console, {.answers = true});
  require_a_validator(open->description);
  const store::Entries corpus = open->corpus();
  const engine::TestPointer test = open->find_test(file);
  engine::Workbench bench(open->problem_to_shrink(*test, file));
  const engine::Program program = open->load_programs({arguments.operands[0]}).front();
  const engine::Observer observer = observer_for(*open, corpus, arguments, console);
  const auto triage = [&](const engine::Program& failed, const engine::Suspect& suspect) {
    return triage_alone(failed, suspect, bench, triage_settings(corpus, arguments), observer)
               ? Exit::failure_found
               : Exit::ok;
  };

  // A flaky failure may need a few tries to show.
  const support::Stopwatch clock;
  unsigned runs = 0;
  while (runs < 20 && (runs < 2 || clock.seconds() < 2)) {
    ++runs;
    const engine::Judgement judgement = solve_and_judge(program, *test, bench);
    if (judgement.is_spared()) throw InputError("UNKNOWN: " + judgement.hint);
    if (judgement.failed()) return triage(program, {{test, judgement}, engine::ShrinkGoal::every_signature});
  }

  engine::Sanitizer sanitizer(program, bench, observer);
  if (!test->is_answered()) {
    if (const std::optional<engine::Suspect> suspect =
            sanitizer.examine({{test, {}}}, shrink_seconds_from(arguments)))
      return triage(sanitizer.program_of(*suspect), {suspect->failure, suspect->goal});
    if (bench.problem->legend().checks_answers)
      throw InputError(
          fmt::format("UNKNOWN: the reference cannot answer {} within its limits, so no output was compared. "
                      "Raise --helper-time-limit, or let `mahjong fuzz` look for a smaller input",
                      support::printable(file)));
  }
  console.print(fmt::format("{}: {} passes {} in all of {} runs{}, so there is nothing to shrink.\n",
                            console.style()(report::Tone::good, "AC"), program.identity.name,
                            support::printable(file), runs,
                            test->is_answered() ? "" : ", with no answer checked"));
  return Exit::ok;
}

}  // namespace

Command shrink_command() {
  return {"shrink",
          {"PROGRAM FILE|ID|REGRESSION", 2, 2},
          "Make an input that breaks a program as small as possible",
          "The result fails in the same way, and is stored in the corpus with any other failure met on the "
          "way. Ctrl-C keeps the best so far.",
          "mahjong shrink solution.cpp failing.in",
          Options{corpus_option,
                  text("out", "DIR",
                       "also keep the results here, with the input as it was found and each wrong output"),
                  shrink_time_option, min_n_option} +
              limit_options_for_any_problem + program_options + problem_options,
          run_shrink};
}

}  // namespace mahjong::cli
