#include "mahjong/boards/worst.hpp"

#include <fmt/format.h>

#include <span>

#include "chosen_problem.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::cli {
namespace {

using boards::HeavyFile;
using boards::Measure;

constexpr double default_worst_seconds = 30;
constexpr std::size_t heavy_files_shown = 3;

// Checks `out` before the search starts, so that no search is lost to an unwritable folder.
void require_writable(const support::Path& out) {
  support::make_folders(out);
  const support::AtomicFile never_committed(out / "file.in");
}

// Returns the test's ID. A test with none is saved in `out` with its answers, named after its content.
std::string name_or_save(engine::Test& test, const support::Path& out, engine::Workbench& bench) {
  if (!test.id().empty()) return test.id();
  const support::Path stem = out / engine::regression_name(test);
  bench.referee->solve(test, engine::Solving::usual);
  for (const auto& file :
       {std::pair{stem.string() + ".ans", test.answers()}, {stem.string() + ".in", test.text()}}) {
    support::require_replaceable(
        file.first, [&](const support::Path& old) { return support::read_file(old) == file.second; });
    support::write_atomically(file.first, file.second);
  }
  return stem.string() + ".in";
}

std::string heavy_files_text(const std::vector<HeavyFile>& files, const support::Path& out,
                             engine::Workbench& bench) {
  std::vector<report::Row> rows;
  for (const HeavyFile& file : files) {
    std::string name = to_string(file.id);
    if (file.copied) {
      name =
          fmt::format("{} ({}one {} board{})", support::printable(name_or_save(*test_of(file), out, bench)),
                      file.id.cases > 1 ? "copies of " : "", file.id.family->name,
                      file.edits > 0 ? " with " + support::counted(file.edits, "edit") : "");
    }
    rows.push_back(
        {name, support::format_seconds(file.used.seconds), support::format_bytes(file.used.memory)});
  }
  return report::indented(report::table(rows), 2);
}

std::string worst_text(const engine::Program& program, const boards::WorstResult& result,
                       const support::Path& out, engine::Workbench& bench) {
  engine::Resources peak;
  for (const HeavyFile& file : result.files) peak.raise_to(file.used);
  const auto top = [&](Measure measure) {
    return heavy_files_text(heaviest(result.files, measure, heavy_files_shown), out, bench);
  };
  const std::string_view caveat = result.is_interrupted
                                      ? "; the search was interrupted, so these are only the heaviest so far"
                                  : result.shapes_tried < result.shapes ? "; raise --time for the rest"
                                                                        : "";
  return fmt::format("{} took {}.\nSlowest:\n{}Most memory:\n{}Tried {} of {} shapes, and {}{}.\n",
                     program.identity.name, report::usage_text(peak, program.identity, *bench.problem),
                     top(Measure::time), top(Measure::memory), result.shapes_tried, result.shapes,
                     support::counted(result.edits_tried, "edit"), caveat);
}

void print_failure(const engine::Program& program, const engine::Failure& failure, const std::string& name,
                   const engine::Problem& problem, report::Console& console) {
  const engine::Definition* const own = problem.definition();
  console.print(fmt::format(
      "{} in {}, so the search ended there\n{}  To see it again:\n    mahjong repro {} {}{}\n",
      console.style()(report::Tone::bad, to_string(failure.judgement.signature)), program.identity.name,
      report::indented(report::failure_text(failure, problem), 2), support::shell_path(name),
      program.identity.arguments, own != nullptr ? own->arguments : ""));
}

// Tries inputs of the largest size. In the second half of the time, every other one is drawn as the slowest
// was.
Exit search_own_problem(const engine::Program& program, const ChosenProblem& chosen,
                        const Arguments& arguments, report::Console& console) {
  using Tried = std::pair<std::string, engine::Resources>;
  const double seconds = arguments.get<double>("time").value_or(default_worst_seconds);
  engine::Workbench bench(chosen.problem());
  const auto slower = [](const Tried& a, const Tried& b) { return a.second.seconds > b.second.seconds; };
  const auto larger = [](const Tried& a, const Tried& b) { return a.second.memory > b.second.memory; };
  std::vector<Tried> tried;
  engine::Resources peak;
  try {
    for (const support::Stopwatch clock; tried.empty() || clock.seconds() < seconds;
         support::throw_if_stopped()) {
      const bool climbs = clock.seconds() > seconds / 2 && tried.size() % 2 == 1;
      const std::string id = chosen.heavy_id(arguments.number("seed").value_or(1), tried.size(),
                                             climbs ? std::ranges::min(tried, slower).first : "");
      console.status(fmt::format("{}: {}", program.identity.name, id));
      const engine::TestPointer test = bench.problem->generate(id);
      bench.referee->solve(*test, engine::Solving::usual);
      const engine::Judgement judgement = judge_confirmed(program, *test, bench);
      if (judgement.failed()) {
        print_failure(program, {test, judgement}, id, *bench.problem, console);
        return Exit::failure_found;
      }
      peak.raise_to(
          tried.emplace_back(id, engine::Resources{judgement.cpu_seconds, judgement.memory}).second);
    }
  } catch (const support::Interrupted&) {
    if (tried.empty()) throw;
  }
  const auto top = [&](const auto& order) {
    std::ranges::stable_sort(tried, order);
    std::vector<report::Row> rows;
    for (const auto& [id, used] : std::span(tried).first(std::min(tried.size(), heavy_files_shown)))
      rows.push_back({id, support::format_seconds(used.seconds), support::format_bytes(used.memory)});
    return report::indented(report::table(rows), 2);
  };
  const std::string slowest = top(slower);
  console.print(
      fmt::format("{} took {}.\nSlowest:\n{}Most memory:\n{}Tried {}; `mahjong gen ID` with the problem's "
                  "options writes one.\n",
                  program.identity.name, report::usage_text(peak, program.identity, *bench.problem), slowest,
                  top(larger), support::counted(tried.size(), "input")));
  support::throw_if_stopped();
  return Exit::ok;
}

Exit run_worst(const Arguments& arguments, report::Console& console) {
  if (gives_a_problem(arguments)) {
    const ChosenProblem chosen(arguments, console, ChosenProblem::Needs::inputs_to_run);
    Exit exit = Exit::ok;
    for (const engine::Program& program : chosen.load_programs(arguments.operands))
      exit = std::max(exit, search_own_problem(program, chosen, arguments, console));
    return exit;
  }
  boards::WorstSettings settings{search_limits_from(arguments)};
  require_fits_in_memory("a file of --max-cases boards of size --max-n", settings.limits.max_n,
                         settings.limits.max_cases);
  settings.seconds = arguments.get<double>("time").value_or(default_worst_seconds);
  settings.seed = arguments.number("seed").value_or(1);
  settings.returns_if_interrupted = true;
  engine::Workbench bench(boards::problem_for({.limits = settings.limits, .families = {}}));
  const support::Path out = arguments.text("out").value_or("worst");
  const std::vector<engine::Program> programs =
      load_programs(arguments.operands, program_options_from(arguments, console));
  require_writable(out);
  Exit exit = Exit::ok;
  for (const engine::Program& program : programs) {
    const boards::Probe probe = [&](boards::Test& test) {
      support::throw_if_stopped();
      console.status(
          fmt::format("{}: {}", program.identity.name, test.id().empty() ? "edited boards" : test.id()));
      bench.referee->solve(test, engine::Solving::usual);
      return judge_confirmed(program, test, bench);
    };
    const boards::WorstResult result = find_worst(probe, settings, *bench.clock);
    if (!result.failure) {
      if (!result.files.empty()) console.print(worst_text(program, result, out, bench));
      if (result.is_interrupted) throw support::Interrupted();
      continue;
    }
    exit = Exit::failure_found;
    print_failure(program, *result.failure, name_or_save(*result.failure->input, out, bench), *bench.problem,
                  console);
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
