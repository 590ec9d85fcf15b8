#include "mahjong/boards/worst.hpp"

#include <fmt/format.h>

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

Exit run_worst(const Arguments& arguments, report::Console& console) {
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
    console.print(fmt::format(
        "{} in {}, so the search ended there\n{}",
        console.style()(report::Tone::bad, to_string(result.failure->judgement.signature)),
        program.identity.name, report::indented(report::failure_text(*result.failure, *bench.problem), 2)));
    const std::string name = name_or_save(*result.failure->input, out, bench);
    console.print(fmt::format("  To see it again:\n    mahjong repro {} {}\n", support::shell_path(name),
                              program.identity.arguments));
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
  return {
      "worst",
      "PROGRAM...",
      1,
      any_number,
      "Find the legal files that take a program the most time and memory",
      "It sweeps the families and axes at full size, and then edits the heaviest boards. A failure, such as "
      "a passed limit, ends the search with exit status 1.",
      "mahjong worst solution.cpp --time 10s",
      own + limit_options() + program_options(),
      run_worst};
}

}  // namespace mahjong::cli
