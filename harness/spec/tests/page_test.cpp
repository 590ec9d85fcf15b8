// The forms in which a page arrives. All of them are our own.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <boost/algorithm/string/replace.hpp>

#include "pages.hpp"

namespace mahjong::spec {
namespace {

using testing::HasSubstr;

const std::string lamps_spec = "n\na_1 ... a_n\n\n1 <= n <= 2e5\n0 <= a_i < 2^30\n";

// Returns a browser's copy, which shows each formula in the form that `copies` gives: f is flattened, t is
// TeX.
std::string copy_of(const std::string& copies, const std::string& bound = "230",
                    const std::string& tex = "2^{30}") {
  const auto shown = [&](const std::string& flat, const std::string& source) {
    std::string text;
    for (const char copy : copies) text += copy == 'f' ? flat : source;
    return text;
  };
  return "HOME\nCONTESTS\nIt is guaranteed that this menu is no story.\nA. Lamps\ntime limit per test2 "
         "seconds\n"
         "memory limit per test256 megabytes\ninputstandard input\noutputstandard output\nAnn has "
         "lamps.\n\nInput\n"
         "The first line contains an integer " +
         shown("n", "n") + " (" + shown("1≤n≤2⋅105", "1 \\le n \\le 2 \\cdot 10^5") +
         ") — the number of lamps.The second line contains " + shown("n", "n") + " numbers " +
         shown("a1,a2,…,an", "a_1, a_2, \\ldots, a_n") + " (" +
         shown("0≤ai<" + bound, "0 \\le a_i < " + tex) +
         ").\n\nOutput\nPrint the answer.\n\nExamples\nInputCopy\n2\n0 "
         "5\nOutputCopy\n5\nInput\nCopy\n1\n9\nOutput\n"
         "Copy\n9\n\nCodeforces (c) Copyright\nThe platform\n";
}

TEST(Page, IsReadAsABrowserCopiesIt) {
  for (const std::string copies : {"f", "ff", "ft", "fft", "ftf"}) {
    const Spec spec = read_spec(copy_of(copies), "spec");
    EXPECT_EQ(plain_text(spec.model), lamps_spec) << copies;
    ASSERT_EQ(spec.remarks.samples.size(), 2U);
    EXPECT_EQ(spec.remarks.samples[1].answer, "9\n");
    EXPECT_EQ(spec.remarks.time_limit + ' ' + spec.remarks.memory_limit, "2s 256m");
    EXPECT_EQ(std::ranges::count(spec.remarks.assumptions, "105 is read as 10^5"),
              copies.find('t') == std::string::npos ? 1 : 0);
  }
}

TEST(Page, AsksAboutAFlattenedPowerThatMayBeANumber) {
  EXPECT_THAT(refusal_of(copy_of("f", "220")), HasSubstr(R"("0 <= a_i < 220" or "0 <= a_i < 2^20")"));
  for (const char* const bound : {"28", "10n−1", "2n"})
    EXPECT_NE(refusal_of(copy_of("f", bound)), "") << bound;
  EXPECT_THAT(spec_of(copy_of("ft", "220", "2^{20}")), HasSubstr("a_i < 2^20"));
}

TEST(Page, IsReadAsSavedHtml) {
  const std::string page = R"~(<html><body><div class="problem-statement"><div class="header">
<div><div>time limit per test</div>2 seconds</div><div><div>input</div>standard input</div></div>
<div class="input-specification"><div class="section-title">Input</div><p>The first line has an integer
<span class="tex-span"><i>n</i></span> (<span class="tex-span">1 ≤ <i>n</i> ≤ 2·10<sup>5</sup></span>).</p>
<p>The next line has $$$n$$$ integers $$$a_i$$$ (<span class="MathJax">0≤ai&lt;230</span><script type="math/tex">0 \le a_i < 2^{30}</script>).</p></div>
<div><div class="section-title">Output</div><p>Print it.</p></div><div><div class="section-title">Example</div>
<div class="title">Input<div class="input-output-copier">Copy</div></div><pre><div>2</div><div>0 5</div></pre>
<div class="title">Output</div><pre>5<br></pre></div></div></body></html>)~";
  EXPECT_EQ(spec_of(page), lamps_spec);
  EXPECT_EQ(read_spec(page, "spec").remarks.samples.at(0).input, "2\n0 5\n");
  EXPECT_THAT(refusal_of(boost::replace_all_copy(page, "$$$a_i$$$", R"(<img class="tex-formula">)")),
              HasSubstr("only a picture"));
}

TEST(Page, IsReadAsLatexWithAPackagesSamples) {
  const std::string page = R"(\problemname{Lamps}\newcommand{\maxn}{200\,000}
Ann has lamps. % It is guaranteed that this is a comment.
\section*{Input}
The input consists of:
\begin{itemize}
\item One line with an integer $n$ ($1 \le n \le \maxn$), the number
  of \emph{lamps}.
\item One line with $n$~integers $a_1, \ldots, a_n$ ($0 \le a_i < 2^{30}$).
\end{itemize}
\section*{Output}
Print it.)";
  EXPECT_EQ(plain_text(read_spec(page, "spec", {.samples = {{"2\n0 5\n"}}}).model), lamps_spec);
  EXPECT_THAT(refusal_of(page, {.samples = {{"2\n0\n"}}}), HasSubstr("its own sample 1"));
}

TEST(Page, HasItsConstraintsAboveItsTestGroups) {
  const Spec spec = read_spec(R"(\section*{Input}
The only line has two integers $a$ and $b$ ($1 \le a, b \le 9$).
\section*{Output}
Print it.
\section*{Constraints and Scoring}
\begin{itemize}
\item $a \le 8$ with $a \neq b$.
\end{itemize}

Your solution will be tested on a set of test groups, each worth some points.

1 & 40 & $b \le 2$ \\
2 & 60 & No additional constraints \\)",
                              "spec");
  EXPECT_EQ(plain_text(spec.model), "a b\n\n1 <= a <= 9\n1 <= b <= 9\na <= 8\na != b\n");
  EXPECT_EQ(spec.remarks.subtasks.size(), 2U);
}

std::string interactive_page(const std::string& hacks) {
  return "time limit per test\n3 seconds\n\nThis is an interactive problem. Ann hides a row of lamps.\n\n"
         "## Input\n\nRead $t$, and then $n$ for each case. It is guaranteed that the sum of $n$ over all "
         "test "
         "cases does not exceed $500$.\n\n## Interaction\n\nPrint `? i` to ask about a lamp.\n\n**Hacks**\n\n"
         "To hack, use the following format:\n\n" +
         hacks + "\n\n## Sample Input 1\n\n```\n1\n2\nYES\n```\n";
}

TEST(Page, AHacksSectionGivesTheHiddenInput) {
  const std::string rest =
      "The first line of each test case must contain an integer $n$ ($2 \\le n \\le 50$). In the second "
      "line, print $n$ "
      "integers $p_1, \\ldots, p_n$ ($0 \\le p_i < n$), the permutation.";
  const std::string count = "The first line should contain an integer $t$ ";
  const Spec spec =
      read_spec(interactive_page(count + "($1 \\le t \\le 20$), the number of test cases. " + rest), "spec");
  EXPECT_EQ(plain_text(spec.model),
            "t\ncase_1\n...\ncase_t\n\ncase:\nn\np_1 ... p_n\n\n1 <= t <= 20\n2 <= n <= 50\n0 <= p_i < "
            "n\nsum(n) <= 500\np_i are distinct\n");
  EXPECT_TRUE(spec.remarks.is_interactive);
  EXPECT_TRUE(spec.remarks.samples.empty());
  EXPECT_EQ(spec.remarks.time_limit, "3s");
  EXPECT_THAT(refusal_of(interactive_page(count + ", the number of test cases. " + rest)),
              HasSubstr("does not say enough of t"));
}

TEST(Page, NamesWhatCannotBeTested) {
  std::string russian;
  for (int i = 0; i < 20; ++i) russian += "В первой строке дано число.\n";
  EXPECT_THAT(refusal_of(russian), HasSubstr("not in English"));
  EXPECT_THAT(refusal_of(page_of(size_line, "2", "This is an interactive problem.")),
              HasSubstr("interactive"));
  EXPECT_THAT(refusal_of(boost::replace_all_copy(copy_of("f"), "inputstandard input", "inputinput.txt")),
              HasSubstr("standard input"));
}

TEST(Page, HasEachConstraintOnALineOfItsOwn) {
  for (const std::string sign : {" ≤ ", " <= ", " \\le "})
    EXPECT_THAT(
        spec_of(boost::replace_all_copy(std::string("Input\nThe first line has an integer n.\nThe next line "
                                                    "has n integers x_1,x_2,…,x_n.\nOutput\n"
                                                    "Print the sum.\nConstraints\n1<n<9\n1<x_i<50\n"),
                                        "<", sign)),
        HasSubstr("1 <= n <= 9\n1 <= x_i <= 50\n"));
}

TEST(Page, IsReadAsATeacherWritesIt) {
  const std::string sample = "\nExample input:\n3\n4\nExample output:\n7\n";
  for (const std::string input :
       {"Input: The first line has a (1 <= a <= 9). The second has b (1 <= b <= 9).\nOutput: their sum.",
        "Input\nLine 1: an integer a (1 <= a <= 9).\nLine 2: an integer b (1 <= b <= 9).\nOutput\nTheir "
        "sum."}) {
    EXPECT_EQ(spec_of(input), "a\nb\n\n1 <= a <= 9\n1 <= b <= 9\n");
    EXPECT_EQ(read_spec(input + sample, "spec").remarks.samples.size(), 1U);
  }
}

TEST(Page, HasSignsWithoutQuotes) {
  EXPECT_THAT(
      spec_of(page_of("The first line has n (1 <= n <= 9). Then there are n lines of n characters. Each "
                      "character is . (floor), # (wall), or A (start).",
                      "2\nA.\n#.")),
      HasSubstr("in {`.`, `#`, `A`}"));
}

}  // namespace
}  // namespace mahjong::spec
