#include "cli.hpp"

namespace mahjong {

TEST_F(Cli, EveryMethodGivesTheKnownAnswersWithProofs) {
  run(0, R"(set -e; for input in "$SRC"/solver/tests/vectors/*.in; do
      mahjong solve <"$input" | cmp - "${input%.in}.ans"
      mahjong solve "$input" --method two-sat --certificate 'proof é.json' | cmp - "${input%.in}.ans"
      mahjong verify "$input" 'proof é.json' | sed '$d' | cmp - "${input%.in}.ans"
    done
    for input in "$SRC"/solver/tests/vectors/*-n00[2-5].in; do mahjong solve --method oracle "$input" | cmp - "${input%.in}.ans"; done)");
  EXPECT_THAT(run(2, "mahjong gen two.v1.n6.t1.s1 | mahjong solve --method oracle"),
              HasSubstr("reaches only n = 5"));
}

TEST_F(Cli, UntidyFilesAreReadOrRefusedWithTheirPlace) {
  const std::string untidy = MAHJONG_SOURCE_DIR "/oracle/problem/tests/untidy/";
  for (const auto& file : std::filesystem::directory_iterator(untidy + "accept")) {
    const process::Outcome outcome = shell("mahjong solve", support::read_file(file));
    EXPECT_EQ(outcome.output, support::read_file(untidy + "expected.ans")) << file;
    EXPECT_EQ(outcome.errors.empty(), file.path().stem() != "title-line") << file;
  }
  for (const auto& file : std::filesystem::directory_iterator(untidy + "refuse")) {
    write("bad.in", support::read_file(file));
    EXPECT_THAT(run(2, "mahjong solve bad.in"), HasSubstr("bad.in: line ")) << file;
  }
}

TEST_F(Cli, VerifyFailsUnlessEveryCaseIsProved) {
  write("a.in", "2\n2 3 5\n1 2\n3 4\n1 3\n2 4\n1 4 4\n1\n2\n");
  run(0, "mahjong solve a.in --certificate a.json");
  EXPECT_THAT(run(1, R"(sed 's/"answer": 11/"answer": 8/' a.json | mahjong verify a.in -)"),
              HasSubstr("Case #1: not proved"));
  EXPECT_THAT(run(1, R"(echo '{"format": 1, "cases": []}' | mahjong verify a.in -)"),
              HasSubstr("it has no certificate"));
  EXPECT_THAT(run(1, "sed '1s/2/1/; 7,$d' a.in | mahjong verify - a.json"),
              HasSubstr("for no case of this file"));
  run(2, "head -c 100 a.json | mahjong verify a.in -");
}

TEST_F(Cli, BadInputLeavesAnOldCertificateAlone) {
  write("proof.json", "old");
  run(2, "mahjong solve --certificate proof.json", "2\n1 1 1\n1\n1\n");
  run(2, "mahjong solve proof.json --certificate ./proof.json");
  EXPECT_EQ(read("proof.json"), "old");
  EXPECT_EQ(list("").size(), 1U);
}

TEST_F(Cli, ExplainsTheClassThePlanAndTheRefutations) {
  const std::string text = run(0, "mahjong solve --explain", "1\n2 3 5\n1 2\n3 4\n1 3\n2 4\n");
  for (const char* part :
       {"Case #1: 11\n", "Class three: 3 phases (rows, columns, rows) at cost 3 + 5 + 3 = 11.",
        "after columns", "Columns then rows: colours"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
}

TEST_F(Cli, ValidateHoldsFilesToTheLimits) {
  write("crlf.in", "1\r\n1 1 1\r\n100001\r\n1\r\n");
  write("good.in", "1\n1 1 1\n1\n1\n");
  EXPECT_THAT(run(2, "mahjong validate crlf.in good.in"),
              ::testing::AllOf(HasSubstr("crlf.in: line 3"), HasSubstr("good.in: valid")));
  run(0, "mahjong validate crlf.in --max-colour 200000");
  EXPECT_THAT(run(2, "mahjong validate crlf.in --strict"), HasSubstr("line 1, column 2"));
}

TEST_F(Cli, GenNamesTheIdOfWhatItWrote) {
  run(0,
      "mahjong gen --family chain --n 320 --seed 3 --costs limit 2>note >a.in && mahjong gen \"$(sed 's/.* "
      "//' note)\" | cmp - a.in");
  EXPECT_THAT(run(0, "mahjong gen --list"), ::testing::ContainsRegex("core-odd +n >= 4 +plants three"));
}

// Each line of ids.sha256 pins one family version: never change a line, only add.
TEST_F(Cli, NoIdChangesItsBytes) {
  EXPECT_EQ(run(0, R"("$SRC"/gen/tests/fingerprint.sh mahjong)"),
            support::read_file(MAHJONG_SOURCE_DIR "/gen/tests/ids.sha256"));
}

TEST_F(Cli, ExhaustPrintsTheKnownCounts) {
  EXPECT_THAT(run(0, "mahjong exhaust --n 2 | tr -s ' \n' ' '"),
              HasSubstr("source patterns 10 pairs 114 equal 10 rows 22 columns 22 either 1 two 55 three 4"));
  EXPECT_THAT(run(1, "mahjong exhaust --n 2 \"$ZOO\"/wrong_answer/either_takes_rows.cpp"),
              HasSubstr("WA: either answered as rows"));
  EXPECT_THAT(run(2, "mahjong exhaust --n 4"), HasSubstr("from 1 to 3"));
}

}  // namespace mahjong
