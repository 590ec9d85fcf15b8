#include "cli.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong {

TEST_F(Cli, EveryCommandHasHelpWithAnExample) {
  const std::string names = run(0, "mahjong manual markdown | sed -n 's/^## //p'");
  ASSERT_GE(support::split_lines(names).size(), 13U);
  for (const std::string_view name : support::split_lines(names)) {
    EXPECT_THAT(run(0, "mahjong " + std::string(name) + " --help"),
                HasSubstr("Example:\n  mahjong " + std::string(name)));
    EXPECT_THAT(run(0, "mahjong --help"), HasSubstr(name));
  }
  EXPECT_THAT(run(0, "mahjong --version"), ::testing::MatchesRegex("mahjong [0-9.]+\n"));
  EXPECT_THAT(run(0, "mahjong help corpus"), HasSubstr("corpus check"));
}

TEST_F(Cli, MistypedWordsNameTheNearestRightOne) {
  EXPECT_THAT(run(2, "mahjong fuz"), HasSubstr("did you mean \"fuzz\""));
  EXPECT_THAT(run(2, "mahjong corpus chekc"), HasSubstr("did you mean \"corpus check\""));
  EXPECT_THAT(run(2, "mahjong fuzz --sead 1"), HasSubstr("did you mean \"--seed\""));
  EXPECT_THAT(run(2, "mahjong gen --family transpose --n 3"), HasSubstr("did you mean \"transposed\""));
  EXPECT_THAT(run(2, "mahjong gen cor-odd.v1.n4.t1.s1"), HasSubstr("did you mean \"core-odd\""));
  EXPECT_THAT(run(2, "mahjong fuzz --time 10secs"), HasSubstr("did you mean \"10s\""));
  EXPECT_THAT(run(2, "mahjong solve --method twosat"), HasSubstr("did you mean \"two-sat\""));
}

TEST_F(Cli, BadUsageIsNamed) {
  EXPECT_THAT(run(2, "mahjong"), HasSubstr("Usage:"));
  EXPECT_THAT(run(2, "mahjong verify a.in"), HasSubstr("usage: mahjong verify FILE CERTIFICATE"));
  EXPECT_THAT(run(2, "mahjong fuzz --runs -1"), HasSubstr("--runs"));
  EXPECT_THAT(run(2, "mahjong fuzz --seed 1 --seed 2"), HasSubstr("more than once"));
  EXPECT_THAT(run(2, "mahjong fuzz --seed 1 --shard 0/4"), HasSubstr("from 1 to N"));
  EXPECT_THAT(run(2, "mahjong fuzz --shard 1/4"), HasSubstr("needs --seed"));
  EXPECT_THAT(run(2, "mahjong fuzz --resume"), HasSubstr("needs --out"));
  EXPECT_THAT(run(2, "mahjong fuzz --max-n 300 --max-colour 10"), HasSubstr("needs 45000 colours"));
  EXPECT_THAT(run(2, "mahjong solve absent.in"), HasSubstr("cannot read absent.in"));
}

TEST_F(Cli, AFailedWriteIsAnError) {
  EXPECT_THAT(run(3, "mahjong gen two.v1.n3.t1.s1 >/dev/full"), HasSubstr("cannot write to standard output"));
  run(3, "mahjong gen two.v1.n3.t1.s1 | mahjong solve >/dev/full");
  run(3, "mahjong --help >/dev/full");
}

TEST_F(Cli, CompletionsOfferCommandsOptionsAndValues) {
  const auto complete = [&](const std::string& words) {
    return run(0, ". <(mahjong manual bash); COMP_WORDS=(mahjong " + words +
                      "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mahjong; echo \"${COMPREPLY[*]}\"");
  };
  EXPECT_EQ(complete("fu"), "fuzz\n");
  EXPECT_EQ(complete("corpus ch"), "check\n");
  EXPECT_EQ(complete("corpus run --san"), "--sanitize\n");
  EXPECT_EQ(complete("solve --method tw"), "two-sat\n");
  EXPECT_THAT(run(0, "mahjong manual zsh | tee _mahjong && zsh -n _mahjong"), HasSubstr("--keep-going["));
  EXPECT_EQ(run(0, "mahjong manual man | groff -man -ww -z"), "");
}

}  // namespace mahjong
