// Reads the programs and tests of a package as Polygon exports it.
#include <fmt/format.h>

#include "judges.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

using engine::Verdict;

std::string source_path(pugi::xml_node owner) { return owner.child("source").attribute("path").value(); }

std::string add_source(const PackageReader& reader, pugi::xml_node owner) {
  static const std::map<std::string, std::string> interpreters{{"python.2", "python2"},
                                                               {"python.pypy2", "pypy2"},
                                                               {"python.pypy3", "pypy3"},
                                                               {"python.pypy3-64", "pypy3"}};
  const auto python = interpreters.find(owner.child("source").attribute("type").value());
  return reader.add_program(source_path(owner), python == interpreters.end() ? "" : python->second);
}

std::optional<Promise> promise_of_tag(const std::string& tag) {
  static const std::map<std::string, Verdicts> required{
      {"main", {}},
      {"accepted", {}},
      {"wrong-answer", {Verdict::WA}},
      {"presentation-error", {Verdict::WA}},
      {"time-limit-exceeded", {Verdict::TLE}},
      {"memory-limit-exceeded", {Verdict::MLE}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {Verdict::TLE, Verdict::MLE}},
      {"rejected", every_failure()}};
  if (tag == "time-limit-exceeded-or-accepted") return Promise{{Verdict::AC, Verdict::TLE}};
  if (!required.contains(tag)) return std::nullopt;
  Promise promise{required.at(tag), required.at(tag)};
  promise.allowed.insert(Verdict::AC);
  return promise;
}

// An extra tag takes the place of the solution's own, for a group or for a whole testset.
std::vector<Promise> with_extra_tags(const PackageReader& reader, Promise whole, pugi::xml_node solution,
                                     pugi::xml_node testset) {
  const std::vector<TestFiles>& tests = reader.package.data.tests;
  Promise rest{whole.allowed, {}, "its other groups"};
  for (const TestFiles& test : tests) rest.members.insert(test.input);
  std::vector<Promise> promises;
  for (const pugi::xml_node extra : solution.child("extra-tags")) {
    const std::string tag = extra.attribute("tag").value();
    const std::string group = extra.attribute("group").value();
    const std::string own_testset = testset.attribute("name").value();
    if (extra.attribute("testset").as_string(own_testset.c_str()) != own_testset) continue;
    Promise promise = promise_of_tag(tag).value_or(Promise{every_verdict()});
    promise.tests = group.empty() ? own_testset : "group " + group;
    for (auto test = tests.begin(); const pugi::xml_node listed : testset.child("tests").children("test")) {
      if (group.empty() || group == listed.attribute("group").value()) promise.members.insert(test->input);
      ++test;
    }
    if (promise.members.empty() || (!promise_of_tag(tag) && tag != "do-not-run"))
      reader.package.unchecked.push_back(
          fmt::format("{}: its tag for {}, {}", source_path(solution), promise.tests, tag));
    if (promise.members.empty()) continue;
    whole.allowed.insert(promise.allowed.begin(), promise.allowed.end());
    for (const std::string& test : promise.members) rest.members.erase(test);
    promises.push_back(promise);
  }
  if (!promises.empty() && !rest.members.empty()) promises.push_back(rest);
  promises.insert(promises.begin(), whole);
  return promises;
}

void list_unknown_elements(const PackageReader& reader, const pugi::xml_document& problem) {
  const SettingsFile file = reader.file("problem.xml");
  for (const auto& [path, known] :
       {std::pair{"/problem/judging", "testset input-file output-file run-count cpu-name cpu-speed"},
        {"/problem/judging/testset",
         "name time-limit memory-limit test-count input-path-pattern answer-path-pattern tests groups"},
        {"/problem/judging/testset/tests/test", "method cmd from-file group points sample description"},
        {"/problem/assets", "checker interactor validator validators solutions"},
        {"/problem/assets/solutions/solution", "tag note source binary extra-tags"}}) {
    for (const pugi::xpath_node& found : problem.select_nodes(fmt::format("{0}/* | {0}/@*", path).c_str()))
      file.allow(found.node() ? found.node().name() : found.attribute().name(), known);
  }
  for (const pugi::xpath_node& found : problem.select_nodes("/problem/judging/testset[tests/test]")) {
    if (found.node() != polygon_testset(problem))
      file.data.unknown.insert(fmt::format("the testset {}", found.node().attribute("name").value()));
  }
  for (const pugi::xpath_node& found : problem.select_nodes("/problem/assets//testset[tests/test]"))
    file.data.skipped[found.node().child_value("input-path-pattern")] =
        "Polygon tries its validator or checker on these";
}

// testlib seeds itself from the arguments, so one more word gives a new test.
void add_polygon_tests(const PackageReader& reader, const pugi::xml_document& problem) {
  const pugi::xml_node testset = polygon_testset(problem);
  std::map<std::string, pugi::xml_node> executables;
  for (const pugi::xml_node executable : problem.first_element_by_path("problem/files/executables"))
    executables[support::Path(source_path(executable)).stem()] = executable;
  Package& package = reader.package;
  package.new_input = testset.child_value("input-path-pattern");
  package.new_answer = testset.child_value("answer-path-pattern");
  package.next_number = 1;
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const std::string input = path_by(package.new_input, package.next_number);
    Words command = support::split_words(test.attribute("cmd").value());
    const auto program =
        command.empty() ? executables.end() : executables.find(support::Path(command.front()).stem());
    if (program == executables.end()) command.clear();
    if (!command.empty()) command.front() = add_source(reader, program->second);
    const std::string output_file = support::Path(test.attribute("from-file").value()).filename();
    const std::string answer = path_by(package.new_answer, package.next_number++);
    TestFiles& files = reader.add_test(input, answer, command, output_file);
    Words& flags = files.validator_flags[""] = {"--testset", testset.attribute("name").value()};
    if (const pugi::xml_attribute group = test.attribute("group"))
      flags.insert(flags.end(), {"--group", group.value()});
    files.is_sample = test.attribute("sample").as_bool();
    if (command.empty()) continue;
    command.emplace_back("{seed}");
    reader.add_generator(command, input, output_file);
  }
  for (const auto& [name, executable] : executables) {
    const std::string path = source_path(executable);
    const auto is_it = [&](pugi::xml_node node) { return node.attribute("path").value() == path; };
    if (!package.has(path) && !problem.first_element_by_path("problem/assets").find_node(is_it))
      package.unused_generators.push_back(path + " is not used, since no test's command runs it");
  }
}

}  // namespace

void read_polygon_package(const PackageReader& reader) {
  Package& package = reader.package;
  const pugi::xml_document problem = reader.file("problem.xml").xml();
  add_polygon_tests(reader, problem);
  reader.read_rules();
  list_unknown_elements(reader, problem);
  package.data.rules.timeout_margin = 2;
  const pugi::xml_node assets = problem.first_element_by_path("problem/assets");
  if (const pugi::xml_node checker = assets.child("checker"))
    reader.problem.checker = add_source(reader, checker);
  if (const pugi::xml_node interactor = assets.child("interactor"))
    reader.problem.interactor = add_source(reader, interactor);
  for (const pugi::xml_node parent : {assets.child("validators"), assets}) {
    for (const pugi::xml_node validator : parent.children("validator"))
      reader.add_validator(add_source(reader, validator), 0, "validator");
  }
  for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
    const std::string tag = solution.attribute("tag").value();
    const std::string path = source_path(solution);
    if (const std::optional<Promise> promise = promise_of_tag(tag)) {
      reader.add_solution(add_source(reader, solution), tag,
                          with_extra_tags(reader, *promise, solution, polygon_testset(problem)),
                          tag == "main");
    } else if (tag == "do-not-run") {
      package.data.skipped[path] = "its tag is do-not-run";
    } else {
      package.unchecked.push_back(fmt::format("{}: its tag, {}", path, tag));
    }
  }
  reader.add_statement({"statements/english/problem.tex"});
  package.protocol = description::Protocol::testlib;
  package.mends_old_sources = true;  // Polygon's compilers are for Windows
  // Polygon puts its resources beside each source.
  for (const support::Path& file : reader.entries_in("files")) {
    if (file.extension() != ".h" && file.extension() != ".hpp") continue;
    reader.require_inside("files");
    package.compiler_flags = "-Ifiles";
  }
}

}  // namespace mahjong::formats
