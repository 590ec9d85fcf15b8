// A statement's subtasks, in each form that they are set out in.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "mahjong/spec/read.hpp"

namespace mahjong::spec {
namespace {

std::string subtasks_of(const std::string& spec) {
  const Remarks remarks = read_spec(spec, "lamps.md").remarks;
  std::string text;
  for (const Subtask& one : remarks.subtasks)
    text += fmt::format("[{}: {}]", one.points ? std::to_string(*one.points) : "?", one.constraints);
  return text;
}

std::string subtasks_after_lamps(const std::string& rest) {
  return subtasks_of(
      "## Constraints\n\n- $1 \\le N \\le 9$\n\n## Input\n\n> $N$\n\n## Output\n\nPrint it.\n\n" + rest);
}

TEST(Subtasks, AreReadFromHeadingsListsAndTables) {
  for (const char* const form : {
           "### Subtask 1 (30 points)\n\n- $N \\le 3$\n\n### Subtask 2 (70 points)",
           "Subtask 1 [30%]\n$N \\le 3$\nSubtask 2 [70%]\nNo further constraints.",
           "**Subtask 1**\n\nPoints: 30\n\n$N \\le 3$\n\n**Subtask 2**\n\nPoints: 70",
           "## Subtasks\n\nThere are two.\n\n1. (30 points) $N \\le 3$.\n2. (70 points) No additional "
           "constraints.",
           "## Subtasks\n\n- Subtask 1 (30 points): $N \\le 3$\n# N is small\n- Subtask 2 (70 points): "
           "original constraints",
           "## Scoring\n\n- 30 points will be awarded for passing the test set satisfying $N \\le 3$.\n"
           "- Another 70 points will be awarded for passing the test set without additional constraints.",
           "## Scoring\n\n| Group | Points | Constraints |\n|---|---|---|\n| 1 | 30 | $N \\le 3$ |\n| 2 | 70 "
           "| None |",
           "## Scoring\n\nGroup & Limits & Points \\\\ \\hline\n$1$ & $N \\le 3$ & $30$ \\\\ \\hline\n$2$ & "
           "None & $70$ \\\\",
           "Scoring\nSubtask\tPoints\tConstraints\n1\t30\tN ≤ 3\n2\t70\tNo additional constraints",
           "Subtask 1 (30 points): N <= 3\n\nSubtask 2 (70 points): no more constraints",
       })
    EXPECT_EQ(subtasks_after_lamps(form), "[30: N <= 3][70: ]") << form;
  EXPECT_EQ(subtasks_after_lamps(""), "");
}

TEST(Subtasks, MayStandInATypedSpec) {
  EXPECT_EQ(subtasks_of("N\n1 <= N <= 9\nsubtask (30 points): N <= 3; N is odd\nsubtask 2 (70 points):\n"),
            "[30: N <= 3; N is odd][70: ]");
}

TEST(Subtasks, KeepWhatIsNotUnderstood) {
  EXPECT_EQ(subtasks_after_lamps("## Subtasks\n\n1. (30 points) N <= 3\n2. N <= 5\n3. (50 points) None"),
            "[30: N <= 3][?: N <= 5][50: ]");
  EXPECT_EQ(subtasks_after_lamps("## Subtask 1 (30 points)\n\n- N <= 3\n- No lamp is lit."),
            "[30: N <= 3; No lamp is lit]");
  EXPECT_EQ(subtasks_after_lamps("## Subtasks\n\n- (12.5 points) N <= 3"), "[?: (12.5 points) N <= 3]");
  EXPECT_EQ(subtasks_after_lamps("## Scoring\n\nSmall tests earn half."), "[?: not understood]");
}

}  // namespace
}  // namespace mahjong::spec
