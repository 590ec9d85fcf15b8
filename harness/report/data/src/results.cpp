// Writes results.csv and results.json. docs/formats.md has their fields.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "mahjong/report/data.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using Json = nlohmann::ordered_json;
using data::Grade;
using data::points_text;

support::Path results_file(const support::Path& folder, bool is_interrupted, const char* extension) {
  return (folder / (is_interrupted ? "results-so-far" : "results")).replace_extension(extension);
}

Json points_json(const std::optional<double>& points) {
  return points ? Json::parse(points_text(*points)) : Json();
}

// A spreadsheet would run a formula, and turn 007 or 1-2 into a number or a date. An apostrophe stops both.
std::string text_cell(std::string text) {
  if (text.empty()) return "";
  if (text.find_first_of("=+-@ '") == 0 ||
      text.find_first_not_of("0123456789.,:/-+%$eE ") == std::string::npos)
    text.insert(0, "'");
  return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

constexpr std::string_view csv_heading =
    "submission,verdict,first_failing_test,score,tests_passed,max_seconds,max_memory_bytes\r\n";

std::string csv_text(const Json& results) {
  std::string text(csv_heading);
  for (const Json& row : results.at("submissions")) {
    const Json& failure = row.at("first_failing_test");
    const Json& score = row.at("score");
    text += fmt::format("{},{},{},{},{},{:.3f},{}\r\n", text_cell(row.at("submission")),
                        row.at("verdict").get<std::string>(), failure.is_null() ? "" : text_cell(failure),
                        score.is_null() ? "" : points_text(score), row.at("tests_passed").dump(),
                        row.at("max_seconds").get<double>(), row.at("max_memory_bytes").dump());
  }
  // Excel reads UTF-8 only after this mark.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
  return is_ascii ? text : "\xEF\xBB\xBF" + text;
}

Json json_of(const Grade& grade, const data::Rules& rules) {
  const data::Submission& submission = grade.submission;
  const data::TestResult* const failure = grade.first_failure();
  Json tests = Json::array();
  for (const data::TestResult& result : grade.results) {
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
      {"hint", failure != nullptr && !failure->hint.empty() ? Json(failure->hint) : Json()},
      {"tests", tests}};
}

// A teacher may have added to the table, so it is ours only while it is what the JSON beside it gives.
bool is_our_table(const support::Path& table) {
  const auto read_lines = [](const std::string& text) { return boost::replace_all_copy(text, "\r", ""); };
  const std::string text = read_lines(support::read_file(table));
  const support::Path json = support::Path(table).replace_extension("json");
  if (!std::filesystem::exists(json)) return text.find(read_lines(std::string(csv_heading))) <= 3;
  try {
    return text == read_lines(csv_text(Json::parse(support::read_file(json))));
  } catch (const Json::exception&) {
    return false;
  }
}

void require_results_replaceable(const support::Path& folder) {
  for (const bool is_interrupted : {false, true}) {
    support::require_replaceable(results_file(folder, is_interrupted, "json"),
                                 support::starts_with_marks({R"({"format":1,"data":)", R"("full_score":)"}));
    support::require_replaceable(results_file(folder, is_interrupted, "csv"), is_our_table);
  }
}

}  // namespace

void prepare_results(const support::Path& folder) {
  require_results_replaceable(folder);
  support::make_folders(folder);
  const support::AtomicFile never_committed(results_file(folder, false, "json"));
}

support::Path write_results(const data::Results& results, const std::string& data,
                            const support::Path& folder) {
  Json submissions = Json::array();
  for (const Grade& grade : results.grades) submissions.push_back(json_of(grade, results.rules));
  const Json all{
      {"format", 1},
      {"data", support::printable(data)},
      {"tests", results.tests.size()},
      {"full_score",
       points_json(results.rules.is_scored ? std::optional(results.rules.full_score()) : std::nullopt)},
      {"submissions", submissions}};
  support::Path table = results_file(folder, results.is_interrupted, "csv");
  // Both are staged first, so that they agree.
  std::array files{support::AtomicFile(table),
                   support::AtomicFile(results_file(folder, results.is_interrupted, "json"))};
  files[0].write(csv_text(all));
  files[1].write(all.dump(2) + '\n');
  for (support::AtomicFile& file : files) file.sync();
  for (support::AtomicFile& file : files) file.commit();
  for (const char* const extension : {"csv", "json"}) {
    if (!results.is_interrupted) std::filesystem::remove(results_file(folder, true, extension));
  }
  return table;
}

}  // namespace mahjong::report
