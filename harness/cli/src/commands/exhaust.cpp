#include <fmt/format.h>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/board_data/commands.hpp"
#include "mahjong/boards/exhaust.hpp"
#include "mahjong/search/search.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

Exit run_exhaust(const Arguments& arguments, report::Console& console) {
  boards::ExhaustSettings what;
  what.n = static_cast<Index>(arguments.required<std::uint64_t>("n"));
  if (arguments.has("symmetric") && arguments.has("all"))
    throw InputError("--symmetric and --all contradict each other");
  what.symmetric =
      arguments.has("symmetric") || (what.n == 3 && !arguments.operands.empty() && !arguments.has("all"));
  what.sample = arguments.number("sample");
  if (arguments.has("seed") || what.sample) what.seed = seed_from(arguments, console);
  what.jobs = jobs_from(arguments);
  const auto open = open_problem(arguments, console, {});
  const store::Entries corpus = open->corpus();
  const std::vector<engine::Program> given = open->load_programs(arguments.operands);
  const engine::Program program = given.empty() ? open->own_program() : given.front();

  const engine::Observer observer = observer_for(console, corpus, open->problem());
  const boards::ExhaustResult result = boards::exhaust(program, what, observer);
  if (result.failure) {
    engine::Workbench bench(open->problem());
    if (!triage_alone(program, {*result.failure, engine::ShrinkGoal::one_for_each_verdict}, bench,
                      triage_settings(corpus, arguments), observer)) {
      throw std::runtime_error(
          "the search ended at a timeout of the machine's making, so its result is unknown");
    }
    return Exit::failure_found;
  }
  console.print(fmt::format("{}{}: no mismatch between {} and the oracle, with costs both ways round.\n",
                            board_data::exhaust_text(what, result),
                            console.style()(report::Tone::good, "PASSED"), program.identity.name));
  return Exit::ok;
}

}  // namespace

Command exhaust_command() {
  const Options own{
      number("n", "N", 1, search::swap_search_reach, "the board size: 1, 2 or 3"),
      flag("symmetric",
           "one case from each class of row and column symmetry (the default for a PROGRAM at n = 3)"),
      flag("all", "every case, even for a PROGRAM at n = 3"),
      number("sample", "N", 1, 1'000'000, "only this many source patterns"),
      seed_option("chooses the sample"),
      jobs_option,
      corpus_option,
      shrink_time_option};
  return {"exhaust",
          {"[PROGRAM] --n N", 0, 1},
          "Try every case of one small size",
          "Cases are taken up to renaming colours, each with unequal costs both ways round, and counted by "
          "class.",
          "mahjong exhaust solution.cpp --n 2",
          own + program_options,
          run_exhaust};
}

}  // namespace mahjong::cli
