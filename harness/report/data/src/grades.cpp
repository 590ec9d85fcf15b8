// The results of `judge`, for a terminal.
#include <fmt/format.h>

#include <algorithm>

#include "mahjong/report/data.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using data::Grade;
using data::points_text;
using data::Results;

constexpr std::size_t most_samples_shown = 8;

std::string styled_verdict(std::string_view verdict, Style style) {
  return style(verdict == "AC" ? Tone::good : Tone::bad, fmt::format("{:3}", verdict));
}

std::string matrix_text(const Results& results, Style style) {
  const std::vector<std::string>& tests = results.tests;
  std::vector<Row> matrix{{"test"}};
  for (const std::string& test : tests) matrix.push_back({support::printable(test)});
  for (const Grade& grade : results.grades) {
    matrix.front().push_back(support::printable(grade.submission.name));
    for (std::size_t i = 0; i < tests.size(); ++i) {
      const auto result = std::ranges::find(grade.results, tests[i], &data::TestResult::test);
      matrix[i + 1].push_back(
          result == grade.results.end()
              ? "-"
              : fmt::format("{} {:5.2f}s {:5.1f}M", styled_verdict(name_of(result->signature.verdict), style),
                            result->used.seconds,
                            static_cast<double>(result->used.memory) / support::mebibyte));
    }
  }
  return table(matrix, results.grades.size() + 1) + '\n';
}

// In the sentence, `unrun` follows the number of tests.
std::string sentence_for(const Grade& grade, const Results& results, const std::string& unrun, Style style) {
  const std::string name = support::printable(grade.submission.name);
  if (!grade.is_judged()) {
    return fmt::format("{}: {} {}.\n", style(Tone::bad, grade.verdict()), name,
                       grade.submission.program ? "could not be judged" : "was not run");
  }
  const std::optional<double> score = grade.score(results.rules);
  const data::TestResult* const failure = grade.first_failure();
  return fmt::format(
      "{}: {} passes {} of {}{}, in at most {:.2f}s and {}.{}{}\n",
      failure == nullptr ? style(Tone::good, "PASSED") : style(Tone::bad, "FAILED"), name,
      grade.tests_passed(),
      support::counted(grade.results.size(), "test") +
          (grade.results.size() < results.tests.size() ? " that it ran" : ""),
      unrun, grade.peak().seconds, support::format_bytes(grade.peak().memory),
      failure == nullptr ? ""
                         : fmt::format(" It first fails {} ({}).", support::printable(failure->test),
                                       to_string(failure->signature)),
      results.rules.subtasks.empty() || !score ? ""
                                               : fmt::format(" It scores {} of {}.", points_text(*score),
                                                             points_text(results.rules.full_score())));
}

std::string hints_text(const Results& results) {
  std::string text;
  for (const Grade& grade : results.grades) {
    const data::TestResult* const failure = grade.first_failure();
    if (failure != nullptr && !failure->hint.empty())
      text += fmt::format("Hint for {}: {}.\n", support::printable(grade.submission.name), failure->hint);
  }
  return text;
}

// Returns "" if the two would not fit a terminal.
std::string side_by_side(const engine::Mismatch& mismatch) {
  constexpr std::size_t widest = 100;
  std::vector<Row> rows{{"Expected:", "|", "Given:"}};
  for (const auto& [column, text] : {std::pair{0U, &mismatch.expected}, {2U, &mismatch.given}}) {
    for (std::size_t row = 1; const std::string_view line : support::split_lines(*text)) {
      if (row == rows.size()) rows.push_back({"", "|", ""});
      rows[row++][column] = line;
    }
  }
  const std::string text = table(rows, 3);
  const auto fits = [](std::string_view line) { return line.size() <= widest; };
  return std::ranges::all_of(support::split_lines(text), fits) ? text : "";
}

std::string failed_run_text(const data::TestResult& failure, View view) {
  const engine::Judgement& run = failure.failed_run;
  std::string text = run.ending.empty() ? "" : fmt::format("The program {}.\n", run.ending);
  if (!run.dialogue.empty()) text = "Dialogue:\n" + indented(run.dialogue, 2) + text;
  if (!run.mismatches.empty() && !run.mismatches.front().expected.empty()) {
    const engine::Mismatch& first = run.mismatches.front();
    const std::string beside = view == View::samples ? side_by_side(first) : "";
    text += !beside.empty()
                ? beside
                : "Expected:\n" + indented(first.expected, 2) + "Given:\n" + indented(first.given, 2);
  }
  if (!run.hint.empty() && run.hint != failure.hint) text += fmt::format("Hint: {}\n", run.hint);
  if (!run.errors.empty()) text += "From its standard error:\n" + indented(run.errors, 2);
  return fmt::format("On {}:\n{}\n", support::printable(failure.test), indented(text, 2));
}

std::string rows_text(const Results& results, Style style) {
  std::vector<Row> rows{{"submission", "verdict", "first failure", "score", "time", "memory"}};
  for (const Grade& grade : results.grades) {
    const data::TestResult* const failure = grade.first_failure();
    const bool ran = grade.is_judged();
    const std::optional<double> score = grade.score(results.rules);
    rows.push_back({support::printable(grade.submission.name), styled_verdict(grade.verdict(), style),
                    failure != nullptr ? support::printable(failure->test) : "-",
                    score ? points_text(*score) : "-",
                    ran ? fmt::format("{:.2f}s", grade.peak().seconds) : "-",
                    ran ? support::format_bytes(grade.peak().memory) : "-"});
  }
  return table(rows, 3) + '\n';
}

}  // namespace

std::string results_text(const Results& results, const std::vector<std::string>& skipped, View view,
                         Style style) {
  const bool is_many = view == View::row_for_each;
  std::string text = is_many ? rows_text(results, style) : matrix_text(results, style);
  std::size_t left = is_many || results.grades.size() > 1 ? 0
                     : view == View::samples              ? most_samples_shown
                                                          : 1;
  for (const data::TestResult& result : results.grades.front().results) {
    if (left == 0 || !result.failed()) continue;
    text += failed_run_text(result, view);
    --left;
  }
  text += hints_text(results);
  for (const std::string& file : skipped)
    text += fmt::format("{} {}\n", style(Tone::warning, "skipped"), support::printable(file));

  const std::string unrun =
      skipped.empty() ? "" : fmt::format(" ({} skipped)", support::counted(skipped.size(), "file"));
  if (is_many) {
    return text + fmt::format("{} of {} passed all of {}{}.\n",
                              std::ranges::count_if(results.grades, &Grade::passed),
                              support::counted(results.grades.size(),
                                               results.is_interrupted ? "finished submission" : "submission"),
                              support::counted(results.tests.size(), "test"), unrun);
  }
  for (const Grade& grade : results.grades) text += sentence_for(grade, results, unrun, style);
  return text;
}

}  // namespace mahjong::report
