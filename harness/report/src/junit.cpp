// A suite for each program: a test for each finding, or one that passed. A run that did not finish is an
// error.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mahjong/report/files.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using support::escape_markup;

struct Suite {
  std::string name;
  std::string cases;
  unsigned tests = 0;
  unsigned failures = 0;
  unsigned errors = 0;

  void add(const std::string& test, const std::string& body = "") {
    ++tests;
    cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", escape_markup(name),
                         escape_markup(test), body);
  }
};

std::string element(std::string_view tag, std::string_view type, std::string_view message,
                    std::string_view text) {
  return fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)", tag, type, escape_markup(message),
                     escape_markup(text));
}

}  // namespace

std::string junit_report(const campaign::Run& run) {
  const std::vector<campaign::Finding> findings = findings_of(run);
  Suite total;
  for (const judge::Identity& program : run.programs) {
    Suite suite{program.name, ""};
    for (const campaign::Finding& finding : findings) {
      if (finding.program.digest != program.digest || finding.program.short_name != program.short_name)
        continue;
      const std::string& signature = finding.judgement.signature;
      const bool fixed = finding.label == campaign::Label::fixed;
      suite.failures += fixed ? 0 : 1;
      suite.add(fmt::format("{} ({})", finding.regression, signature),
                fixed ? ""
                      : element("failure", name_of(finding.judgement.verdict),
                                fmt::format("{} [{}]", signature, name_of(finding.label)),
                                finding_text(finding, run.corpus)));
    }
    if (run.status != campaign::Status::complete) {
      ++suite.errors;
      suite.add("fuzz", element("error", name_of(run.status), "the run did not finish",
                                fmt::format("{}\n{}", headline(run), fmt::join(run.problems, "\n"))));
    } else if (suite.failures == 0) {
      suite.add("fuzz");
    }
    total.tests += suite.tests;
    total.failures += suite.failures;
    total.errors += suite.errors;
    total.cases += fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" time=\"{:.3f}\">\n{}  "
        "</testsuite>\n",
        escape_markup(suite.name), suite.tests, suite.failures, suite.errors, run.seconds, suite.cases);
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuites name=\"mahjong\" tests=\"{}\" failures=\"{}\" errors=\"{}\" "
      "time=\"{:.3f}\">\n{}</testsuites>\n",
      total.tests, total.failures, total.errors, run.seconds, total.cases);
}

}  // namespace mahjong::report
