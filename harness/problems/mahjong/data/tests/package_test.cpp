#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/board_data/problem.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/data/plan.hpp"
#include "mahjong/data/staging.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/formats/manifest.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/testing/sandbox.hpp"

#include "mahjong/data/audit.hpp"
#include "mahjong/formats/rule_lines.hpp"

namespace mahjong::board_data {
namespace {

using namespace data;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Package : public ::testing::Test, public testing::Sandbox {
 protected:
  std::string add_regression(const std::string& id) {
    const auto test = boards::certified_test(gen::generate(gen::parse_id(id)).input);
    std::string name = engine::regression_name(*test);
    engine::add_regression(corpus, {name, test, test->answers(), {id, {engine::Verdict::WA}, "a.cpp"}},
                           *boards::problem_for());
    return name;
  }

  TestPlan plan_with(const PlanOptions& options = {.version = 1}) const {
    return plan_tests(*built_in, recipe, &corpus, options);
  }

  const std::unique_ptr<Subject> built_in = subject();
  store::Entries corpus{path("corpus")};
  Recipe recipe = parse_recipe("format = 1\nsecret = [\"two.v1.n5.t2.s7\"]", "recipe", *built_in);
};

TEST_F(Package, SingleCasesFillTheFilesThatLongerRegressionsStart) {
  for (int seed = 0; seed < 30; ++seed) add_regression("two.v1.n4.t1.s" + std::to_string(seed));
  const std::string longer = add_regression("two.v1.n9.t3.s1");
  const std::string too_long = add_regression("two.v1.n3.t21.s1");
  const TestPlan plan = plan_with();
  ASSERT_EQ(plan.tests.size(), 3);
  EXPECT_EQ(plan.tests[0].origin, "id two.v1.n5.t2.s7");
  EXPECT_TRUE(plan.tests[1].origin.starts_with("regressions " + longer));
  EXPECT_EQ(read_input(plan.tests[1].make()).size(), 20);
  EXPECT_EQ(read_input(plan.tests[2].make()).size(), 13);
  EXPECT_EQ(plan.regressions, 31);
  EXPECT_THAT(plan.notes, ElementsAre(HasSubstr(too_long + ": it is outside the limits")));
}

TEST_F(Package, RegressionsBeyondTheRoomAreNamed) {
  add_regression("two.v1.n3.t15.s1");
  const std::string second = add_regression("two.v1.n4.t15.s1");
  const std::string large = add_regression("two.v1.n90.t1.s1");
  recipe.room = {1, 20'000};
  const TestPlan plan = plan_with();
  EXPECT_EQ(plan.tests.size(), 2);
  EXPECT_THAT(plan.notes, ElementsAre(HasSubstr(large + ": no room; raise size"),
                                      HasSubstr(second + ": no room; raise files")));
}

TEST_F(Package, RegressionsGoToTheFirstSubtaskThatHoldsThemWithinTheWholeRoom) {
  add_regression("two.v1.n3.t1.s1");
  add_regression("two.v1.n6.t1.s1");
  const std::string second_file = add_regression("two.v1.n6.t20.s2");
  recipe = parse_recipe(
      "format = 2\nlimits = {max-n = 6, max-tests = 24}\nsubtasks = [{points = 1, max-n = 3}, {points = 2}]",
      "recipe", *built_in);
  const TestPlan plan = plan_with();
  ASSERT_EQ(plan.tests.size(), 24);
  EXPECT_EQ(plan.tests[22].origin, "regressions " + second_file);
  EXPECT_EQ(plan.tests[22].subtask, 2);
  EXPECT_EQ(plan.tests[23].subtask, 1);
  EXPECT_THAT(plan.notes, ElementsAre(HasSubstr("no room; raise max-tests")));
}

TEST_F(Package, TheDefaultSetIsCutToAJudgesLargestTest) {
  recipe = default_recipe(*built_in, {.bounds = {{"max-n", 12}}, .max_tests = 5});
  const auto all_cases = [](const TestPlan& plan) {
    Input cases;
    for (const PlannedTest& test : plan.tests)
      std::ranges::copy(read_input(test.make()), std::back_inserter(cases));
    return cases;
  };
  const TestPlan cut = plan_with({.largest_test = 9000, .version = 1});
  for (const PlannedTest& test : cut.tests) EXPECT_LE(built_in->bytes_of(test.make()), 9000);
  EXPECT_EQ(all_cases(cut), all_cases(plan_with()));
  EXPECT_LT(cut.full_cases.value_or(20), 20);
}

TEST_F(Package, RulesReadBackAndDamageIsNamed) {
  const std::vector<std::string> tests{"2.in", "group2/003-n2.in", "group3/011-n2.in"};
  const Rules rules{
      {0.25, 64 * support::mebibyte}, "max-n=9", {{7, {tests[0], tests[2]}, {}, "where='N <= 2'"}}, 2};
  EXPECT_EQ(formats::parse_rules(formats::manifest_text({}, formats::rules_text(rules)), "m", tests), rules);
  EXPECT_EQ(rules.subtask_of("group3/011-n2.in"), 1);
  EXPECT_EQ(rules.subtask_of("group2/003-n2.in"), 0);
  EXPECT_THAT([] { formats::parse_rules("\n# limits time=1s memory=1M full-cases=0", "m", {}); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("m: line 2: full-cases must be")));
}

TEST_F(Package, AFileThatAppearsDuringABuildIsKept) {
  {
    StagedFolder folder(path("out"));
    EXPECT_THROW(StagedFolder(path("out")), InputError);  // one build at a time
    write("out/notes.txt", "mine");
    EXPECT_THROW(folder.commit(), InputError);
  }
  EXPECT_THAT(list(""), ElementsAre("out"));
  EXPECT_EQ(read("out/notes.txt"), "mine");
}

TEST_F(Package, AKillBetweenTwoRenamesIsUndone) {
  write(".out.mahjong-staging/old/1.in", "old");
  write(".out.mahjong-staging/new/1.in", "new");
  { const StagedFolder folder(path("out")); }
  EXPECT_THAT(list(""), ElementsAre("out"));
  EXPECT_EQ(read("out/1.in"), "old");
}

TEST_F(Package, AManifestReadsBackAndDamageIsRefused) {
  const formats::Manifest manifest{{"a b.in", std::string(64, 'a'), "id two.v1.n5.t2.s7"},
                                   {"a b.ans", std::string(64, '0'), ""}};
  EXPECT_EQ(formats::parse_manifest(formats::manifest_text(manifest), "m"), manifest);
  EXPECT_THROW(formats::parse_manifest(formats::manifest_text(manifest) + "abc  x\n", "m"), InputError);
  EXPECT_THROW(formats::parse_manifest("# mahjong judge data, manifest format 2\n", "m"), store::NewerFormat);
}

TEST_F(Package, AnAuditTellsRejectedFromLetThroughAndUnknown) {
  write("data/1.in", "1\n1 1 1\n5\n5\n");
  write("data/1.ans", "Case #1: 0\n");
  description::Description problem = describe({}, {}, find_board_tests(path("data")), false);
  problem.folder = path("");
  for (const auto& [name, source] :
       {std::pair{"zero.py", "print('Case #1: 0')"}, {"one.py", "print('Case #1: 1')"}, {"broken.py", "("}}) {
    write(name, source);
    problem.solutions.push_back(
        {name, "wrong", {{description::every_verdict(), description::every_failure()}}});
  }
  const auto boards = open(problem);
  report::Console console;
  Auditor auditor(*boards, 1, console);
  const std::vector<Audit::Row> rows = auditor.run().rows;
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[0].fate, Audit::Fate::against_promise);
  EXPECT_EQ(rows[1].fate, Audit::Fate::as_promised);
  EXPECT_EQ(rows[1].grade.verdict(), "WA");
  EXPECT_EQ(rows[1].grade.first_failure()->test, "1.in");
  EXPECT_EQ(rows[2].fate, Audit::Fate::unknown);
}

}  // namespace
}  // namespace mahjong::board_data
