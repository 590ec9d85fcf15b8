#include "mahjong/problem/writer.hpp"

#include <nlohmann/json.hpp>

#include "mahjong/testing/sandbox.hpp"
#include "runs.hpp"

namespace mahjong::report {
namespace {

using engine::Status;

// Two failures and a fixed one, in 30 cases: 10 in the first second, and 20 in the next four.
engine::Run busy_run() {
  engine::Run run = empty_run();
  add_failure(run, gives_up, generated("two.v1.n3.t2.s1"));
  engine::Finding& flaky = add_failure(run, two_phases, generated("three.v1.n4.t1.s1"));
  flaky.label = engine::Label::flaky;
  flaky.runs = 5;
  add_fixed(run);
  run.state.coverage.add(
      std::vector(21, boards::counted_case("shuffle", 4, Class::three, boards::Evidence::certificate)));
  run.state.coverage.add(
      std::vector(9, boards::counted_case("shuffle", 4, Class::rows, boards::Evidence::two_solvers)));
  run.state.inputs = 3;
  run.state.seconds = 5;
  run.state.timeline = {{1, 10}};
  return run;
}

// "tests failures errors" for the whole and then each suite, once a parser has counted the same.
std::string junit_counts(const engine::Run& run) {
  const process::Outcome outcome = testing::Sandbox().shell(read_junit + "counts", junit_report(run));
  return outcome.output + outcome.errors;
}

}  // namespace

TEST(Reports, AllThreeAreWritten) {
  const testing::Sandbox sandbox;
  write_reports(empty_run(), sandbox.path());
  EXPECT_THAT(sandbox.list(""), ::testing::ElementsAre("junit.xml", "report.html", "report.json"));
}

TEST(Reports, JsonHasTheCounts) {
  const nlohmann::json report = nlohmann::json::parse(json_report(busy_run()));
  EXPECT_EQ(report["verdict"], "FAILED");
  EXPECT_EQ(report["inputs"], 3);
  EXPECT_EQ(report["cases"], 30);
  EXPECT_EQ(report["evidence"]["certificate"], 21);
  EXPECT_EQ(report["by_family"]["shuffle"]["4"]["rows"], 9);
  std::vector<std::string> labels;
  for (const nlohmann::json& finding : report["findings"]) labels.push_back(finding["label"]);
  EXPECT_THAT(labels, ::testing::ElementsAre("new", "flaky", "fixed"));
  EXPECT_EQ(report["findings"][0]["cases"], 2);
}

TEST(Reports, JunitHasTheCounts) {
  EXPECT_EQ(junit_counts(busy_run()), "4 2 0\n1 0 0\n1 1 0\n2 1 0\n");
  engine::Run unfinished = empty_run();
  unfinished.state.status = Status::interrupted;
  EXPECT_EQ(junit_counts(unfinished), "1 0 1\n1 0 1\n");
}

TEST(Page, ShowsFindingsCoverageAndThroughput) {
  const std::string page = html_report(busy_run());
  for (const char* text :
       {"2 failures (1 new, 1 flaky, 1 fixed)", "is too high", "is too low", "failed 1 of 5 runs",
        "mahjong repro stored-1", "Now passes</dt><dd><code>mended",
        "<b>30</b><small><span>rows 9</span> <span>three 21</span>", "6 on average, 10 at the peak"}) {
    EXPECT_THAT(page, HasSubstr(text));
  }
  EXPECT_THAT(page, HasSubstr("default-src 'none'"));
  EXPECT_THAT(page, Not(HasSubstr("://")));
}

TEST(Page, ARunWithNoInputsSaysHowItEnded) {
  engine::Run run = empty_run();
  run.state.problems = {"missing shard 2/4"};
  for (const auto& [status, words] : {std::pair{Status::complete, "PASSED</h1>"},
                                      {Status::running, "when the run started"},
                                      {Status::interrupted, "was stopped early"},
                                      {Status::fault, "could not go on"},
                                      {Status::incomplete, "only part of the run"}}) {
    run.state.status = status;
    const std::string page = html_report(run);
    EXPECT_THAT(page, HasSubstr(words));
    EXPECT_THAT(page, HasSubstr("<li>missing shard 2/4</li>"));
    EXPECT_THAT(page, HasSubstr("No generated input"));
    EXPECT_EQ(page.find("UNKNOWN</h1>") == std::string::npos, status == Status::complete);
  }
}

TEST(Page, OfManyLargeCasesOnlyTheLeadingOneIsDrawn) {
  engine::Run run = empty_run();
  const Input input = generated("two.v1.n110.t20.s1");
  add_failure(run, gives_up, input);
  const std::string page = html_report(run);
  EXPECT_LT(page.size(), input_text(input).size() + 200'000U);
  EXPECT_THAT(page, HasSubstr("\"n\":110"));
  EXPECT_THAT(page, HasSubstr("Case 20 of 20"));
  EXPECT_THAT(page, HasSubstr("Not drawn"));
}

}  // namespace mahjong::report
