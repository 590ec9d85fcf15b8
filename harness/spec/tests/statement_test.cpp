// One statement of our own, in each of the forms in which people paste one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "specs.hpp"

namespace mahjong::spec {
namespace {

using testing::HasSubstr;

const std::string understood =
    "N K\nA_1 ... A_N\nS\n\nS is a string of length N\n1 <= K <= N <= 2e5\n0 <= A_i <= 1e9\nS_i in {`L`, "
    "`R`}\nA_i are distinct\n";

std::string statement_with(const std::string& story, const std::string& output = "Print the count.") {
  return "Time Limit: 3 sec / Memory Limit: 1024 MiB\n\n## Problem Statement\n\n" + story + R"(

## Constraints

- $1 \leq K \leq N \leq 2 \times 10^5$
- $0 \leq A\_i \leq 10^{9}$
- $S$ is a string of length $N$ consisting of
  `L` and `R`.
- $A_i \neq A_j$ $(i \neq j)$

## Input

The input is given from Standard Input in the following format:

> $N$ $K$
>
> $A _ 1$ $A _ 2$ $\ldots$ $A _ N$
>
> $S$

## Output

)" + output +
         "\n\n```input1\n2 1\n5 0\nLR\n```\n\n```output1\n1\n```\n\nOne lamp is lit.\n";
}

void expect_understood(const std::string& text) {
  const Spec spec = read_spec(text, "spec");
  EXPECT_EQ(plain_text(spec.model), understood);
  ASSERT_EQ(spec.remarks.samples.size(), 1U);
  EXPECT_EQ(spec.remarks.samples[0].input, "2 1\n5 0\nLR\n");
  EXPECT_EQ(spec.remarks.samples[0].answer, "1\n");
}

TEST(Statement, InMarkdown) {
  expect_understood(statement_with("Count the lamps."));
  const Remarks remarks = read_spec(statement_with("Count the lamps."), "spec").remarks;
  EXPECT_EQ(remarks.time_limit + ' ' + remarks.memory_limit, "3s 1024M");
}

TEST(Statement, AFigureAfterASampleIsNotItsAnswer) {
  const Spec spec = read_spec(
      "## Constraints\n1 <= N <= 9\n## Input\nN\n## Output\nPrint it.\n```input1\n2\n```\n"
      "```output1\n4\n```\nIt doubles:\n```output1\n2 -> 4\n```\n",
      "spec");
  ASSERT_EQ(spec.remarks.samples.size(), 1U);
  EXPECT_EQ(spec.remarks.samples[0].answer, "4\n");
}

TEST(Statement, WithIndentedBlocksAndWindowsLineEnds) {
  expect_understood(
      "\xEF\xBB\xBF### Constraints\r\n\r\n  * 1\\le K\\le N\\le2\\times10 ^ 5\r\n  * 0 \\le A_i \\le 10^9\r\n"
      "  * S is a string of length N consisting of `L` and `R`.\r\n  * All A_i are distinct.\r\n\r\n* * "
      "*\r\n\r\n### Input\r\n\r\n"
      "    N K\r\n    A_1 \\dots A_N\r\n    S\r\n\r\n### Sample Input 1\r\n\r\n    2 1\r\n    5 0\r\n    "
      "LR\r\n\r\n"
      "### Sample Output 1\r\n\r\n    1\r\n\r\n  * One\r\n");
}

TEST(Statement, InHtml) {
  expect_understood(R"(<h3>Constraints</h3><ul>
<li><var>1\leq K\leq N\leq2\times10^5</var></li>
<li><var>0 \leq A_i \leq 10^9</var></li>
<li><var>S</var> is a string of length <var>N</var> consisting of <code>L</code> and <code>R</code>.</li>
<li><var>A_i\neq A_j\ (1\leq i &lt; j\leq N)</var></li>
</ul><h3>Input</h3><p>The input is given in the following format:</p>
<pre><var>N</var> <var>K</var>
<var>A_1</var> <var>\ldots</var> <var>A_N</var>
<var>S</var>
</pre><h3>Sample Input 1</h3><pre>2 1
5 0
LR
</pre><h3>Sample Output 1</h3><pre>1
</pre><p>One</p>)");
}

TEST(Statement, ItsListsAndBlocksAreMarkdowns) {
  const auto with = [](const std::string& constraints) {
    return "## Input\n```\nN\n```\nConstraints\n---\n" + constraints;
  };
  for (const char* const list : {"- 1 <= N <= 9", "        * 1 <= N <= 9", "• 1 <= N <= 9", "> - 1 <= N <= 9",
                                 "```\n- 1 <= N <= 9\n```", "<details>\n- 1 <= N <= 9\n</details>",
                                 "- 1 <= N <=\n  9\n\n* * *", "-\n- 1 <= N <= 9\n- # N is lucky"})
    EXPECT_EQ(plain_text(model_of(with(list))), "N\n\n1 <= N <= 9\n") << list;
  EXPECT_THAT(refusal_of(with("```\n1 <= N <= 9\nOutput\n```")), HasSubstr("spec:9: Output"));
  EXPECT_THAT(refusal_of(with("1 <= N <= 9\n\n[N]: lucky")), HasSubstr("spec:9: [N]: lucky"));
  EXPECT_THAT(refusal_of("Constraints\n1 <= N <= 9\nInput\n- N"), HasSubstr("spec:4: - N"));
}

TEST(Statement, HtmlKeepsItsLinesAndLosesNoMeaning) {
  const auto with = [](const std::string& item) {
    return "<html><script>\nif (a < b) hide('It is guaranteed that all is well');\n</script><!-- N is\nlucky "
           "-->"
           "<h3>Input <span>Copy</span></h3><pre>\nN\n</pre>\n<h3>Constraints</h3><ul><li>\n1 &le; N<li>" +
           item + "</ul>";
  };
  EXPECT_EQ(plain_text(model_of(with("<p>N &#60; <s>99</s>9</p>"))), "N\n\n1 <= N < 9\n");
  EXPECT_THAT(refusal_of(with("\nN is lucky")), HasSubstr("spec:9: N is lucky"));
  EXPECT_EQ(plain_text(model_of(with("N &lt; 10<sup>5</sup>"))), "N\n\n1 <= N < 1e5\n");
  EXPECT_THAT(refusal_of("<h3>Constraints</h3>N &lt; 9<h3>Input</h3><pre>\nN\nA_1 ... B_N</pre>"),
              HasSubstr("spec:3: "));
  std::string deep;
  for (int depth = 0; depth < 1000; ++depth) deep += "<div>";
  EXPECT_THAT(refusal_of(with(deep)), HasSubstr("nested too deeply"));
  EXPECT_THAT(refusal_of(with(std::string(30'000, '<'))), HasSubstr("too many tags"));
  EXPECT_THAT(refusal_of(with("<table><svg><title><![CDATA[x]]></table>")), HasSubstr("spec:8: "));
}

TEST(Statement, AsABrowserCopiesIt) {
  const auto sub = [](const std::string& text) { return " \n" + text + "\n\xE2\x80\x8B\n "; };
  const std::string start = "Constraints\n1≤K≤N≤2×10 \n5\n \n0≤A" + sub("i") +
                            "≤10 \n9\n \nS is a string of length \nN consisting of L and R.\n";
  const std::string rest = "Input\nThe input is given in the following format:\n\nN \nK\nA" + sub("1") +
                           " \n… \nA" + sub("N") +
                           "\nS\nOutput\nPrint the count.\n\nSample Input 1\nCopy\n2 1\n5 0\nLR\nSample "
                           "Output 1\nCopy\n1\nOne lamp is lit.\n";
  expect_understood(start + "A" + sub("i") + "\n\xEE\x80\xA0\n=A" + sub("j") + "\n" + rest);
  EXPECT_THAT(refusal_of(start + "The lamps are lovely.\n" + rest), HasSubstr("spec:13: The lamps"));
}

TEST(Statement, WhatItsStoryPromisesIsTakenOrAsked) {
  EXPECT_THAT(plain_text(model_of(statement_with("Here, it is guaranteed that $K$ is odd."))),
              HasSubstr("K % 2 = 1"));
  EXPECT_THAT(refusal_of(statement_with("It is guaranteed that some lamp is lit.")),
              HasSubstr("spec:5: It is guaranteed that some lamp is lit"));
  EXPECT_THAT(refusal_of(statement_with("You are given a tree with $N$ vertices.")),
              HasSubstr("which variables are the edges"));
  EXPECT_EQ(refusal_of(statement_with("# It is guaranteed that some lamp is lit.")), "");
  EXPECT_EQ(refusal_of(statement_with("The constraints guarantee that some lamp is lit.")), "");
  const std::string graph =
      " graph with N vertices.\nConstraints\n1 <= N, M <= 5\n1 <= u_i, v_i <= N\nInput\nN M\nu_1 "
      "v_1\n...\nu_M v_M";
  const Model undirected = model_of("You are given a simple connected undirected" + graph);
  EXPECT_THAT(refusal_of(undirected, "3 1\n1 2\n"), HasSubstr("connected"));
  EXPECT_THAT(refusal_of(undirected, "2 2\n1 2\n2 1\n"), HasSubstr("distinct"));
  EXPECT_EQ(refusal_of(model_of("There is a simple directed" + graph), "2 2\n1 2\n2 1\n"), "");
}

TEST(Statement, ItsOutputSectionSaysHowAnswersAreCompared) {
  const auto remarks_on = [](const std::string& output) {
    return read_spec(statement_with("", output), "spec").remarks;
  };
  EXPECT_EQ(remarks_on("It is correct if its absolute or relative error is at most $10^{-6}$.").tolerance,
            (Tolerance{1e-6, 1e-6}));
  EXPECT_TRUE(remarks_on("Print `Yes` or `No`, in any letter case.").ignores_case);
  EXPECT_THAT(remarks_on("If there are several, print any of them.").several_answers, HasSubstr("spec:27"));
  const Remarks plain = remarks_on("Print `Yes` if there is a way, in each test case.");
  EXPECT_FALSE(plain.tolerance != Tolerance{} || plain.ignores_case || !plain.several_answers.empty());
  EXPECT_THAT(refusal_of(statement_with("This is an **interactive task**.")),
              HasSubstr("interactive task with no Hacks section"));
}

TEST(Statement, ASampleThatItRefusesShowsAMisreading) {
  EXPECT_THAT(refusal_of(statement_with("It is guaranteed that $N$ is odd.")),
              HasSubstr("refuses its own sample 1:1: N = 2"));
  EXPECT_EQ(refusal_of(statement_with(""), {{"N >= 3"}}), "");
}

}  // namespace
}  // namespace mahjong::spec
