#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "commands.hpp"
#include "common.hpp"
#include "contest.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "problem_options.hpp"
#include "reports.hpp"

namespace mahjong::cli {
namespace {

engine::Shard shard_from(const Arguments& arguments) {
  engine::Shard shard;
  const std::string text = arguments.text("shard").value_or("1/1");
  const char* const end = text.data() + text.size();
  const auto index = std::from_chars(text.data(), end, shard.index);
  if (index.ec == std::errc() && *index.ptr == '/') {
    const auto count = std::from_chars(index.ptr + 1, end, shard.count);
    if (count.ec == std::errc() && count.ptr == end && shard.index >= 1 && shard.index <= shard.count)
      return shard;
  }
  throw InputError(fmt::format("--shard is \"{}\"; write it as I/N, with I from 1 to N, like 2/4", text));
}

// Returns the seed that was given, or that the run to resume has.
std::optional<std::uint64_t> known_seed(const std::optional<engine::Run>& earlier,
                                        const Arguments& arguments) {
  if (std::optional<std::uint64_t> seed = arguments.number("seed")) return seed;
  if (earlier && arguments.has("resume")) return earlier->settings.scope.seed;
  if (shard_from(arguments).count > 1)
    throw InputError("--shard needs --seed, so that all shards split the same inputs");
  return std::nullopt;
}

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
  const std::optional<std::uint64_t> known = known_seed(earlier, arguments);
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

// Returns the night that --resume goes on with, or a new one. A new one first takes away the problems'
// checkpoints, so that a resume of it never meets those of the night before.
Night begin_night(const Arguments& arguments, const report::Contest& contest, report::Console& console) {
  const support::Path out = arguments.text("out").value_or("");
  const std::optional<Night> earlier = arguments.has("resume") ? load_night(out) : std::nullopt;
  std::optional<std::uint64_t> seed = arguments.number("seed");
  if (earlier && seed.value_or(earlier->seed) != earlier->seed)
    throw InputError(
        fmt::format("cannot resume {}: --seed is {}, not {}", out.string(), seed.value_or(0), earlier->seed));
  const std::optional<double> seconds = arguments.get<double>("time");
  if (earlier)
    return {contest.title, earlier->seed, seconds || arguments.has("runs") ? seconds : earlier->seconds};
  seed = known_seed(std::nullopt, arguments);
  for (const report::ContestRow& row : out.empty() ? std::vector<report::ContestRow>{} : contest.rows) {
    engine::require_checkpoints_replaceable(out / row.name);
    set_reports_aside(out / row.name);
    std::error_code absent;
    std::filesystem::rename(engine::checkpoint_path(out / row.name),
                            engine::previous_checkpoint_path(out / row.name), absent);
  }
  return {contest.title, seed ? *seed : announced(draw_seed(), console), seconds};
}

// Each round resumes the one before with more time, so a night that is killed has still touched every
// problem. The last round shares out what is left, among the problems that can run.
Exit fuzz_contest(ContestRun& run, const Arguments& arguments, report::Console& console) {
  constexpr double first_round = 20;
  constexpr double growth = 8;
  constexpr double least_seconds = 0.1;
  std::vector<report::ContestRow>& rows = run.contest.rows;
  shard_from(arguments);  // a mistake in these should not stop each problem in turn
  program_options_from(arguments, console);
  const Night night = run.night.emplace(begin_night(arguments, run.contest, console));
  run.contest.seed = night.seed;
  run.write_reports();
  std::vector<std::string> summaries(rows.size());
  std::vector<double> replays(rows.size());  // in seconds, which --time does not count for one problem
  const auto fuzz_for = [&](std::size_t problem, std::optional<double> seconds) {
    run.run(problem, [&](Arguments own, report::ContestRow& row) {
      own.set("seed", night.seed);
      if (seconds) own.set("time", std::max(*seconds - replays[problem], least_seconds));
      if (own.has("out") &&
          (arguments.has("resume") ? std::filesystem::exists(engine::checkpoint_path(own.required("out")))
                                   : !row.junit.empty())) {
        own.set("resume", true);
      } else {
        own.values.erase("resume");
      }
      Attempt attempt{.tell = [&](const engine::Run& told) {
        row = report::contest_row(row.name, told);
        replays[problem] = told.state.replay_seconds;
        summaries[problem] = fmt::format("{}:\n{}\n", row.name,
                                         report::indented(report::summary_text(told, console.style()), 2));
      }};
      return replacing_reports(own, attempt, [&] { return fuzz_and_report(own, attempt, console); });
    });
  };
  const double share = night.seconds.value_or(0) / static_cast<double>(rows.size());
  const auto can_run = [](const report::ContestRow& row) { return row.cause.empty(); };
  for (double seconds = std::min(first_round, share / 4);
       arguments.has("out") && seconds >= 1 && 2 * seconds < share; seconds *= growth) {
    for (std::size_t problem = 0; problem < rows.size(); ++problem) {
      if (can_run(rows[problem])) fuzz_for(problem, seconds);
    }
  }
  double left = night.seconds.value_or(0);
  for (std::size_t problem = 0; problem < rows.size(); left -= rows[problem++].seconds) {
    const auto waiting = static_cast<double>(
        std::count_if(rows.begin() + static_cast<std::ptrdiff_t>(problem), rows.end(), can_run));
    if (can_run(rows[problem]))
      fuzz_for(problem, night.seconds ? std::optional(std::max(left / waiting, share / 2)) : std::nullopt);
  }
  for (const std::string& summary : summaries) console.print(summary);
  return run.finish();
}

Exit run_fuzz(const Arguments& typed, report::Console& console) {
  if (typed.has("resume") && !typed.has("out"))
    throw InputError("--resume needs --out, the folder of the run to go on with");
  if (std::optional<ContestRun> contest = ContestRun::named_by(typed, console))
    return fuzz_contest(*contest, typed, console);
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
      jobs_option(),
      flag("keep-going",
           "go on after a failure, and store one case for each way of failing; --fail-on new implies it"),
      fail_on_option(),
      corpus_option(),
      flag("no-replay", "do not try the corpus first"),
      flag("no-screening", "never join tiny inputs into one longer run; --runs implies it"),
      text("out", "DIR", "write report.json, junit.xml, report.html and a checkpoint here"),
      flag("resume", "go on from the checkpoint in --out"),
      text("shard", "I/N", "take only part I of N of the inputs; needs --seed"),
      repeated_choice("family", "F", family_names(),
                      "use only this family (see `gen --list`); may be repeated"),
      min_n_option(),
      max_cases_option()};
  return {"fuzz",
          "[PROGRAM...]",
          0,
          any_number,
          "Test programs on generated inputs, and shrink what breaks them",
          "Replays the corpus, then tries inputs from small to large. A failure is confirmed, shrunk, stored "
          "and explained. "
          "With a package and no PROGRAM, it tests every accepted solution. With a contest, it does so for "
          "each problem, and --time is for all together.",
          "mahjong fuzz solution.cpp --spec problem.txt --reference brute.py",
          own + limit_options_for_any_problem() + Options{shrink_time_option()} + program_options() +
              problem_options(),
          run_fuzz};
}

}  // namespace mahjong::cli
