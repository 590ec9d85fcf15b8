
#include <algorithm>

#include "command.hpp"
#include "common.hpp"
#include "contest.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/report/render.hpp"
#include "problem_options.hpp"
#include "reports.hpp"

namespace mahjong::cli {
namespace {

// Returns whether the run in --out was of the programs and the problem that are named now.
bool names_earlier_programs(const std::optional<engine::Run>& earlier, const Arguments& arguments) {
  if (!earlier) return false;
  const auto& definition = earlier->settings.scope.definition;
  std::vector<std::string> names;
  for (const engine::Identity& program : earlier->settings.programs) {
    if (program.kind == engine::Kind::process) names.push_back(program.name);
  }
  return (arguments.operands.empty() || names == arguments.operands) &&
         (definition ? definition->arguments == words_for_problem(arguments) : !gives_a_problem(arguments));
}

// Returns whether a program that the last run tested with the same options was edited, which bars a resume.
bool has_edited(const engine::Run& earlier, const std::vector<engine::Program>& programs) {
  return std::ranges::any_of(programs, [&](const engine::Program& program) {
    return std::ranges::any_of(earlier.settings.programs, [&](const engine::Identity& old) {
      return old.arguments == program.identity.arguments && !is_same_program(old, program.identity);
    });
  });
}

// Loads the run in --out. An unreadable checkpoint throws only if it is to be resumed.
std::optional<engine::Run> earlier_run(const Arguments& arguments) try {
  return arguments.has("out") ? engine::load_run(arguments.required("out"), stored_problem) : std::nullopt;
} catch (const InputError&) {
  if (arguments.has("resume")) throw;
  return std::nullopt;
}

// A program for another problem fails the very first input, and on a replay it prints no "Case".
bool fits_another_problem(const engine::Finding& finding) {
  const std::vector<engine::Mismatch>& wrong = finding.judgement.mismatches;
  return finding.source.position ? finding.source.position == 0U
                                 : !wrong.empty() && !wrong.front().given.starts_with("Case");
}

Exit fuzz_and_report(const Arguments& arguments, Attempt& attempt, report::Console& console) {
  attempt.is_command_sound = true;
  const std::optional<engine::Run> earlier = earlier_run(arguments);
  attempt.is_command_sound = false;
  const std::optional<std::uint64_t> known =
      earlier && arguments.has("resume") ? arguments.number("seed").value_or(earlier->settings.scope.seed)
                                         : shared_seed(arguments);
  const std::uint64_t seed = attempt.seed = known ? *known : draw_seed();
  program_options_from(arguments, console);  // a mistake in them should not wait for the compiler
  attempt.is_command_sound = gives_a_problem(arguments) && names_earlier_programs(earlier, arguments);
  const auto open =
      open_problem(arguments, console, {.new_inputs = true, .answers = true}, arguments.operands);
  attempt.is_command_sound = false;
  const store::Entries corpus = open->corpus();
  engine::Settings settings{
      .scope = open->scope(""),
      // A known failure must not end the search for new ones, nor one accepted solution's that of the others.
      .keep_going = arguments.has("keep-going") || arguments.text("fail-on") == "new" ||
                    (!open->description.solutions.empty() && arguments.operands.empty()),
      .replay = !arguments.has("no-replay"),
      .shard = shard_from(arguments),
      .budget = {arguments.number("runs"), arguments.get<double>("time"), arguments.has("thorough")},
      .corpus = corpus.root(),
      .jobs = jobs_from(arguments),
      .related_corpora = corpus.relatives()};
  if (settings.budget.thorough && arguments.has("family"))
    throw InputError("--thorough needs every family, so --family cannot go with it");
  if (!gives_a_problem(arguments))
    stored_problem(settings.scope);  // an empty scope should not wait for the compiler
  engine::FuzzOptions options{shrink_seconds_from(arguments),
                              {arguments.text("out"), arguments.has("resume")}};
  options.joins = !arguments.has("no-screening");
  options.folder.write_reports = [&attempt, out = options.folder.path](const engine::Run& run) {
    if (out) report::write_reports(run, *out);
    if (attempt.tell) attempt.tell(run);
  };
  attempt.is_command_sound = names_earlier_programs(earlier, arguments);
  std::vector<engine::Program> programs = open->load_programs(arguments.operands);
  attempt.is_command_sound =
      attempt.is_command_sound && options.folder.resume && has_edited(*earlier, programs);
  if (open->description.has_proved_answers) programs.insert(programs.begin(), open->own_program());
  if (programs.empty()) programs = open->own_programs();
  settings.scope.seed = known ? seed : announced(seed, console);

  // A run of another problem in --out is loaded only to be refused or replaced.
  const auto make_problem = [&](const engine::Scope& scope) {
    const engine::ProblemPointer own = open->problem_in(scope);
    return own ? own : stored_problem(scope);
  };
  const engine::Run run = engine::fuzz(programs, settings, make_problem, options,
                                       observer_for(*open, corpus, arguments, console));
  if (!gives_a_problem(arguments) && !arguments.has("problem") &&
      std::ranges::any_of(run.state.findings, fits_another_problem))
    console.note(std::string(board_data::hdu_was_assumed));
  if (!attempt.tell) console.print(report::summary_text(run, console.style()));
  if (run.state.status == engine::Status::interrupted) return Exit::interrupted;
  return exit_for(run, arguments);
}

// A damaged checkpoint is reported later, with the run's other faults.
bool resumes_built_in(const Arguments& arguments) try {
  const std::optional<engine::Run> earlier =
      arguments.has("resume") && !gives_a_problem(arguments) ? earlier_run(arguments) : std::nullopt;
  return earlier && !earlier->settings.scope.definition;
} catch (const InputError&) {
  return false;
}

Exit run_fuzz(const Arguments& typed, report::Console& console) {
  if (typed.has("resume") && !typed.has("out"))
    throw InputError("--resume needs --out, the folder of the run to go on with");
  if (std::optional<ContestRun> contest = ContestRun::named_by(typed, console))
    return contest->fuzz(fuzz_and_report);
  const Arguments arguments =
      resumes_built_in(typed) ? typed : with_problem_file_here(typed, typed.operands, console);
  Attempt attempt{arguments.operands};
  return replacing_reports(arguments, attempt, [&] { return fuzz_and_report(arguments, attempt, console); });
}

}  // namespace

Command fuzz_command() {
  const Options own{
      seed_option("decides every input (default: a new one, which is printed)"),
      number("runs", "N", 0, 1'000'000'000'000'000,
             "stop after this many input files, of all shards together"),
      duration("time",
               "try new inputs for this long, like 90s or 8h (default 10s, without --runs or --thorough)"),
      flag("thorough", "do not stop before the checklist and every other planned input are done"),
      jobs_option,
      flag("keep-going",
           "go on after a failure, and store one case for each way of failing; --fail-on new implies it"),
      fail_on_option,
      corpus_option,
      flag("no-replay", "do not try the corpus first"),
      flag("no-screening", "never join tiny inputs into one longer run; --runs implies it"),
      text("out", "DIR", "write report.json, junit.xml, report.html and a checkpoint here"),
      flag("resume", "go on from the checkpoint in --out"),
      text("shard", "I/N", "take only part I of N of the inputs; needs --seed"),
      repeated_choice("family", "F", family_names(),
                      "use only this family (see `gen --list`); may be repeated"),
      min_n_option,
      max_cases_option};
  return {
      "fuzz",
      {"[PROGRAM...]", 0, any_number},
      "Test programs on generated inputs, and shrink what breaks them",
      "Replays the corpus, then tries inputs from small to large. A failure is confirmed, shrunk, stored "
      "and explained. "
      "With a package and no PROGRAM, it tests every accepted solution. With a contest, it does so for "
      "each problem, and --time is for all together.",
      "mahjong fuzz solution.cpp --spec problem.txt --reference brute.py",
      own + limit_options_for_any_problem + Options{shrink_time_option} + program_options + problem_options,
      run_fuzz};
}

}  // namespace mahjong::cli
