// A full package, as Polygon exports them and as other judges import them.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <map>

#include "judges.hpp"

namespace mahjong::formats {
namespace {

void add_polygon_source(Draft& draft, pugi::xml_node parent, const std::string& path,
                        std::string_view source) {
  static const std::map<std::string, std::string> types{
      {".c", "c.gcc"}, {".java", "java11"}, {".py", "python.3"}, {".py3", "python.3"}, {".rs", "rust"},
      {".go", "go"},   {".js", "js"},       {".mjs", "js"},      {".cjs", "js"}};
  const auto type = types.find(support::Path(path).extension());
  // Polygon's cpp.g++17 is a 32-bit compiler, which has no __int128.
  const char* const cpp =
      source.find("__int128") == std::string_view::npos ? "cpp.g++17" : "cpp.gcc14-64-msys2-g++23";
  add_element(parent, "source", {{"path", path}, {"type", type == types.end() ? cpp : type->second}});
  draft.add(path, source);
}

void add_polygon_statement(Draft& draft, pugi::xml_node problem) {
  const std::string language = draft.statement.language() == "zh" ? "chinese" : "english";
  add_element(add_element(problem, "names"), "name",
              {{"language", language}, {"value", draft.statement.title()}});
  const StatementParts parts = draft.statement.latex_parts();
  for (const auto& [name, text] : {std::pair{"name", draft.statement.latex_title() + '\n'},
                                   {"legend", parts.legend},
                                   {"input", parts.input},
                                   {"output", parts.output},
                                   {"notes", parts.notes}})
    draft.add(fmt::format("statement-sections/{}/{}.tex", language, name), text);
}

void add_testset(const Draft& draft, pugi::xml_node testset) {
  const Rules& rules = draft.rules;
  add_element(testset, "time-limit", {}, std::to_string(milliseconds(rules.limits.seconds)));
  add_element(testset, "memory-limit", {}, std::to_string(rules.limits.memory));
  add_element(testset, "test-count", {}, std::to_string(draft.tests.size()));
  add_element(testset, "input-path-pattern", {}, "tests/%02d");
  add_element(testset, "answer-path-pattern", {}, "tests/%02d.a");
  const pugi::xml_node tests = add_element(testset, "tests");
  std::set<std::size_t> scored;  // a group's first test carries its points
  for (const DraftTest& test : draft.tests) {
    XmlAttributes attributes{{"method", "manual"}};
    if (test.sample) attributes.emplace_back("sample", "true");
    if (!rules.subtasks.empty()) {
      const bool is_first = scored.insert(test.subtask).second && test.subtask != 0;
      attributes.emplace_back("group", std::to_string(test.subtask));
      attributes.emplace_back("points",
                              fmt::format("{}.0", is_first ? rules.subtasks[test.subtask - 1].points : 0));
    }
    add_element(tests, "test", attributes);
  }
  if (scored.empty()) return;
  const pugi::xml_node groups = add_element(testset, "groups");
  for (const std::size_t subtask : scored) {
    const pugi::xml_node group =
        add_element(groups, "group",
                    {{"feedback-policy", "icpc"},
                     {"name", std::to_string(subtask)},
                     {"points", fmt::format("{}.0", subtask == 0 ? 0 : rules.subtasks[subtask - 1].points)},
                     {"points-policy", "complete-group"}});
    if (subtask == 0 || !rules.subtasks[subtask - 1].includes_earlier) continue;
    const pugi::xml_node needs = add_element(group, "dependencies");
    for (std::size_t earlier = 1; earlier < subtask; ++earlier)
      add_element(needs, "dependency", {{"group", std::to_string(earlier)}});
  }
}

std::string_view polygon_tag(engine::Verdict verdict) {
  using engine::Verdict;
  if (verdict == Verdict::AC) return "accepted";
  if (verdict == Verdict::WA) return "wrong-answer";
  if (verdict == Verdict::TLE) return "time-limit-exceeded";
  return verdict == Verdict::MLE ? "memory-limit-exceeded" : "rejected";
}

void add_assets(Draft& draft, pugi::xml_node assets) {
  const bool is_by_lines = !draft.contents.line_checker.empty();
  const std::vector<PackedFile> files =
      is_by_lines ? std::vector<PackedFile>{{"check.cpp", draft.contents.line_checker}}
                  : draft.testlib_checker();
  XmlAttributes attributes{{"type", "testlib"}};
  // A standard name tells importers that their own comparison will do.
  if (!draft.needs_checker())
    attributes.emplace(attributes.begin(), "name", is_by_lines ? "std::lcmp.cpp" : "std::wcmp.cpp");
  const pugi::xml_node checker = add_element(assets, "checker", attributes);
  add_polygon_source(draft, checker, "files/" + files.front().path, files.front().text);
  for (const PackedFile& file : std::span(files).subspan(1)) draft.add("files/" + file.path, file.text);
  if (!draft.contents.validator.empty())
    add_polygon_source(draft, add_element(add_element(assets, "validators"), "validator"),
                       "files/validator.cpp",
                       boost::replace_all_copy(draft.contents.validator, "= 42, exit_invalid = 43",
                                               "= 0, exit_invalid = 3"));
  const pugi::xml_node solutions = add_element(assets, "solutions");
  for (const PackedSolution& solution : draft.solutions) {
    const std::string tag(&solution == draft.solutions.data() ? "main" : polygon_tag(solution.verdict));
    add_polygon_source(draft, add_element(solutions, "solution", {{"tag", tag}}),
                       "solutions/" + solution.name, solution.source);
  }
}

}  // namespace

TestPaths place_in_polygon_package(const PlannedTest& test) {
  return {fmt::format("tests/{:02}", test.number), fmt::format("tests/{:02}.a", test.number)};
}

void list_in_problem_xml(Draft& draft) {
  const Package& package = *draft.contents.package;
  TestSet folder{.root = package.original};
  const pugi::xml_document document = SettingsFile("problem.xml", folder).xml();
  const pugi::xml_node testset = polygon_testset(document);
  const pugi::xml_attribute group =
      std::next(testset.child("tests").begin(), static_cast<std::ptrdiff_t>(draft.contents.model_test))
          ->attribute("group");
  for (std::size_t test = package.data.tests.size(); test < draft.tests.size(); ++test) {
    pugi::xml_node added = add_element(testset.child("tests"), "test", {{"method", "manual"}});
    if (group) added.append_copy(group);
  }
  testset.child("test-count").text() = draft.tests.size();
  draft.add("problem.xml", xml_text(document));
}

void finish_polygon(Draft& draft) {
  pugi::xml_document document;
  const pugi::xml_node problem =
      add_element(document, "problem", {{"revision", "1"}, {"short-name", "mahjong"}});
  add_polygon_statement(draft, problem);
  add_testset(draft, add_element(add_element(problem, "judging", {{"input-file", ""}, {"output-file", ""}}),
                                 "testset", {{"name", "tests"}}));
  add_assets(draft, add_element(problem, "assets"));
  draft.add("problem.xml", xml_text(document));
  draft.add_zip(draft.upload = "mahjong.zip", "");
}

}  // namespace mahjong::formats
