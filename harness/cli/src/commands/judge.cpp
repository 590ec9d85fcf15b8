#include <fmt/format.h>

#include <algorithm>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

using data::Grade;

constexpr std::size_t most_programs_in_a_matrix = 4;

Exit exit_for(const std::vector<Grade>& grades) {
  if (std::ranges::any_of(grades, [](const Grade& grade) { return grade.submission.is_machine_fault; }))
    return Exit::fault;
  if (!std::ranges::all_of(grades, &Grade::is_judged)) return Exit::bad_input;
  return std::ranges::all_of(grades, &Grade::passed) ? Exit::ok : Exit::failure_found;
}

Exit run_judge(const Arguments& typed, report::Console& console) {
  const Arguments arguments =
      typed.has("data") ? typed : with_problem_file_here(typed, typed.operands, console);
  const bool has_no_data = !arguments.has("data") && gives_a_problem(arguments);
  const bool is_of_samples = has_no_data && !names_a_package(arguments);
  const std::string data =
      is_of_samples ? "the samples" : arguments.required(has_no_data ? "problem" : "data");
  const std::optional<std::string> out = arguments.text("out");
  process::require_confinement();
  const auto open = is_of_samples
                        ? open_problem(arguments, console, {.tests = true, .samples = true})
                        : open_with_data(data, arguments, console, {.tests = true}, Unnamed::boards);
  const description::Description& problem = open->description;
  data::require_judgeable(problem, data);
  if (!problem.judges_own_tests()) note_settings(problem.data, console);
  std::vector<std::string> skipped;
  const std::vector<formats::Entry> entries = formats::programs_named_by(arguments.operands, skipped);
  for (const auto& [path, reason] : problem.data.skipped)
    skipped.push_back(fmt::format("{}: {}", path, reason));
  if (out) report::prepare_results(*out);

  data::Judge judge(*open, jobs_from(arguments), console);
  const bool is_alone = arguments.operands == std::vector{entries.front().name} && !out;
  const data::Results results = judge.grade(
      entries, arguments.has("stop-early") ? data::Stop::at_first_failure : data::Stop::never, is_alone);
  if (results.grades.empty()) throw support::Interrupted();

  // The results are written first, so that a closed terminal loses no marks.
  const support::Path table = out ? report::write_results(results, data, *out) : "";
  for (const Grade& grade : results.grades) {
    const data::Submission& submission = grade.submission;
    if (!grade.is_judged())
      console.note((submission.program ? submission.name + " cannot be judged: " : "") + submission.error);
  }
  const bool is_many = entries.size() > most_programs_in_a_matrix ||
                       !std::ranges::equal(entries, arguments.operands, {}, &formats::Entry::name);
  const report::View view = is_many         ? report::View::row_for_each
                            : is_of_samples ? report::View::samples
                                            : report::View::matrix;
  console.print(report::results_text(results, skipped, view, console.style()));
  if (!problem.has_proved_answers && !is_of_samples)
    console.print("Answers rest on the data's files or on the reference, and not on a proof.\n");
  judge.tests.require_unchanged();
  if (!results.is_interrupted) return exit_for(results.grades);
  console.note(fmt::format("interrupted after {} of {}{}", results.grades.size(),
                           support::counted(entries.size(), "submission"),
                           out ? "; their rows are in " + table.string() : ""));
  return Exit::interrupted;
}

}  // namespace

Command judge_command() {
  return {
      "judge",
      {"PROGRAM|DIR...", 1, any_number},
      "Run programs on a folder of judge data, or on a statement's samples",
      "Prints the verdict, processor time and memory of each program on each test; for a folder of "
      "submissions, or more than four, a row for each. "
      "One that does not compile gets CE, and the exit status is then 2. Limits and subtasks are those "
      "of the package or its manifest, unless options give them. "
      "A timeout counts only if it recurs with nothing else running. A wrong answer file is an error in "
      "the data, not a verdict.",
      "mahjong judge solution.cpp --data data --memory-limit 32M",
      Options{text("data", "DIR",
                   "the folder of tests, or a zip of it (default: a package's tests, or a spec's samples)"),
              flag("stop-early", "stop each program at its first failure, in each subtask"),
              text("out", "DIR", "write results.csv and results.json here")} +
          program_options + Options{jobs_option} + problem_options,
      run_judge};
}

}  // namespace mahjong::cli
