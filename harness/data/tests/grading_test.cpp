#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/data/grader.hpp"
#include "mahjong/formats/test_folder.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::data {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::ThrowsMessage;

class Data : public ::testing::Test, public testing::Sandbox {
 protected:
  void add_tests(std::initializer_list<std::string> stems) {
    for (const std::string& stem : stems) {
      write(stem + ".in", "1\n");
      write(stem + ".ans", "1\n");
    }
  }

  void read_data(const std::string& below = "") {
    folder = formats::find_tests(path(below));
    formats::read_settings(folder);
  }

  // Returns the score of a program that fails only these tests.
  std::optional<double> score(const std::set<std::string>& failed) const {
    Grade grade{{"a"}};
    for (const description::TestFiles& test : folder.tests)
      grade.results.push_back(
          {test.input, {failed.contains(test.input) ? engine::Verdict::WA : engine::Verdict::AC}, {}});
    return grade.score(folder.rules);
  }

  std::string unsupported() const {
    std::string all;
    for (const description::Unsupported& setting : folder.unsupported)
      all += setting.text + " [" + setting.lifted_by + "]\n";
    return all;
  }

  description::TestSet folder;
};

TEST_F(Data, HydroSharesOutPointsAndFollowsDependencies) {
  add_tests({"1", "2", "3", "4", "5", "6"});
  write("config.yaml", R"(subtasks:
  - {id: 1, score: 20, type: sum, cases: [{input: 1.in}, {input: 2.in, score: 5}, {input: 3.in}]}
  - {id: 2, type: max, cases: [{input: 4.in}, {input: 5.in}]}
  - {id: 3, if: [1], cases: [{input: 6.in}]})");
  read_data();
  EXPECT_EQ(folder.rules.limits.seconds, 1);
  EXPECT_EQ(score({}), 100);
  EXPECT_EQ(score({"1.in"}), 100 - 7 - 40);
  EXPECT_EQ(score({"3.in"}), 100 - 8 - 40);
  EXPECT_EQ(score({"4.in"}), 100);
  EXPECT_EQ(score({"4.in", "5.in"}), 60);
}

TEST_F(Data, HydroMakesSubtasksOfNamesWhereNoneIsListed) {
  add_tests({"testdata/a1", "testdata/a2", "testdata/2-1", "testdata/2-2"});
  write("testdata/config.yaml", "time: 300\nfilename: sum\n");
  read_data();
  EXPECT_EQ(std::tuple(folder.rules.limits.seconds, folder.input_file, folder.output_file),
            std::tuple(0.3, "sum.in", "sum.out"));
  EXPECT_EQ(score({"testdata/a1.in"}), 75);
  EXPECT_EQ(score({"testdata/2-2.in"}), 50);
}

TEST_F(Data, AListedTestNeedsNoUsualName) {
  add_tests({"1"});
  write("first7.txt", "1\n");
  write("second7.txt", "1\n");
  write("config.yaml", "cases: [{input: 1.in}, {input: first7.txt, output: second7.txt}, {input: gone.in}]");
  read_data();
  EXPECT_THAT(folder.tests.back().answers, ElementsAre("second7.txt"));
  EXPECT_THAT(folder.unread, ElementsAre(Key("gone.in")));
}

TEST_F(Data, PolygonDmojAndLuoguGiveTheirPoints) {
  add_tests({"p/tests/1", "p/tests/2", "p/tests/3", "d/1", "d/2", "d/3", "l/1", "l/2"});
  write("p/problem.xml",
        R"(<problem><judging><testset><time-limit>1</time-limit><memory-limit>1</memory-limit>
    <input-path-pattern>tests/%d.in</input-path-pattern><answer-path-pattern>tests/%d.ans</answer-path-pattern>
    <tests><test group="a" points="2.5"/><test group="a" points="7.5"/><test group="b" points="30"/></tests>
    <groups><group name="a" points-policy="each-test"/>
    <group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group></groups>
    </testset></judging></problem>)");
  read_data("p");
  EXPECT_EQ(std::pair(score({"tests/1.in"}), folder.rules.full_score()), std::pair(std::optional(7.5), 40.0));
  write("d/init.yml", R"(test_cases:
  - {points: 10, batched: [{in: 1.in}]}
  - {points: 20, dependencies: [1], batched: [{in: 2.in}]}
  - {in: 3.in})");
  read_data("d");
  EXPECT_EQ(std::pair(score({"1.in"}), score({"2.in"})), std::pair(std::optional(1.0), std::optional(11.0)));
  write("l/config.yml", "1.in: {timeLimit: 500, score: 30}\n2.in: {timeLimit: 3000, score: 70}");
  read_data("l");
  EXPECT_EQ(std::tuple(score({"2.in"}), folder.rules.limits_of("1.in").seconds, folder.rules.limits.seconds),
            std::tuple(30, 0.5, 3));
}

TEST_F(Data, AnIcpcPackageIsScoredOnlyInTheUsualForm) {
  add_tests({"data/sample/1", "data/secret/a/1", "data/secret/b/1"});
  write("problem.yaml", "type: scoring");
  write("data/secret/testdata.yaml", "on_reject: continue");
  write("data/secret/a/testdata.yaml", "{grader_flags: min, accept_score: 30}");
  write("data/secret/b/testdata.yaml", "{grader_flags: min, accept_score: 70}");
  read_data();
  EXPECT_EQ(score({"data/secret/a/1.in"}), 70);
  read_data("data/secret");
  EXPECT_EQ(score({"a/1.in"}), 70);
  write("data/secret/b/testdata.yaml", "grader_flags: avg");
  read_data();
  EXPECT_EQ(score({}), std::nullopt);
  EXPECT_THAT(folder.notes.front(), HasSubstr("verdicts but no scores"));
}

TEST_F(Data, WhatCannotBeHonouredIsNamed) {
  add_tests({"data/secret/1", "data/secret/2"});
  for (const auto& [file, text, wanted] : std::to_array<std::array<const char*, 3>>({
           {"problem.yaml", "type: [pass-fail, multi-pass]",
            "multi-pass; give its package as the --problem, or an --interactor [interactor]"},
           {"problem.yaml", "validator_flags: any_order",
            "any_order; give a --checker that does so [checker]"},
           {"problem.xml", "<problem><assets><interactor/></assets></problem>", "interactive"},
           {"init.yml", "checker: floats", "[checker]"},
           {"data/secret/spj.cc", "int main() {}", "spj.cc: outputs are compared by this program"},
           {"domjudge-problem.ini", "special_run = boolfind", "boolfind"},
           {"data/secret/config.yaml", "type: interactive", "type is interactive"},
           {"data/secret/config.yaml", "time_limit_rate: {py: 3}", "[time-limit]"},
           {"data/secret/problem.conf", "time_limit 1", "problem.conf: mahjong cannot read"},
       })) {
    write(file, text);
    read_data();
    EXPECT_THAT(unsupported(), HasSubstr(wanted));
    std::filesystem::remove(path(file));
  }
  write("problem.yaml", "");
  write("data/secret/2.yaml", "output_validator_args: [float_tolerance, '0.1']");
  read_data();
  EXPECT_THAT(unsupported(), HasSubstr("different flags"));
}

TEST_F(Data, ASettingThatCannotBeReadIsNamedWithItsLine) {
  add_tests({"data/1"});
  for (const auto& [file, text, wanted] : std::to_array<std::array<const char*, 3>>({
           {"problem.yaml", "name: a\nlimits:\n  memory: [1]", "problem.yaml: line 3"},
           {"problem.yaml", "name: a\nlimits: ]", "problem.yaml: line 2"},
           {"problem.xml", "<problem>\n<judging>\n</problem>", "problem.xml: line 3"},
           {"data/config.yaml", "subtasks:\n  - score: 1",
            "config.yaml: line 2: this subtask lists no cases"},
           {"data/config.yaml", "filename: ../a", "without a folder"},
           {".timelimit", "soon", ".timelimit: \"soon\""},
       })) {
    write(file, text);
    EXPECT_THAT([&] { read_data(); }, ThrowsMessage<InputError>(HasSubstr(wanted)));
    std::filesystem::remove(path(file));
  }
}

TEST_F(Data, TwoPackagesAreNotTakenForOne) {
  add_tests({"a/data/1", "b/data/1"});
  write("a/problem.yaml", "");
  write("b/problem.yaml", "");
  EXPECT_THAT([&] { read_data(); }, ThrowsMessage<InputError>(HasSubstr("name one problem's folder")));
}

}  // namespace
}  // namespace mahjong::data
