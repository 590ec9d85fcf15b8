#include "mahjong/grading/results.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mahjong/support/replace.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::grading {
namespace {

using Json = nlohmann::ordered_json;

support::Path results_file(const support::Path& folder, bool is_interrupted, const char* extension) {
  return (folder / (is_interrupted ? "results-so-far" : "results")).replace_extension(extension);
}

Json points_json(const std::optional<double>& points) {
  return points ? Json::parse(points_text(*points)) : Json();
}

// A spreadsheet would run a formula, and turn 007 or 1-2 into a number or a date. An apostrophe stops both.
std::string text_cell(std::string_view name) {
  std::string text = support::printable(name);
  if (text.empty()) return "";
  if (text.find_first_of("=+-@ '") == 0 ||
      text.find_first_not_of("0123456789.,:/-+%$eE ") == std::string::npos)
    text.insert(0, "'");
  return '"' + support::replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_text(const Results& results) {
  std::string text =
      "submission,verdict,first_failing_test,score,tests_passed,max_seconds,max_memory_bytes\r\n";
  for (const Grade& grade : results.grades) {
    const TestResult* const failure = grade.first_failure();
    const std::optional<double> score = grade.score(results.rules);
    text += fmt::format("{},{},{},{},{},{:.3f},{}\r\n", text_cell(grade.submission.name), grade.verdict(),
                        text_cell(failure != nullptr ? failure->test : ""), score ? points_text(*score) : "",
                        grade.tests_passed(), grade.peak().seconds, grade.peak().memory);
  }
  // Excel reads UTF-8 only after this mark.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
  return is_ascii ? text : "\xEF\xBB\xBF" + text;
}

Json json_of(const Grade& grade, const Rules& rules) {
  const Submission& submission = grade.submission;
  const TestResult* const failure = grade.first_failure();
  Json tests = Json::array();
  for (const TestResult& result : grade.results) {
    tests.push_back({{"test", support::printable(result.test)},
                     {"verdict", name_of(result.signature.verdict)},
                     {"signature", to_string(result.signature)},
                     {"seconds", result.used.seconds},
                     {"memory_bytes", result.used.memory}});
  }
  return {
      {"submission", support::printable(submission.name)},
      {"verdict", grade.verdict()},
      {"first_failing_test", failure != nullptr ? Json(support::printable(failure->test)) : Json()},
      {"score", points_json(grade.score(rules))},
      {"tests_passed", grade.tests_passed()},
      {"max_seconds", grade.peak().seconds},
      {"max_memory_bytes", grade.peak().memory},
      {"time_limit_seconds", submission.program ? Json(submission.program->identity.limits.seconds) : Json()},
      {"memory_limit_bytes", submission.program ? Json(submission.program->identity.limits.memory) : Json()},
      {"error", grade.is_judged() ? Json() : Json(support::printable_lines(submission.error))},
      {"tests", tests}};
}

}  // namespace

std::string points_text(double points) { return fmt::format("{:.10g}", points); }

void prepare_results(const support::Path& folder) {
  support::make_folders(folder);
  const support::AtomicFile never_committed(results_file(folder, false, "json"));
}

support::Path write_results(const Results& results, const support::Path& folder) {
  Json submissions = Json::array();
  for (const Grade& grade : results.grades) submissions.push_back(json_of(grade, results.rules));
  const Json all{
      {"format", 1},
      {"data", support::printable(results.data)},
      {"tests", results.tests},
      {"full_score",
       points_json(results.rules.is_scored ? std::optional(results.rules.full_score()) : std::nullopt)},
      {"submissions", submissions}};
  support::Path table = results_file(folder, results.is_interrupted, "csv");
  support::write_atomically(table, csv_text(results));
  support::write_atomically(results_file(folder, results.is_interrupted, "json"), all.dump(2) + '\n');
  for (const char* const extension : {"csv", "json"}) {
    if (!results.is_interrupted) std::filesystem::remove(results_file(folder, true, extension));
  }
  return table;
}

}  // namespace mahjong::grading
