#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

// The contest's limits, or the user's, widened to what the file holds.
Limits limits_admitting(const Input& input, Limits limits) {
  limits.max_cases = std::max<std::uint64_t>(limits.max_cases, input.size());
  limits.max_n = std::max(limits.max_n, largest_n(input));
  ThirdTileFinder third_tiles;
  for (const Case& problem : input) {
    limits.min_cost = std::min({limits.min_cost, problem.row_cost, problem.column_cost});
    limits.max_cost = std::max({limits.max_cost, problem.row_cost, problem.column_cost});
    limits.third_target_tile |= third_tiles.find(problem.target.tiles).has_value();
    for (const Board* board : {&problem.source, &problem.target}) {
      limits.min_colour =
          std::min(limits.min_colour, *std::min_element(board->tiles.begin(), board->tiles.end()));
      limits.max_colour = std::max(limits.max_colour, largest_colour(board->tiles));
    }
  }
  return limits;
}

Exit run_shrink(const Arguments& arguments, report::Console& console) {
  const std::string& file = arguments.operands[1];
  Limits readable = widest_limits;
  readable.min_cases = 1;
  const Input input = find_input(file, corpus_from(arguments), console, readable);
  const Limits asked = limits_from(arguments);
  const Limits limits = limits_admitting(input, asked);
  if (limits != asked)
    console.note(
        file + " is outside the contest's limits (`mahjong validate` says where), so the result may be too");

  const engine::Program program = load_program_or_own(arguments, 0, console);
  engine::Workbench bench(boards::problem_for());
  const engine::TestPointer test = boards::test_of(input);
  // A flaky failure may need a few tries to show.
  const support::Stopwatch clock;
  unsigned runs = 0;
  while (runs < 20 && (runs < 2 || clock.seconds() < 2)) {
    ++runs;
    if (const engine::Judgement judgement = solve_and_judge(program, *test, bench); judgement.failed()) {
      return pursue_failure(program, {test, judgement}, engine::Pursue::every_signature, limits, arguments,
                            console);
    }
  }
  console.print(fmt::format("{}: {} passes {} in all of {} runs, so there is nothing to shrink.\n",
                            console.style()(report::Tone::good, "AC"), program.identity.name,
                            support::printable(file), runs));
  return Exit::ok;
}

}  // namespace

Command shrink_command() {
  return {"shrink",
          "PROGRAM FILE|ID|REGRESSION",
          2,
          2,
          "Make an input that breaks a program as small as possible",
          "The result fails in the same way, and is stored in the corpus with any other failure met on the "
          "way. Ctrl-C keeps the best so far.",
          "mahjong shrink solution.cpp failing.in",
          Options{corpus_option(), shrink_time_option()} + limit_options() + program_options(),
          run_shrink};
}

}  // namespace mahjong::cli
