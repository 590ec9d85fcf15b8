#include <fmt/format.h>

#include <algorithm>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/engine/reproduce.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

constexpr std::uint64_t runs_for_a_flaky_finding = 100;

struct Rerun {
  std::string name;
  engine::TestPointer test;
  std::uint64_t times = 1;
  std::optional<support::Path> keep_in = {};
  std::string what_matters = {};
};

// Reruns the program, and returns its first failure, or else its last judgement. Prints nothing if it was
// spared.
engine::Judgement reproduce(const Rerun& what, const engine::Program& program, const engine::Loader& load,
                            engine::Workbench& bench, report::Console& console) {
  const engine::Reproduction result = engine::reproduce(program, what.test, what.times, bench);
  if (result.shown.judgement.is_spared()) return result.shown.judgement;
  console.print(report::reproduction_text(result, what.name, what.what_matters, program.identity,
                                          *bench.problem, console.style()));
  if (what.keep_in)
    console.print(keep_for_debugging(program, load, *what.test, what.times, *what.keep_in, bench));
  return result.shown.judgement;
}

engine::Loader loader_of_operand(const OpenProblem& open, const Arguments& arguments) {
  return [&](const support::Path& debug_folder) {
    if (arguments.operands.size() < 2) return open.own_program();
    return open.load_programs({arguments.operands[1]}, debug_folder).front();
  };
}

// Returns a loader with the flags and limits that the run had, except those that are given now.
engine::Loader loader_of_run(const OpenProblem& open, const engine::Identity& program,
                             const support::Path& folder, const Arguments& given, report::Console& console) {
  return [&open, &program, folder, &given, &console](const support::Path& debug_folder) {
    if (program.kind == engine::Kind::own_solver) return boards::own_solver();
    if (program.kind == engine::Kind::function)
      throw InputError(program.name + " ran inside another process; name a PROGRAM to run in its place");
    Arguments stored = parse_arguments(repro_command(), support::split_words(program.arguments));
    for (const auto& [name, value] : given.values) stored.values.insert_or_assign(name, value);
    toolchain::Options options = engine::from_run_folder(
        with_package_options(open.description.package, program.name,
                             held_to_limits(open.description, program_options_from(stored, console))),
        given.text("flags"));
    options.debug_folder = debug_folder;
    const std::unique_ptr<engine::Runner> runner = engine::system_runner();
    if (!program.copy && debug_folder.empty())
      console.note(fmt::format("the run has no copy of {}, so it is run as it is now", program.name));
    engine::Program loaded = program.copy ? load_copy(*program.copy, folder, options, *runner)
                                          : runner->load(stored.operands.front(), options);
    loaded.identity.name = program.name;
    return loaded;
  };
}

// Returns the run's program that a word names, if that is one of the package's and no file here.
const engine::Identity* packaged_copy(const engine::Run& run, const OpenProblem& open,
                                      const std::string& word) {
  const auto found = std::ranges::find(run.settings.programs, word, &engine::Identity::name);
  const bool is_packaged = open.description.package.has(word) && !support::is_present(word);
  return found != run.settings.programs.end() && is_packaged ? &*found : nullptr;
}

Exit reproduce_run(const engine::Run& run, const support::Path& folder, const Arguments& arguments,
                   report::Console& console) {
  if (gives_a_problem(arguments))
    throw InputError("a run's folder holds its own problem; to use another, name a file in its regressions/");
  const auto open = run.settings.scope.definition
                        ? given::open_run(run, folder, program_options_from(arguments, console))
                        : open_problem(arguments, console, {});
  if (const std::string& misreading = run.problem->legend().misreading; !misreading.empty())
    console.note(misreading);
  const bool has_program = arguments.operands.size() > 1;
  std::vector<engine::Finding> findings = findings_of(run.state);
  std::erase_if(findings, [](const engine::Finding& finding) { return !finding.input; });
  const engine::Identity* const named =
      has_program ? packaged_copy(run, *open, arguments.operands[1]) : nullptr;
  const auto loader_of = [&](const engine::Identity& program) {
    const bool is_replaced = has_program && named == nullptr && program.name == arguments.operands[1];
    return is_replaced ? loader_of_operand(*open, arguments)
                       : loader_of_run(*open, program, folder, arguments, console);
  };
  std::size_t failures = 0;
  std::size_t unknown = 0;
  for (std::size_t number = 0; const engine::Finding& finding : findings) {
    const engine::Loader load = has_program && named == nullptr
                                    ? loader_of_operand(*open, arguments)
                                    : loader_of(has_program ? *named : finding.program);
    // A tie has no stored answer, so its sides vote again.
    std::vector<engine::Program> voters;
    for (std::size_t program = 0; program < run.settings.programs.size() && finding.is_tie(); ++program) {
      if (concerns(finding, run.settings, program))
        voters.push_back(loader_of(run.settings.programs[program])({}));
    }
    engine::Workbench bench(finding.is_tie() ? open->problem_voted_by(voters) : open->problem());
    Rerun what{finding.regression, finding.input,
               arguments.number("times").value_or(finding.is_flaky() ? runs_for_a_flaky_finding : 1),
               arguments.text("keep"), has_program ? "" : report::what_matters_text(finding)};
    if (what.keep_in && findings.size() > 1) *what.keep_in /= std::to_string(++number);
    const engine::Judgement judgement =
        voters.size() == 1
            ? engine::Judgement{.hint = "the run has a copy of only one side of this tie; show it with " +
                                        report::repro_line(finding, *run.problem, run.settings.corpus)}
            : reproduce(what, load({}), load, bench, console);
    if (judgement.is_spared())
      console.print(fmt::format("UNKNOWN on {}: {}\n", finding.regression, judgement.hint));
    failures += judgement.failed() ? 1U : 0U;
    unknown += judgement.is_spared() ? 1U : 0U;
    console.print("\n");
  }
  console.print(findings.empty() ? "This run found no failure.\n"
                                 : fmt::format("{} of {} showed again.\n", failures,
                                               support::counted(findings.size(), "finding")));
  return failures > 0 ? Exit::failure_found : unknown > 0 ? Exit::bad_input : Exit::ok;
}

Exit run_repro(const Arguments& arguments, report::Console& console) {
  const std::string& word = arguments.operands[0];
  for (const support::Path& file : {engine::checkpoint_path(word), engine::merged_run_path(word)}) {
    const std::optional<engine::Run> run =
        word.empty() ? std::nullopt : engine::load_run_file(file, stored_problem);
    if (!run) continue;
    support::stop_on_signals();
    return reproduce_run(*run, word, arguments, console);
  }
  for (const support::Path& entry : support::entries_in(word)) {
    if (support::is_present(engine::checkpoint_path(entry)))
      throw InputError(fmt::format("{} holds several runs; name one, such as {}", word, entry.string()));
  }
  const auto open = open_problem(arguments, console, {.answers = true});
  engine::Workbench bench(open->problem());
  const Rerun what{word, open->find_test(word), arguments.number("times").value_or(1),
                   arguments.text("keep")};
  support::stop_on_signals();
  const engine::Loader load = loader_of_operand(*open, arguments);
  const engine::Judgement judgement = reproduce(what, load({}), load, bench, console);
  if (judgement.is_spared()) throw InputError("UNKNOWN: " + judgement.hint);
  return judgement.failed() ? Exit::failure_found : Exit::ok;
}

}  // namespace

Command repro_command() {
  return {
      "repro",
      {"ID|REGRESSION|RUN_DIR [PROGRAM]", 1, 2},
      "Run a program on one generated input, one regression, or a run's findings",
      "A regression is named by its name, the start of its name, or its path; any input file will do. "
      "A run's folder is shown again with the sources that it tested, unless a PROGRAM is given. Nothing is "
      "stored in the corpus.",
      "mahjong repro core-odd.v1.n4.t1.s7 solution.cpp",
      Options{
          corpus_option,
          number("times", "N", 1, 1'000'000, "run it this many times, for a flaky failure (default 1)"),
          text("keep", "DIR",
               "keep the input, both outputs, standard error and a debug build here, and print a gdb line")} +
          program_options + problem_options,
      run_repro};
}

}  // namespace mahjong::cli
