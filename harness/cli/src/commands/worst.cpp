#include <fmt/format.h>

#include "command.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/support/stop.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

constexpr double default_worst_seconds = 30;

Exit run_worst(const Arguments& arguments, report::Console& console) {
  const auto open = open_problem(arguments, console, {.new_inputs = true}, arguments.operands);
  const engine::ProblemPointer problem = open->problem_in(open->scope(""));
  if (problem->heavy_inputs() == nullptr)
    throw InputError("a file of --max-cases boards of size --max-n is too large to hold in memory");
  const std::optional<std::string> out = arguments.text("out");
  // The folder is tried first, so that no search is lost to one that cannot be written.
  if (out) support::make_folders(*out);
  if (out) std::ignore = support::AtomicFile(support::Path(*out) / "file.in");
  Exit exit = Exit::ok;
  for (const engine::Program& program : open->load_programs(arguments.operands)) {
    const engine::Heaviest heaviest =
        find_heaviest(program, problem,
                      {.seed = arguments.number("seed").value_or(1),
                       .seconds = arguments.get<double>("time").value_or(default_worst_seconds),
                       .status = [&](const std::string& status) {
                         console.status(program.identity.name + ": " + status);
                       }});
    console.print(report::heaviest_text(heaviest, program.identity, *problem, console.style()));
    if (heaviest.failure) exit = Exit::failure_found;
    support::throw_if_stopped();
    if (out) report::save_heaviest(heaviest, *problem, *out);
  }
  return exit;
}

}  // namespace

Command worst_command() {
  const Options own{
      duration("time",
               fmt::format("how long to search for each program (default {}s)", default_worst_seconds)),
      seed_option("chooses the shapes (default 1)"),
      text("out", "DIR", "save the slowest input there, and the one that takes the most memory"),
      max_cases_option};
  return {
      "worst",
      {"PROGRAM...", 1, any_number},
      "Find the legal files that take a program the most time and memory",
      "It times many shapes at a size where runs are cheap, changes the costliest, and scales those to the "
      "bound. A failure, such as "
      "a passed limit, ends the search with exit status 1.",
      "mahjong worst solution.cpp --time 10s",
      own + limit_options_for_any_problem + program_options + problem_options,
      run_worst};
}

}  // namespace mahjong::cli
