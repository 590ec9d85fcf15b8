#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/support/stop.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

constexpr double default_worst_seconds = 30;

Exit run_worst(const Arguments& arguments, report::Console& console) {
  const auto open = open_problem(arguments, console, {.new_inputs = true}, arguments.operands);
  engine::Workbench bench(open->problem());
  Exit exit = Exit::ok;
  for (const engine::Program& program : open->load_programs(arguments.operands)) {
    const auto run = [&](engine::Test& test) {
      support::throw_if_stopped();
      console.status(
          fmt::format("{}: {}", program.identity.name, test.id().empty() ? "an edited input" : test.id()));
      bench.referee->solve(test, engine::Solving::usual);
      return judge_confirmed(program, test, bench);
    };
    const description::Heaviest heaviest =
        open->find_heaviest({run, arguments.number("seed").value_or(1),
                             arguments.get<double>("time").value_or(default_worst_seconds),
                             arguments.text("out").value_or("worst")});
    console.print(report::heaviest_text(heaviest, program.identity, *bench.problem, console.style()));
    if (heaviest.failure) exit = Exit::failure_found;
    support::throw_if_stopped();
  }
  return exit;
}

}  // namespace

Command worst_command() {
  const Options own{
      duration("time",
               fmt::format("how long to search for each program (default {}s)", default_worst_seconds)),
      seed_option("chooses the boards and the edits (default 1)"),
      text("out", "DIR", "where files that have no ID are saved (default ./worst)"), max_cases_option()};
  return {"worst",
          "PROGRAM...",
          1,
          any_number,
          "Find the legal files that take a program the most time and memory",
          "It sweeps the families and axes at full size, and then edits the heaviest boards. For a problem "
          "of your own it draws inputs of the largest size. A failure, such as "
          "a passed limit, ends the search with exit status 1.",
          "mahjong worst solution.cpp --time 10s",
          own + limit_options_for_any_problem() + program_options() + problem_options(),
          run_worst};
}

}  // namespace mahjong::cli
