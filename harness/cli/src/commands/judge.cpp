#include <fmt/format.h>

#include <algorithm>

#include "chosen_problem.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "grades_text.hpp"
#include "judge_data.hpp"
#include "mahjong/package/audit.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "package_check.hpp"

namespace mahjong::cli {
namespace {

using grading::Grade;

constexpr std::size_t most_programs_in_a_matrix = 4;

// A limit that the user gives holds for every test, so the tests' own then give way in `stated`.
toolchain::Options options_under(grading::StatedRules& stated, const ChosenProblem& chosen,
                                 const Arguments& arguments, report::Console& console) {
  grading::Rules& rules = stated.rules;
  toolchain::Options options =
      chosen.held_to_limits(grading::held_to(rules.limits, program_options_from(arguments, console)));
  if (options.input_file.empty()) options.input_file = stated.input_file;
  if (options.output_file.empty()) options.output_file = stated.output_file;
  for (auto& [test, limits] : rules.test_limits) {
    if (options.seconds || options.base_seconds != rules.limits.seconds)
      limits.seconds = rules.limits.seconds;
    if (options.memory || options.base_memory != rules.limits.memory) limits.memory = rules.limits.memory;
  }
  return options;
}

std::shared_ptr<const toolchain::Surroundings> surroundings_of(const JudgeData& tests,
                                                               const ChosenProblem& chosen) {
  toolchain::Surroundings around{tests.real_paths()};
  if (chosen.has_reference()) {
    const engine::Identity reference = chosen.own_program().identity;
    around.programs.insert(
        std::filesystem::weakly_canonical(support::Path(reference.folder) / reference.short_name));
  }
  return std::make_shared<const toolchain::Surroundings>(std::move(around));
}

// A lone program that cannot be built is an error, and nothing is run.
std::vector<grading::Submission> submissions_from(const std::vector<grading::Entry>& entries,
                                                  const ChosenProblem& chosen,
                                                  const toolchain::Options& options,
                                                  const grading::Rules& rules, const Arguments& arguments,
                                                  report::Console& console) {
  std::set<std::uint64_t> lesser_memories;
  for (const auto& [test, limits] : rules.test_limits) lesser_memories.insert(limits.memory);
  lesser_memories.erase(rules.limits.memory);
  std::vector<grading::Entry> others = entries;
  std::erase_if(others,
                [&](const grading::Entry& entry) { return chosen.is_packaged(chosen.resolved(entry.name)); });
  std::vector<grading::Submission> submissions = grading::load_submissions(
      others, options, jobs_from(arguments), [&](const std::string& status) { console.status(status); },
      lesser_memories);
  for (auto next = submissions.begin(); const grading::Entry& entry : entries) {
    if (const std::string name = chosen.resolved(entry.name); chosen.is_packaged(name)) {
      next = submissions.insert(next, chosen.load_solutions({name}).front());
      next->name = entry.name;
    }
    ++next;
  }
  const grading::Submission& first = submissions.front();
  if (first.cause && arguments.operands == std::vector{first.name} && !arguments.has("out"))
    std::rethrow_exception(first.cause);
  return submissions;
}

void print_results(const grading::Results& results, const grading::TestFolder& folder,
                   std::vector<std::string> skipped, bool is_many, report::Console& console) {
  const report::Style style = console.style();
  for (const Grade& grade : results.grades) {
    const grading::Submission& submission = grade.submission;
    if (!grade.is_judged())
      console.note((submission.program ? submission.name + " cannot be judged: " : "") + submission.error);
  }
  console.print(is_many ? rows_text(results, style) : matrix_text(results, folder.tests, style));
  console.print(hints_text(results));
  for (const auto& [path, reason] : folder.skipped) skipped.push_back(fmt::format("{}: {}", path, reason));
  for (const std::string& file : skipped)
    console.print(fmt::format("{} {}\n", style(report::Tone::warning, "skipped"), support::printable(file)));
  const std::string unrun =
      skipped.empty() ? "" : fmt::format(" ({} skipped)", support::counted(skipped.size(), "file"));
  if (is_many) {
    console.print(fmt::format("{} of {} passed all of {}{}.\n",
                              std::ranges::count_if(results.grades, &Grade::passed),
                              support::counted(results.grades.size(),
                                               results.is_interrupted ? "finished submission" : "submission"),
                              support::counted(results.tests, "test"), unrun));
  } else {
    for (const Grade& grade : results.grades) console.print(sentence_for(grade, results, unrun, style));
  }
}

Exit exit_for(const std::vector<Grade>& grades) {
  if (std::ranges::any_of(grades, [](const Grade& grade) { return grade.submission.is_machine_fault; }))
    return Exit::fault;
  if (!std::ranges::all_of(grades, &Grade::is_judged)) return Exit::bad_input;
  return std::ranges::all_of(grades, &Grade::passed) ? Exit::ok : Exit::failure_found;
}

Exit run_judge(const Arguments& arguments, report::Console& console) {
  const bool has_own_tests = names_a_package(arguments) && !arguments.has("data");
  const support::Path data = arguments.required(has_own_tests ? "problem" : "data");
  const std::optional<std::string> out = arguments.text("out");
  process::require_confinement();
  support::stop_on_signals();  // so that an unpacked zip is removed
  grading::TestFolder found = has_own_tests                ? grading::TestFolder{}
                              : gives_a_problem(arguments) ? grading::find_tests(data)
                                                           : package::find_board_tests(data);
  grading::StatedRules stated = has_own_tests ? grading::StatedRules{} : grading::stated_rules(found);
  ChosenProblem chosen(arguments, console, ChosenProblem::Needs::nothing, stated);
  const grading::TestFolder& folder = has_own_tests ? tests_of(*chosen.package()) : found;
  if (has_own_tests) stated.rules = chosen.package()->stated.rules;
  stated.rules.timeout_margin = 1;
  // HDU 4306 has one right answer, which is certified, so it needs no checker.
  require_no_obstacle(stated, chosen.is_built_in() || chosen.has_checker(), arguments);
  require_all_read(folder, data);
  for (const std::string& note : stated.notes) console.note(note);
  std::vector<std::string> skipped;
  const std::vector<grading::Entry> entries = grading::programs_named_by(arguments.operands, skipped);
  if (out) grading::prepare_results(*out);
  JudgeData tests(has_own_tests ? "" : data, folder, chosen, console);
  if (has_own_tests) {
    settle_time_limit(chosen, tests, stated.rules, arguments, console);
    console.note(limits_text(*chosen.package(), stated.rules, arguments));
  }
  toolchain::Options options = options_under(stated, chosen, arguments, console);
  options.is_foreign = true;
  options.surroundings = surroundings_of(tests, chosen);
  grading::Grader grader(submissions_from(entries, chosen, options, stated.rules, arguments, console),
                         stated.rules,
                         arguments.has("stop-early") ? grading::Stop::at_first_failure : grading::Stop::never,
                         jobs_from(arguments), chosen.problem());
  grading::Results results{data, tests.names().size(), stated.rules, {}};
  try {
    tests.run(grader, console);
  } catch (const support::Interrupted&) {
    results.is_interrupted = true;
  }
  results.grades = grader.finished_grades();
  if (results.grades.empty()) throw support::Interrupted();

  // The results are written first, so that a closed terminal loses no marks.
  const support::Path table = out ? write_results(results, *out) : "";
  const bool is_many = entries.size() > most_programs_in_a_matrix ||
                       !std::ranges::equal(entries, arguments.operands, {}, &grading::Entry::name);
  print_results(results, folder, skipped, is_many, console);
  if (!chosen.is_built_in())
    console.print("Answers rest on the data's files or on the reference, and not on a proof.\n");
  tests.require_unchanged();
  if (!results.is_interrupted) return exit_for(results.grades);
  console.note(fmt::format("interrupted after {} of {}{}", results.grades.size(),
                           support::counted(entries.size(), "submission"),
                           out ? "; their rows are in " + table.string() : ""));
  return Exit::interrupted;
}

}  // namespace

Command judge_command() {
  return {"judge",
          "PROGRAM|DIR...",
          1,
          any_number,
          "Run programs on every test in a folder of judge data",
          "Prints the verdict, processor time and memory of each program on each test; for a folder of "
          "submissions, or more than four, a row for each. "
          "One that does not compile gets CE, and the exit status is then 2. Limits and subtasks are those "
          "of the package or its manifest, unless options give them. "
          "A timeout counts only if it recurs with nothing else running. A wrong answer file is an error in "
          "the data, not a verdict.",
          "mahjong judge solution.cpp --data data --memory-limit 32M",
          Options{text("data", "DIR",
                       "the folder of tests, or a zip of it (required, unless --problem names a package)"),
                  flag("stop-early", "stop each program at its first failure, in each subtask"),
                  text("out", "DIR", "write results.csv and results.json here")} +
              program_options() + Options{jobs_option()} + problem_options(),
          run_judge};
}

}  // namespace mahjong::cli
