// A suite for each program: a test for each finding, or one that passed. A run that did not finish is an
// error.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <pugixml.hpp>
#include <sstream>

#include "mahjong/report/contest.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

void set(pugi::xml_node node, const char* attribute, std::string_view text) {
  node.append_attribute(attribute) = support::printable_lines(text).c_str();
}

pugi::xml_node add_test(pugi::xml_node suite, const std::string& name) {
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "classname", suite.attribute("name").value());
  set(test, "name", name);
  return test;
}

void add_result(pugi::xml_node test, const char* tag, std::string_view type, std::string_view message,
                std::string_view text) {
  pugi::xml_node result = test.append_child(tag);
  set(result, "type", type);
  set(result, "message", message);
  result.text() = support::printable_lines(text).c_str();
}

void add_totals(pugi::xml_node node, double seconds) {
  for (const auto& [attribute, query] :
       {std::pair{"tests", ".//testcase"}, {"failures", ".//failure"}, {"errors", ".//error"}})
    set(node, attribute, std::to_string(node.select_nodes(query).size()));
  set(node, "time", fmt::format("{:.3f}", seconds));
}

pugi::xml_node add_suites(pugi::xml_document& document, const std::string& title) {
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  const pugi::xml_node suites = document.append_child("testsuites");
  set(suites, "name", "mahjong: " + title);
  return suites;
}

std::string finished(const pugi::xml_document& document, double seconds) {
  add_totals(document.child("testsuites"), seconds);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace

// Two problems may have programs of one name, so a suite's name starts with its problem's.
std::string junit_report(const Contest& contest) {
  pugi::xml_document document;
  pugi::xml_node suites = add_suites(document, contest.title);
  double seconds = 0;
  for (const ContestRow& row : contest.rows) {
    seconds += row.seconds;
    pugi::xml_document own;
    own.load_string(row.junit.c_str());
    for (const pugi::xpath_node& name : own.select_nodes("//testsuite/@name | //testcase/@classname"))
      name.attribute() = (row.name + '/' + name.attribute().value()).c_str();
    for (const pugi::xml_node suite : own.child("testsuites")) suites.append_copy(suite);
    // A night that was cut short must not look like a pass.
    const bool is_cut_short = contest.status != engine::Status::complete && row.verdict == "PASSED";
    if (!row.junit.empty() && !is_cut_short) continue;
    const pugi::xml_node suite = suites.append_child("testsuite");
    set(suite, "name", row.name);
    const pugi::xml_node test = add_test(suite, "problem");
    if (row.verdict != "PASSED" || is_cut_short)
      add_result(test, row.verdict == "FAILED" ? "failure" : "error", name_of(contest.status), row.headline,
                 row.cause);
    add_totals(suite, 0);
  }
  return finished(document, seconds);
}

std::string junit_report(const engine::Run& run) {
  const engine::State& state = run.state;
  const std::vector<engine::Finding> findings = findings_of(state);
  pugi::xml_document document;
  const std::string& title = run.problem->legend().title;
  pugi::xml_node suites = add_suites(document, title);
  for (std::size_t program = 0; program < run.settings.programs.size(); ++program) {
    pugi::xml_node suite = suites.append_child("testsuite");
    set(suite, "name", run.settings.programs[program].name);
    set(suite, "package", title);
    for (const engine::Finding& finding : findings) {
      if (!concerns(finding, run.settings, program)) continue;
      const std::string signature = to_string(finding.signature());
      const pugi::xml_node test = add_test(suite, fmt::format("{} ({})", finding.regression, signature));
      if (!finding.is_failure()) continue;
      add_result(test, "failure", name_of(finding.signature().verdict),
                 fmt::format("{} [{}]", signature, name_of(finding.label)),
                 finding_text(finding, *run.problem, run.settings.corpus));
    }
    if (const std::string why = why_unknown(run); !why.empty()) {
      add_result(add_test(suite, "fuzz"), "error", name_of(state.status), why,
                 fmt::format("{}\n{}", headline(run), fmt::join(state.problems, "\n")));
    } else if (suite.select_nodes(".//failure").empty()) {
      add_test(suite, "fuzz");
    }
    if (const std::string basis = indented(basis_text(run), 0) + asides_text(run); !basis.empty())
      suite.append_child("system-out").text() = basis.c_str();
    add_totals(suite, state.seconds);
  }
  return finished(document, state.seconds);
}

}  // namespace mahjong::report
