#include "cli.hpp"

namespace mahjong {
namespace {

// The recipe hits every bound of its own limits, and every class.
class Data : public Cli {
 protected:
  Data() {
    write("tiny.toml", R"(format = 1
samples = ["mixed.v1.n1.t1.s1"]
secret = ["mixed.v1.n4.t20.s2.costs-extreme", "either.v1.n4.t20.s3", "rows.v1.n3.t2.s4",
          "columns.v1.n3.t2.s5", "equal.v1.n2.t2.s6.colours-limit"]
[limits]
max-n = 4
)");
  }

  const std::string build = "mahjong data build --jobs 1 --recipe tiny.toml ";
  const std::string check = "mahjong data check --no-zoo --max-n 4 ";
};

TEST_F(Data, TheDefaultSetHasItsCommittedHashesAndHitsEveryBound) {
  run(0, "mahjong data build --out d && diff d/manifest.sha256 \"$SRC/corpus/data.sha256\"");
  EXPECT_EQ(run(0, "cd d && sha256sum --check --strict --quiet manifest.sha256"), "");
  EXPECT_THAT(run(0, "mahjong data check --no-zoo d"), HasSubstr("PASSED: 0 faults"));
}

TEST_F(Data, EveryFormatIsTheSameTwiceAndPassesItsAudit) {
  for (const std::string format : {"flat", "kattis", "icpc-2025", "domjudge", "hydro", "dmoj"}) {
    environment.push_back("FORMAT=" + format);
    run(0, "rm -rf a b; TZ=UTC-14 " + build + "--format $FORMAT --out a && umask 077 && TZ=UTC+11 " + build +
               "--format $FORMAT --out b && diff -r a b && " + check + "a");
    environment.pop_back();
  }
}

TEST_F(Data, ZipsHoldWhatTheirJudgesLookFor) {
  EXPECT_THAT(run(0, build + "--format domjudge --out j && unzip -p j/mahjong.zip domjudge-problem.ini"),
              HasSubstr("timelimit = 2\n"));
  EXPECT_THAT(run(0, "unzip -p j/mahjong.zip problem.txt"), HasSubstr("`n` is from 1 to 4 "));
  run(0, "unzip -p j/mahjong.zip data/sample/001-mixed-n1.in | cmp - <(mahjong gen mixed.v1.n1.t1.s1)");
  EXPECT_THAT(run(0, build + "--format hydro --out h && unzip -p h/mahjong.zip mahjong/testdata/config.yaml"),
              HasSubstr("type: min\n    cases:\n      - {input: 1.in, output: 1.out}\n"));
  run(0, build +
             "--format dmoj --out m && grep 'in: 6.in' m/init.yml && unzip -p m/data.zip 6.in | cmp - "
             "m/tests/6.in");
}

TEST_F(Data, ThePackagedSolutionAndValidatorStandAlone) {
  EXPECT_THAT(run(0, build + "--format kattis --out k"), HasSubstr("left out the zoo"));
  run(0, "mahjong judge k/submissions/accepted/mahjong.cpp --data k");
  run(0, "c++ -std=c++20 k/input_validators/strict/strict.cpp -o validator");
  run(42, "./validator < k/data/secret/002-mixed-n4.in");
  EXPECT_THAT(run(43, "mahjong gen two.v1.n5.t1.s1 | ./validator"), HasSubstr("line 2, column 1"));
}

TEST_F(Data, ASeedKeepsTheSamplesAndItsIdsReproduce) {
  run(0, build + "--out a && " + build + "--out b --seed 9 && cmp a/1.in b/1.in && ! cmp a/2.in b/2.in");
  run(0, "mahjong gen $(grep -B1 ' 2.in' b/manifest.sha256 | sed -n 's/^# id //p') | cmp - b/2.in");
}

TEST_F(Data, OnlyOurOwnUnchangedFilesAreReplaced) {
  run(0, build + "--out d --format hydro && chmod 700 d && " + build + "--out d/ && test ! -e d/mahjong");
  EXPECT_EQ(run(0, "stat -c %a d"), "700\n");
  write("d/notes.txt", "mine");
  EXPECT_THAT(run(2, build + "--out d"), HasSubstr("it holds notes.txt"));
  EXPECT_THAT(run(2, "mv d/notes.txt d/1.in; " + build + "--out d"), HasSubstr("1.in has changed"));
  EXPECT_EQ(read("d/1.in"), "mine");
  EXPECT_THAT(run(2, build + "--out tiny.toml"), HasSubstr("it is not a folder"));
  EXPECT_THAT(run(2, build + "--out ."), HasSubstr("the current folder"));
}

TEST_F(Data, AFailedWriteOrAKillLeavesTheOldData) {
  run(0, build + "--out d && cp -r d before");
  EXPECT_THAT(run(3, "ulimit -f 1; " + build + "--out d --seed 1"), HasSubstr("cannot write"));
  run(0, "diff -r d before && test ! -e .d.mahjong-staging");
  run(0,
      "mahjong data build --jobs 1 --out d & until test -e .d.mahjong-staging/new/2.in; do sleep 0.01; done; "
      "kill -9 $!; wait; diff -r d before");
  run(0, build + "--out d && diff -r d before && test ! -e .d.mahjong-staging");
}

TEST_F(Data, AnAuditNamesEveryKindOfFault) {
  run(0, build +
             "--out d && cd d && cp 2.in $'copy\\e.in' && sed -i 's/$/\\r/' 3.in && rm 1.in 6.out && "
             "sed -i '2s/: .*/: 0/' 4.out && echo junk > 5.out");
  const std::string report = run(1, check + "d");
  for (const char* const fault :
       {"changed: 3.in", "missing: 1.in is in the manifest", "missing: 6.in has no .ans",
        "unlisted: copy\\x1", "invalid input: 3.in: line 1, column 3",
        "wrong answer: 4.out: case 2: the answer given is 0", "wrong answer: 5.out: line 1",
        "has the same cases as 2.in", "never hit: n = 1", "never hit: T = 1"}) {
    EXPECT_THAT(report, HasSubstr(fault));
  }
  EXPECT_THAT(run(2, check + "nowhere"), HasSubstr("cannot read the folder nowhere"));
  EXPECT_THAT(run(2, "mkdir empty; " + check + "empty"), HasSubstr("no .in files"));
}

TEST_F(Data, AMissingToolchainIsNotAPass) {
  const std::string report = run(
      3, build + "--out d && CXX=absent CC=absent PYTHON=absent JAVAC=absent mahjong data check --max-n 4 d");
  EXPECT_THAT(report, HasSubstr("needs absent, which is not on PATH"));
  EXPECT_THAT(report, HasSubstr("UNKNOWN: 0 faults"));
}

TEST_F(Data, JudgeShowsEachProgramOnEachTestAndNeverBlamesOneForTheData) {
  write_script("right", "exec mahjong solve");
  write_script("one_case", "mahjong solve | sed -n 1p");
  run(0, build + "--out d");
  const std::string matrix = run(1, "mahjong judge ./right ./one_case --data d --time-limit 30s");
  EXPECT_THAT(matrix, ::testing::ContainsRegex("\n2.in +AC +[0-9.]+s +[0-9.]+M +WA "));
  EXPECT_THAT(matrix, HasSubstr("PASSED: ./right passes 6 of 6 tests"));
  EXPECT_THAT(matrix, HasSubstr("FAILED: ./one_case passes 1 of 6 tests"));
  write("d/1.out", "Case #1: 77\n");
  EXPECT_THAT(run(2, "mahjong judge ./right --data d"), HasSubstr("1.out: case 1"));
}

}  // namespace
}  // namespace mahjong
