#include <nlohmann/json.hpp>

#include "cli.hpp"

namespace mahjong {
namespace {

const std::string wrong = " \"$ZOO\"/wrong_answer/column_phase_costs_ca.cpp ";

// What must be the same however a run was split or broken.
nlohmann::json totals(const std::string& report) {
  const nlohmann::json json = nlohmann::json::parse(report);
  nlohmann::json kept;
  for (const char* field : {"verdict", "status", "inputs", "cases", "evidence", "by_family"})
    kept[field] = json.at(field);
  for (const nlohmann::json& finding : json.at("findings")) {
    kept["findings"].push_back({finding.at("signature"), finding.at("regression"), finding.at("id"),
                                finding.at("hits"), finding.at("label")});
  }
  return kept;
}

}  // namespace

TEST_F(Cli, AFailureIsShownStoredAndReproduced) {
  run(0, "cp" + wrong + "'my solution.cpp'");
  const std::string shown = run(1, "mahjong fuzz 'my solution.cpp' --corpus 'my corpus' | tee shown");
  for (const char* part :
       {"source", "target", "Expected: ", "Given: ", "Your answer is too", "repeat this with --seed"})
    EXPECT_THAT(shown, HasSubstr(part));
  EXPECT_THAT(shown, Not(HasSubstr("\x1b")));
  EXPECT_EQ(list("my corpus/regressions").size(), 3U);
  run(0,
      "mahjong validate --strict 'my corpus'/regressions/*.in && mahjong corpus check --corpus 'my corpus'");
  run(1, "eval \"$(grep 'mahjong repro' shown)\"");
  run(1, "mahjong repro \"$(sed -n 's/.*Found on //p' shown)\" 'my solution.cpp'");
  run(0, "mahjong repro n002 --corpus 'my corpus'");
  run(1, "mahjong corpus run 'my solution.cpp' --corpus 'my corpus'");
  EXPECT_THAT(run(0, "mahjong corpus list --corpus 'my corpus'"), HasSubstr("my solution.cpp"));
}

TEST_F(Cli, ColourNeedsATerminalAndNoNoColor) {
  EXPECT_THAT(run(0, "TERM=xterm NO_COLOR= script -qec 'mahjong fuzz --runs 5' /dev/null"),
              HasSubstr("\x1b[1;32mPASSED"));
  EXPECT_THAT(run(0, "TERM=xterm NO_COLOR=1 script -qec 'mahjong fuzz --runs 5' /dev/null"),
              Not(HasSubstr("\x1b")));
}

TEST_F(Cli, ShrinkTakesAnyValidFileAndKeepsWhatItMeets) {
  write_script(
      "two bugs",
      "input=$(cat); set -- $input; [ \"$2\" = 1 ] && kill -SEGV $$; echo \"$input\" | sed 's/^/ /' | wc -l");
  write("mine.in", "Sample Input\r\n1\r\n3,10,7\r\n1,2,3\r\n4,5,6\r\n7,8,9\r\n4,2,3\r\n1,5,6\r\n7,8,9\r\n");
  const std::string shown = run(1, "mahjong shrink './two bugs' mine.in");
  EXPECT_THAT(shown,
              ::testing::ContainsRegex("WA: malformed line in [^\n]*\n  Case 1 of 1: n = 2, CA = 1, CB = 1"));
  EXPECT_THAT(shown, HasSubstr("RE: SIGSEGV"));
  EXPECT_THAT(run(0, "mahjong shrink \"$ZOO\"/accepted/cell_counting.cpp mine.in"),
              HasSubstr("nothing to shrink"));
}

TEST_F(Cli, OneDamagedRegressionDoesNotHideTheRest) {
  run(0, "mkdir corpus && cp -r \"$SRC\"/corpus/regressions corpus/");
  const std::vector<std::string> files = list("corpus/regressions");
  write("corpus/regressions/" + files.at(0), "Case #1: 123456\n");
  const std::string shown = run(1, "mahjong corpus check");
  EXPECT_THAT(shown, HasSubstr(files[0] + ": case 1: the stored answer is 123456"));
  EXPECT_THAT(shown, HasSubstr(std::to_string(files.size() / 3 - 1) + " regressions whole"));
  EXPECT_THAT(run(0, "mahjong fuzz --runs 1 --max-n 4"), HasSubstr("skipped a regression"));
}

TEST_F(Cli, KilledRunsResumeToTheSameTotals) {
  const std::string fuzz = "mahjong fuzz" + wrong + "--seed 9 --runs 1500 --max-n 6 --keep-going ";
  run(1, fuzz + "--out whole --corpus whole-corpus");
  run(1, "RANDOM=7; for moment in $(seq 20); do " + fuzz +
             "--out broken --resume & sleep 0.$(printf %03d $((RANDOM % 450))); kill -9 $!; wait;" +
             "mahjong corpus check || exit 9; done >/dev/null 2>&1; " + fuzz + "--out broken --resume");
  EXPECT_EQ(totals(read("broken/report.json")), totals(read("whole/report.json")));
}

TEST_F(Cli, SignalsLeaveReportsAndNoProcess) {
  for (const std::string signal : {"INT", "TERM", "KILL"}) {
    write_script("sleeper", "setsid sleep 500 & echo $! >" + path("new").string() + "; mv " +
                                path("new").string() + " " + path("pid").string() + "; wait");
    run(signal == "KILL" ? 137 : 130,
        "rm -f pid; mkdir -p tmp; TMPDIR=$PWD/tmp mahjong fuzz ./sleeper --jobs 1 --time-limit 400s --out "
        "out & " +
            ("until [ -e pid ]; do sleep 0.01; done; kill -" + signal) +
            " $!; wait $!; status=$?; while kill -0 $(cat pid) || [ \"$(ls tmp)\" ]; do sleep 0.01; done; "
            "exit $status");
    const nlohmann::json report = nlohmann::json::parse(read("out/report.json"));
    EXPECT_EQ(report.at("status"), signal == "KILL" ? "running" : "interrupted");
    EXPECT_EQ(report.at("verdict"), "UNKNOWN");
  }
}

TEST_F(Cli, AResumeWithAChangedProgramOrANewerCheckpointIsRefused) {
  run(0,
      "cp \"$ZOO\"/accepted/peel_and_walk.py a.py; mahjong fuzz a.py --runs 2 --out out && mahjong fuzz a.py "
      "--runs 3 --out out --resume");
  EXPECT_THAT(run(2, "echo >>a.py; mahjong fuzz a.py --out out --resume"), HasSubstr("a.py has changed"));
  EXPECT_THAT(
      run(2, R"(sed -i 's/"format":2/"format":99/' out/checkpoint.json; mahjong fuzz --out out --resume)"),
      HasSubstr("from a newer release"));
}

TEST_F(Cli, AFullDiskIsAFaultThatLosesNothing) {
  run(0, "mahjong fuzz --runs 50 --seed 1 --out out");
  const std::string before = read("out/checkpoint.json");
  EXPECT_THAT(run(3, "ulimit -f 1; mahjong fuzz --runs 99 --out out --resume"),
              HasSubstr("cannot write out/checkpoint.json"));
  EXPECT_EQ(read("out/checkpoint.json"), before);
}

TEST_F(Cli, MergeNamesMissingRepeatedAndMismatchedShards) {
  run(0,
      "for i in 1 2 3; do mahjong fuzz --seed 1 --runs 30 --shard $i/3 --out s$i || exit; done; mahjong fuzz "
      "--seed 2 --runs 30 --shard 3/3 --out other");
  EXPECT_THAT(run(2, "mahjong merge s1 s3 --out all"), HasSubstr("missing shard 2/3"));
  EXPECT_EQ(totals(read("all/report.json")).at("verdict"), "UNKNOWN");
  EXPECT_THAT(run(2, "mahjong merge s1 s2 other --out all"), HasSubstr("mismatched shard: other"));
  EXPECT_THAT(run(0, "mahjong merge s1 s2 s3 s2 all --out all"), HasSubstr("repeated shard 2/3"));
  const std::string merged = read("all/report.json");
  EXPECT_EQ(totals(merged).at("inputs"), 30);
  run(0, "mahjong merge s3 s2 s1 --out all");
  EXPECT_EQ(read("all/report.json"), merged);
  run(2, "mahjong merge s1 s2 s3 --out s1");
}

}  // namespace mahjong
