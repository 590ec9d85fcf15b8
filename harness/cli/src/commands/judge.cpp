#include <fmt/format.h>

#include <algorithm>

#include "chosen_problem.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "mahjong/package/results.hpp"
#include "mahjong/package/stated_rules.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

using package::Grade;
using package::Results;

constexpr std::size_t most_programs_in_a_matrix = 4;

std::string styled_verdict(std::string_view verdict, report::Style style) {
  return style(verdict == "AC" ? report::Tone::good : report::Tone::bad, fmt::format("{:3}", verdict));
}

std::string matrix_text(const Results& results, const std::vector<package::TestFiles>& tests,
                        report::Style style) {
  std::vector<report::Row> matrix{{"test"}};
  for (const package::TestFiles& test : tests) matrix.push_back({support::printable(test.input)});
  for (const Grade& grade : results.grades) {
    matrix.front().push_back(support::printable(grade.submission.name));
    for (std::size_t i = 0; i < tests.size(); ++i) {
      const auto result = std::ranges::find(grade.results, tests[i].input, &package::TestResult::test);
      matrix[i + 1].push_back(
          result == grade.results.end()
              ? "-"
              : fmt::format("{} {:5.2f}s {:5.1f}M", styled_verdict(name_of(result->signature.verdict), style),
                            result->used.seconds,
                            static_cast<double>(result->used.memory) / support::mebibyte));
    }
  }
  return report::table(matrix, results.grades.size() + 1) + '\n';
}

std::string sentence_for(const Grade& grade, const Results& results, const std::string& unrun,
                         report::Style style) {
  const std::string name = support::printable(grade.submission.name);
  if (!grade.submission.program)
    return fmt::format("{}: {} was not run.\n", style(report::Tone::bad, grade.verdict()), name);
  const package::TestResult* const failure = grade.first_failure();
  return fmt::format(
      "{}: {} passes {} of {}{}, in at most {:.2f}s and {}.{}{}\n",
      failure == nullptr ? style(report::Tone::good, "PASSED") : style(report::Tone::bad, "FAILED"), name,
      grade.tests_passed(),
      support::counted(grade.results.size(), "test") +
          (grade.results.size() < results.tests ? " that it ran" : ""),
      unrun, grade.peak().seconds, support::format_bytes(grade.peak().memory),
      failure == nullptr ? ""
                         : fmt::format(" It first fails {} ({}).", support::printable(failure->test),
                                       to_string(failure->signature)),
      results.rules.subtasks.empty()
          ? ""
          : fmt::format(" It scores {} of {}.", grade.score(results.rules), results.rules.full_score()));
}

std::string rows_text(const Results& results, report::Style style) {
  std::vector<report::Row> rows{{"submission", "verdict", "first failure", "score", "time", "memory"}};
  for (const Grade& grade : results.grades) {
    const package::TestResult* const failure = grade.first_failure();
    const bool ran = grade.submission.program.has_value();
    rows.push_back(
        {support::printable(grade.submission.name), styled_verdict(grade.verdict(), style),
         failure != nullptr ? support::printable(failure->test) : "-",
         ran || grade.submission.is_compile_error ? std::to_string(grade.score(results.rules)) : "-",
         ran ? fmt::format("{:.2f}s", grade.peak().seconds) : "-",
         ran ? support::format_bytes(grade.peak().memory) : "-"});
  }
  return report::table(rows, 3) + '\n';
}

// No program is blamed for a fault in the data: that is bad input.
engine::TestPointer load_boards(const support::Path& data, const support::Path& root,
                                const package::TestFiles& test, report::Console& console) {
  const std::string name = data / test.input;
  const std::string text = store::read_input_file(root / test.input);
  const auto certified = boards::certified_test(read_input(text, read_options(name, console)));
  if (certified->text() != text)
    console.note(name + " is not in the contest's exact format; programs get it tidied");
  for (const std::string& answer : test.answers)
    read_answers_to(*certified, store::read_answer_file(root / answer), data / answer);
  return certified;
}

// Its answer file stands, since a reference may be too slow for judge data.
engine::TestPointer load_text(const support::Path& data, const support::Path& root,
                              const package::TestFiles& files, engine::Workbench& bench) {
  engine::TestPointer test =
      bench.problem->load(store::read_input_file(root / files.input), data / files.input);
  for (const std::string& answer : files.answers)
    bench.problem->load_answers(*test, store::read_answer_file(root / answer), data / answer);
  bench.referee->solve(*test, engine::Rigour::usual);
  return test;
}

// A lone program that cannot be built is an error, and nothing is run.
std::vector<package::Submission> submissions_from(const Arguments& arguments,
                                                  const std::vector<std::string>& names,
                                                  const toolchain::Options& options,
                                                  report::Console& console) {
  std::vector<package::Submission> submissions = package::load_submissions(
      names, options, jobs_from(arguments), [&](const std::string& status) { console.status(status); });
  for (const package::Submission& submission : submissions) {
    if (submission.program) continue;
    if (names == arguments.operands && names.size() == 1 && !arguments.has("out"))
      throw InputError(submission.error);
    console.note(submission.error);
  }
  return submissions;
}

Exit run_judge(const Arguments& arguments, report::Console& console) {
  const support::Path data = arguments.required("data");
  const std::optional<std::string> out = arguments.text("out");
  if (out) package::prepare_results(*out);
  support::stop_on_signals();  // so that an unpacked zip is removed
  const ChosenProblem chosen(arguments, console, ChosenProblem::Needs::nothing);
  const package::TestFolder folder = package::find_tests(data);
  const package::StatedRules stated = package::stated_rules(folder);
  for (const std::string& note : stated.notes) console.note(note);
  std::vector<std::string> skipped;
  const std::vector<std::string> names = package::programs_named_by(arguments.operands, skipped);
  const toolchain::Options options =
      chosen.held_to_limits(held_to(stated.rules, program_options_from(arguments, console)));
  package::Grader grader(submissions_from(arguments, names, options, console), stated.rules,
                         arguments.has("stop-early") ? package::Stop::at_first_failure : package::Stop::never,
                         jobs_from(arguments), chosen.problem());
  engine::Workbench bench(chosen.problem());
  for (std::size_t done = 0; const package::TestFiles& test : folder.tests) {
    support::throw_if_stopped();
    console.status(fmt::format("test {} of {}: {}", ++done, folder.tests.size(), test.input));
    grader.run(*(chosen.is_built_in() ? load_boards(data, folder.root, test, console)
                                      : load_text(data, folder.root, test, bench)),
               test.input);
  }

  const Results results{data, folder.tests.size(), stated.rules, grader.grades()};
  const report::Style style = console.style();
  const bool is_many = names.size() > most_programs_in_a_matrix || names != arguments.operands;
  console.print(is_many ? rows_text(results, style) : matrix_text(results, folder.tests, style));
  std::ranges::copy(folder.skipped, std::back_inserter(skipped));
  for (const std::string& answer : folder.stray_answers) skipped.push_back(answer + ": it has no input");
  for (const std::string& file : skipped)
    console.print(fmt::format("{} {}\n", style(report::Tone::warning, "skipped"), support::printable(file)));
  const std::string unrun =
      skipped.empty() ? "" : fmt::format(" ({} skipped)", support::counted(skipped.size(), "file"));
  const auto passed = static_cast<std::size_t>(std::ranges::count_if(results.grades, &Grade::passed));
  if (is_many) {
    console.print(fmt::format("{} of {} passed all of {}{}.\n", passed,
                              support::counted(names.size(), "submission"),
                              support::counted(results.tests, "test"), unrun));
  } else {
    for (const Grade& grade : results.grades) console.print(sentence_for(grade, results, unrun, style));
  }
  if (!chosen.is_built_in())
    console.print("Answers rest on the data's files or on the reference, and not on a proof.\n");
  if (out) write_results(results, *out);
  if (std::ranges::any_of(results.grades, [](const Grade& grade) { return !grade.submission.program; }))
    return Exit::bad_input;
  return passed == names.size() ? Exit::ok : Exit::failure_found;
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
          Options{text("data", "DIR", "the folder of tests, or a zip of it (required)"),
                  flag("stop-early", "stop each program at its first failure, in each subtask"),
                  text("out", "DIR", "write results.csv and results.json here")} +
              program_options() + Options{jobs_option()} + problem_options(),
          run_judge};
}

}  // namespace mahjong::cli
