// Statements that give their format in sentences. All of them are our own.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <boost/algorithm/string/replace.hpp>

#include "pages.hpp"

namespace mahjong::spec {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Wording {
  std::string input;
  std::string sample;
  std::string spec;  // a part of it
  std::string story = {};
};

void expect_specs(const std::vector<Wording>& wordings) {
  for (const Wording& wording : wordings) {
    const std::string page = page_of(wording.input, wording.sample, wording.story);
    ASSERT_EQ(refusal_of(page), "") << wording.input;
    EXPECT_THAT(spec_of(page), HasSubstr(wording.spec));
    EXPECT_EQ(spec_of(spec_of(page)), spec_of(page));
  }
}

TEST(Prose, GivesTheLayoutAndTheConstraints) {
  const std::vector<Wording> wordings{
      {"The first line has the number of test cases $t$ ($1 \\le t \\le 10^4$). The description of the test "
       "cases "
       "follows. The only line of each test case holds $n$ and $k$ ($1 \\le k \\le n \\le 200\\,000$; $k$ is "
       "odd). "
       "It is guaranteed that the sum of $n$ over all test cases does not exceed $2 \\cdot 10^5$.",
       "1\n4 3",
       "t\ncase_1\n...\ncase_t\n\ncase:\nn k\n\n1 <= t <= 10000\n1 <= k <= n <= 2e5\nk % 2 = 1\nsum(n) <= "
       "2e5\n"},
      {size_line + "The next line has $n$ distinct integers, the $i$-th of them is $w_i$ ($|w_i| \\le 99$).",
       "2\n-1 1", "w_1 ... w_n\n\n2 <= n <= 50\n|w_i| <= 99\nw_i are distinct\n"},
      {size_line +
           "Then $n - 1$ lines follow. The $i$-th of them contains $x_i$, $y_i$ ($1 \\le x_i, y_i \\le n$).",
       "3\n1 2\n1 3", "(x_i, y_i) is a tree on n vertices"},
      {size_line +
           "Each of the next $n$ lines starts with an integer $k$ ($1 \\le k \\le 3$), followed by $k$ "
           "different integers $c_1, \\dots, c_k$ ($1 \\le c_j \\le 5$).",
       "2\n1 1\n2 1 2", "c_{i,j} are distinct for each i"},
      {size_line +
           "Next $n$ lines contain $n$ characters each: `.` means floor, and `#` means a wall. There is "
           "exactly one `#` in the grid.",
       "2\n.#\n..", "x_i is a string of length n"},
      {size_line + "Next $n$ lines contain $n$ characters each, `x` or `o`.", "2\nx o\no o",
       "x_{n,1} ... x_{n,n}"},
      {size_line +
           "Then $n$ queries follow. Each query has one of two types:\n- `1 l r` ($1 \\le l \\le r \\le n$) "
           "— flip a range;\n- `2 l` ($0 \\le l \\le 5$) — print a lamp.",
       "2\n1 1 2\n2 0",
       "query:\n1 l r\n2 l\n\n2 <= n <= 50\nif type = 1: 1 <= l <= r <= n\nif type = 2: 0 <= l <= 5"},
      {"The only line has a binary string of length $n$.\n## Constraints\n- $1 \\le n \\le 20$", "0110",
       "1 <= |s| <= 20"},
      {edge_lines +
           "Finally, there are $n$ lines. Each line has two integers $u$ and $v$ ($0 \\le u < v \\le 5$).",
       "2 1\n1 2\n0 1\n0 5", "0 <= u'_i < v'_i <= 5"},
      {size_line +
           "The next line contains $p_2, \\ldots, p_n$ ($1 \\le p_i \\le n$), the parent of each vertex.",
       "3\n3 1", "p_i are the parents in a tree"},
      {size_line + "The second line contains a string of the first $n$ lowercase letters, of length $n$.",
       "2\nab", "s_i < `a` + n"},
      {"The only line contains $a$, $b$ and $c$ ($1 \\le c \\le 9, 0 \\le a, b \\le 5, c > a + b$).", "1 1 3",
       "0 <= a <= 5\n0 <= b <= 5"},
      {"The only line contains two positive integers $a$ and $b$ ($0 \\le a \\le 5$, $b \\le 5$).", "1 1",
       "0 <= a <= 5\nb <= 5\n1 <= b"},
      {size_line + row_line, "2\n2 1", "a_i are distinct", "Ann shuffles a permutation $a$."},
      {edge_lines + "All endpoints are distinct.", "4 2\n1 2\n3 4", "u_i, v_i are distinct"},
      {edge_lines, "2 1\n1 2", "u_i != v_i", "No road connects a town to itself."},
      {edge_lines + "There are no multiple edges.", "2 1\n1 2", "{u_i, v_i} are distinct",
       "The graph is non-directed."},
      {edge_lines + "There are no multiple edges.", "2 1\n1 2", "(u_i, v_i) are distinct",
       "The graph is directed."},
  };
  expect_specs(wordings);
}

const std::string grid_lines = size_line + "Each of the next $n$ lines has $n$ characters `.` or `#`. ";
const std::string point_lines =
    size_line + "Each of the next $n$ lines has three integers $x$, $y$, $w$ ($0 \\le x, y, w \\le 99$). ";

TEST(Prose, SaysNeitherMoreNorLessThanAPhrase) {
  expect_specs({
      {"The only line has $n$ and $k$ ($2 \\le n, k \\le 9$; $n$ is not divisible by $k$).", "3 2",
       "n % k != 0"},
      {"The only line has $l$ and $r$ ($1 \\le l < r \\le 9$). It is guaranteed that $r - l$ is even.", "1 3",
       "(r - l) % 2 = 0"},
      {"The only line has $a$ and $b$ ($0 \\le a, b \\le 9$, at least one of $a$ and $b$ is not zero).",
       "0 3", "a != 0 or b != 0"},
      {size_line + "The next line has a string of $n$ lowercase letters from `a` to `e`.", "2\nab",
       "s_i in {`a`..`e`}"},
      {size_line + "The next line has a string that consists of $2n$ digits.", "2\n0123", "length 2 * n"},
      {size_line + row_line + "It is guaranteed that $a$ is not sorted.", "2\n2 1",
       "1 <= count(a_{i+1} < a_i)"},
      {size_line + "The next line has $n$ integers $x_i$, their absolute value doesn't exceed $9$.", "2\n1 2",
       "|x_i| <= 9"},
      {size_line + "The sum may not fit into 32-bit integer type.", "2", "2 <= n <= 50"},
      {size_line + "The next line has a string $s$ of length $n$ ($s_i \\in \\{0, 1\\}$), where $s_i$ is $1$ "
                   "if the lamp is lit.",
       "2\n01", "s_i in {0, 1}"},
      {"The first line has the number of test cases $t$ ($1 \\le t \\le 9$). Each test case has $n$ and $k$ "
       "($1 \\le n, k \\le 9$). The sum of $n$ and $k$ over all test cases do not exceed $20$ and $30$, "
       "respectively.",
       "1\n1 1", "sum(n) <= 20\nsum(k) <= 30"},
      {edge_lines + "All $m$ unordered pairs are distinct.", "2 1\n1 2", "{u_i, v_i} are distinct"},
      {size_line + "The next line has a string $s$ of length $n$.", "2\nAB", "s_i < `A` + 5",
       "Each element is one of the $5$ first Latin letters (in upper case)."},
      {size_line + row_line + "The sum of all $a_i$ is even.", "2\n1 1", "sum(a_i) % 2 = 0"},
      {"The only line has a positive integer $x$. The number of digits in $x$ is at most $500$.", "10",
       "x_i in {0..9}\nx_1 != 0"},
      {"The only line has a string $s$ ($1 \\le |s| \\le 9$). Each character has an ASCII code from $97$ to "
       "$122$.",
       "az", "s_i in {`a`..`z`}"},
      {grid_lines + "`.` is a free cell, and `#` is a wall. There is at least one wall.", "2\n.#\n..",
       "1 <= count(x_{i,j} = `#`)"},
      {grid_lines + "`.` is a free cell, and `#` is a wall. Cells $(1, 1)$ and $(n, n)$ are free.",
       "2\n.#\n..", "x_{1,1} = `.`\nx_{n,n} = `.`"},
      {point_lines + "No two lamps stand at the same point.", "2\n1 2 3\n4 5 6", "\n(x_i, y_i) are distinct"},
      {"The only line has the integers $1 \\le N \\le 50$ and $0 \\le K \\le 9$.", "1 0", "N K\n"},
      {size_line + "Each of the next $n$ lines has $l_1$, $l_2$ and $d$ ($1 \\le d \\le n$, $1 \\le l_1, l_2 "
                   "\\le n - d + 1$).",
       "2\n1 1 2\n2 1 1", "l_{2,i} <= n - d_i + 1"},
  });
}

TEST(Prose, ReadsOtherWordsForTheSameClaim) {
  const std::string matrix =
      size_line + "Each of the next $n$ lines has $n$ integers $a_{i,j}$ ($0 \\le a_{i,j} \\le 9$)";
  expect_specs({
      {edge_lines, "2 1\n1 2", "u_i != v_i", "The graph can have bridges, but can not contain loops."},
      {edge_lines + "No pair $(u, v)$ will repeat.", "2 1\n1 2", "{u_i, v_i} are distinct"},
      {edge_lines + "For each pair of towns there is a path connecting them.", "2 1\n1 2", "connected graph"},
      {size_line + "It is guaranteed that $n$ can be represented as $2^k$ for some integer $k$.", "2",
       "n is a power of 2"},
      {"On the first line, the number $n$ of lamps $1 \\le n \\le 9$.", "2", "1 <= n <= 9"},
      {"The first line represents the number of lamps $n$ with $1 \\le n \\le 9$ that Ann owns.", "2",
       "1 <= n <= 9"},
      {size_line + "Lamp height $h$ ($1 \\le h \\le 9$).", "2\n3", "n\nh\n"},
      {size_line + "Then follow $n$ lines, one for each lamp. Each line has a word of lowercase letters with "
                   "a maximum length of $5$.",
       "2\nab\nc", "|s_i| <= 5"},
      {size_line + "Next, there are $n$ lines where each line contains $x$ and $y$ ($0 \\le x, y \\le 9$), a "
                   "point. There will be no duplicate points.",
       "2\n1 2\n1 3", "(x_i, y_i) are distinct"},
      {"The only line has $n$, the number of lamps, and $k$, the number of days ($1 \\le k \\le n \\le 9$).",
       "2 1", "n k\n"},
      {matrix + ". The matrix is symmetric.", "2\n1 2\n2 1", "a_{i,j} = a_{j,i}"},
      {matrix + ", the pay of the common boss of two clerks.", "2\n1 2\n2 1", "0 <= a_{i,j} <= 9"},
      {size_line + "The next line has a serial code consisting of $n$ digits.", "2\n07",
       "s is a string of length n"},
      {size_line + "Each of the next $n$ lines has a string $s$ ($1 \\le |s| \\le 9$, $s_i \\in \\{0, "
                   "1\\}$). Lengths of strings are equal.",
       "2\n01\n11", "s_{i,j} in {0, 1}\n|s_i| = |s_{i+1}|"},
  });
}

// The samples meet each of these constraints by chance. A wrong solution could rest on it.
TEST(Prose, TakesNoConstraintThatIsOnlyMentioned) {
  const std::string queries =
      size_line + row_line + "Each of the next $n$ lines has $l$ and $r$ ($1 \\le l \\le r \\le n$).";
  const std::string portals = size_line +
                              "Then $n$ lines follow. The $i$-th line describes the $i$-th portal with two "
                              "integers $u$ and $v$ ($1 \\le u, v \\le n$). There are no two same portals.";
  for (const Wording& wording : std::vector<Wording>{
           {edge_lines, "2 1\n1 2", "connected",
            "There are towns, some pairs of which are connected by roads."},
           {edge_lines, "2 1\n1 2", "connected", "Check if you can travel from any town to any other town."},
           {"The only line has $m$ ($1 \\le m \\le 9$), showing how many prime numbers there are.", "2",
            "prime"},
           {queries, "2\n2 1\n1 2\n2 2", "l_i are distinct", "Ann has a permutation."},
           {portals, "2\n1 2\n2 1", "u_i are distinct"}})
    EXPECT_THAT(spec_of(page_of(wording.input, wording.sample, wording.story)), Not(HasSubstr(wording.spec)));
}

TEST(Prose, NamesTheSentenceThatSaysTooLittle) {
  EXPECT_THAT(refusal_of(page_of("The only line has a real number $p$ ($0 \\le p \\le 1$).", "0.5")),
              HasSubstr("how many decimal places p has"));
  EXPECT_THAT(refusal_of(page_of("Each line has an integer $a$ ($1 \\le a \\le 9$).", "1\n2")),
              HasSubstr("nothing before it counts"));
}

TEST(Prose, ForgivesLightWordsSlipsAndBrackets) {
  const std::string spec = "n\n\n2 <= n <= 50\n";
  expect_specs({
      {"First of line, at first, contains an integer $n$ ($2 \\le n \\le 50$).", "2", spec},
      {"The first line contans an integer $n$ ($2 \\le n \\le 50$).", "2", spec},
      {"The first line contains an integer $n$ ($2 \\le n \\le 50$)) - the size.", "2", spec},
      {"The first line contains an integer $n$ ($2 \\le n \\le 50$. Lamps may be dark.", "2", spec},
  });
}

// The likeliest reading of each does not fit its sample.
const std::vector<Wording> repaired{
    {size_line + "The second line has an integer $k$ ($1 \\le k \\le n$). Then follow $k$ integers $c_1, "
                 "\\ldots, c_k$ "
                 "($1 \\le c_i \\le 9$).",
     "3\n2 5 6", "n\nk c_1 ... c_k\n"},
    {size_line + "The next $n$ lines contain the array $a$. The $i$-th line has $a_i$ ($1 \\le a_i \\le 9$).",
     "2\n5\n6", "n\na_1\n...\na_n\n\n"},
    {size_line +
         "The next $2n$ lines describe the lamps. The first line of each lamp has $a$ ($1 \\le a \\le 9$). "
         "The second line of each lamp has $b$ ($1 \\le b \\le 9$).",
     "2\n1\n2\n3\n4", "case_n\n\ncase:\na\nb\n"},
    {"The only line has a string $s$ ($1 \\le |s| \\le 9$).", "LR", "s_i in {`L`, `R`}",
     "Ann steps `L` or `R`."}};

TEST(Prose, RepairsAReadingOnlyIfSamplesVouchForIt) {
  expect_specs(repaired);
  EXPECT_NE(refusal_of(repaired.back().story + "\n## Input\n" + repaired.back().input), "");
}

TEST(Prose, RefusesWhatItCouldOnlyGuessOfRows) {
  for (const std::string& page :
       {page_of(size_line + "The next two lines describe the grid. Each line is a permutation of the numbers "
                            "$1, ..., n$ and "
                            "the numbers in each column and row will be pairwise distinct.",
                "2\n1 2\n2 1"),
        page_of(point_lines + "All products are distinct.", "2\n1 2 3\n4 5 6"),
        page_of(grid_lines + "`.` and `#` are a wall and a floor, respectively. There is at least one wall.",
                "2\n.#\n.."),
        page_of(edge_lines + "One can get from any town to any other.", "2 2\n1 2\n2 1",
                "The roads are one-way.")})
    EXPECT_THAT(drafted(page), HasSubstr("???")) << page;
}

TEST(Prose, RefusesEachSentenceThatMayConstrainTheInput) {
  const std::string row = size_line + row_line.substr(0, row_line.size() - 2);
  for (const std::string tail : {". It is guaranteed that an answer exists.",
                                 ". No lamp is brighter than its neighbours.",
                                 " — the ages, whose product is at most $10^9$.",
                                 ", and the first is always the largest.",
                                 ". It is guaranteed that $a$ is a permutation of $b$.",
                                 " — the sides of a convex polygon.",
                                 ". $n$ is a square.",
                                 ". It is guaranteed that $\\sum i = 1 n \\le 9$.",
                                 ". The product is at most $10^9$.",
                                 ". The product fits into a $32$-bit integer type.",
                                 ". The array $a$ contains at least one `2`.",
                                 ". It can be shown that Ann wins, and it is guaranteed that Bob loses.",
                                 ". All $n + 1$ numbers are distinct.",
                                 " and $a_0$ ($0 \\le a_0 \\le 9$). All ages are distinct.",
                                 " — the ages, sorted by birthday.",
                                 " (chosen at random).",
                                 " ($n$ is a perfect square).",
                                 ", which is a zigzag.",
                                 " that sum to $n$.",
                                 ", forming an arithmetic progression.",
                                 ". Every team contains at least one lamp.",
                                 ". It is guaranteed that the data corresponds to some game.",
                                 ". No two lamps coincide, intersect or nest, but they can touch."})
    EXPECT_THAT(drafted(page_of(row + tail, "2\n1 2")), HasSubstr("???")) << tail;
  for (const char* const story : {"You may assume that Ann can win.", "All ages are different.",
                                  "It is given that Ann can win.", "The initial row meets this rule."})
    EXPECT_THAT(refusal_of(page_of(row, "2\n1 2", story)), HasSubstr(story));
}

TEST(Prose, TakesNoLetterFromAConditionThatNamesNone) {
  const std::string input = size_line + "The second line contains $n$ integers $a_1, \\ldots, a_n$. " +
                            "If $a_i < 0$, the lamp is broken.";
  EXPECT_THAT(refusal_of(page_of(input, "2\n1 2")), HasSubstr("a_i has no"));
}

TEST(Prose, RefusesAPromiseAtTheEndOfAVeryLongSentence) {
  std::string story = "Ann walks";
  for (int step = 0; step < 150; ++step) story += " and walks";
  EXPECT_EQ(refusal_of(page_of(size_line, "2", story + '.')), "");
  EXPECT_THAT(refusal_of(page_of(size_line, "2", story + ", and it is guaranteed that she wins.")),
              HasSubstr("too long"));
}

TEST(Prose, DropsAHintThatASampleRefutes) {
  EXPECT_THAT(
      spec_of(page_of(size_line + row_line, "2\n1 1", "All lamps are different. Ann likes a permutation.")),
      Not(HasSubstr("distinct")));
}

TEST(Prose, TakesNoMoreFromAStoryThanItSays) {
  const std::string spec = spec_of(page_of(edge_lines, "2 1\n1 2", "Ann has a connected graph."));
  EXPECT_THAT(spec, HasSubstr("connected graph"));
  EXPECT_THAT(spec, Not(HasSubstr("distinct")));
}

TEST(Prose, ListsEachSentenceWithItsFate) {
  const Spec spec = read_spec(page_of(size_line + row_line + "Some ages may coincide.", "2\n1 1"), "spec");
  ASSERT_EQ(spec.sentences.size(), 3U);
  EXPECT_EQ(spec.sentences[1].fate, Sentence::Fate::used);
  EXPECT_EQ(spec.sentences[2].fate, Sentence::Fate::harmless);
}

TEST(Prose, LeavesASentenceToAValidatorButNotAMark) {
  const std::string page = page_of(size_line + "It is guaranteed that Ann wins.", "2");
  EXPECT_THAT(read_spec(page, "spec", {.has_validator = true}).remarks.left_to_validator,
              testing::ElementsAre(HasSubstr("Ann wins")));
  EXPECT_THAT(refusal_of(drafted(page), {.has_validator = true}), HasSubstr("draft's mark"));
}

TEST(Draft, WorksOnceItsMarkIsMended) {
  std::string page = page_of(size_line + row_line + "No two lamps are equally bright.", "2\n2 1",
                             "Time limit: 3 s\n\nMemory limit: 64 MB");
  boost::replace_all(page, "the answer.", "any path. Its absolute error must be at most $10^{-6}$.");
  EXPECT_THAT(refusal_of(page), HasSubstr("The nearest form is: a_i are distinct"));
  const std::string mended =
      boost::replace_all_copy(drafted(page), "??? No two lamps are equally bright.", "a_i are distinct");
  const Spec spec = read_spec(mended, "draft");
  EXPECT_EQ(plain_text(spec.model), "n\na_1 ... a_n\n\n2 <= n <= 50\n1 <= a_i <= n\na_i are distinct\n");
  ASSERT_EQ(spec.remarks.samples.size(), 1U);
  EXPECT_EQ(spec.remarks.samples[0].answer, "7\n");
  EXPECT_EQ(spec.remarks.tolerance, (Tolerance{1e-6}));
  EXPECT_EQ(spec.remarks.time_limit + ' ' + spec.remarks.memory_limit, "3s 64M");
  EXPECT_NE(spec.remarks.several_answers, "");
  EXPECT_THAT(refusal_of(boost::replace_all_copy(mended, "2 1\n", "1 1\n")), HasSubstr("its own sample 1"));
}

TEST(Draft, KeepsTheLayoutThatARefusedSentenceStartsWith) {
  const std::string row = row_line.substr(0, row_line.size() - 2) + ", exactly half of them lucky.";
  const std::string page = page_of(size_line + row, "2\n2 1");
  EXPECT_THAT(refusal_of(page), HasSubstr("not understood at \"exactly half"));
  EXPECT_THAT(drafted(page), testing::StartsWith("n\na_1 ... a_n\n\n2 <= n <= 50\n1 <= a_i <= n\n\n???"));
}

TEST(Draft, MarksTheConstraintThatASampleBreaks) {
  const std::string draft = drafted(page_of(size_line + row_line, "2\n0 1"));
  EXPECT_THAT(draft, HasSubstr("\n??? 1 <= a_i <= n\n"));
  EXPECT_EQ(refusal_of(boost::replace_all_copy(draft, "??? 1 <=", "0 <=")), "");
}

TEST(Draft, TakesFromTheSamplesWhatUndescribedLinesHold) {
  const std::string page = size_line + "The next $n$ lines describe the lamps.";
  EXPECT_THAT(drafted(page_of(page, "2\n1 2 3\n4 5 6")), HasSubstr("n\nx_1 y_1 z_1\n...\nx_n y_n z_n\n"));
  EXPECT_THAT(drafted(page_of(page, "2\non\noff")), HasSubstr("s_i is a string\n"));
  EXPECT_THAT(refusal_of(page_of(page, "2\n1\n2")), HasSubstr("what these lines hold"));
}

TEST(Prose, TakesNamesThatAnEquationDefines) {
  expect_specs({
      {"The only line has a string $s$ of lowercase letters. Let $n$ be the length of $s$. It is guaranteed "
       "that "
       "$2 \\le n \\le 9$.",
       "ab", "2 <= |s| <= 9"},
      {"The first line has an integer $k$ ($1 \\le k \\le 4$, $n = 2^k$). " + row_line, "1\n2 1",
       "a_1 ... a_{2^k}"},
  });
}

TEST(Prose, KeepsAListInTheRowThatCountsIt) {
  const std::string rows =
      size_line +
      "Each of the next $n$ lines starts with an integer $k_i$ ($1 \\le k_i \\le 3$), the number of lamps. "
      "Then $k_i$ "
      "integers $c_{i,1}, \\dots, c_{i,k_i}$ ($1 \\le c_{i,j} \\le 9$) follow, the lamps. ";
  expect_specs(
      {{rows, "2\n1 5\n2 6 5", "k_n c_{n,1} ... c_{n,k_n}"},
       {rows + "All lamps in one line are distinct.", "2\n1 5\n2 6 5", "c_{i,j} are distinct for each i"}});
  EXPECT_THAT(refusal_of("n\nk_1 ... k_n\na_1 ... a_{k_i}\n1 <= n, k_i, a_i <= 3\n|a| < 3\n"),
              HasSubstr("a length belongs to one row"));
}

TEST(Prose, BoundsBothValuesThatDifferWithinAChain) {
  expect_specs({{size_line + "The next line has $u$ and $v$ ($1 \\le u \\neq v \\le n$).", "2\n2 1",
                 "1 <= u <= n\n1 <= v <= n\nu != v\n"}});
}

TEST(Prose, KeepsWhatWordsAfterAVariableSay) {
  const std::string row = size_line + row_line.substr(0, row_line.size() - 2);
  const std::string two = "The only line has two integers $a$ and $b$ ($0 \\le a, b \\le 9$)";
  const std::string rows =
      row + ". The third line has $n$ integers $b_1, \\ldots, b_n$ ($1 \\le b_i \\le 9$). ";
  const std::string four =
      "The only line has $x_1$, $y_1$, $x_2$, $y_2$ ($0 \\le x_1, y_1, x_2, y_2 \\le 9$), the lower left and "
      "upper right corners.";
  expect_specs({
      {row + ". It is guaranteed that the array is sorted.", "2\n1 2", "a_i <= a_{i+1}"},
      {row + ", from smallest to largest.", "2\n1 2", "a_i <= a_{i+1}"},
      {row + ", without repetitions.", "2\n1 2", "a_i are distinct"},
      {row + ", not all equal.", "2\n1 2", "1 <= count(a_i != a_{i+1})"},
      {rows + "Both arrays are strictly increasing.", "2\n1 2\n1 2", "a_i < a_{i+1}\nb_i < b_{i+1}"},
      {rows + "The elements of each array are distinct.", "2\n1 2\n1 2",
       "a_i are distinct\nb_i are distinct"},
      {rows + "All the numbers are distinct.", "2\n1 2\n3 4", "a_i, b_i are distinct"},
      {two + ", not both zero.", "0 1", "a != 0 or b != 0"},
      {two + ", in non-decreasing order.", "0 1", "a <= b"},
      {two + ", the smaller and the larger price.", "0 1", "a <= b"},
      {two + ", which are coprime.", "2 3", "gcd(a, b) = 1"},
      {four, "0 1 2 3", "x_1 <= x_2\ny_1 <= y_2"},
      {"The only line has an integer $n$ between $1$ and $9$, exclusive.", "2", "1 < n < 9"},
      {"The only line has $d$ and $x$ ($1 \\le d \\le 2$, $0 \\le x \\le 9$; $x \\le 5$ for $d = 1$).", "2 9",
       "if d = 1: x <= 5"},
      {size_line +
           "For each lamp, the first line has an even integer $k$ ($2 \\le k \\le 9$). The second has "
           "$k$ integers $w_j$ ($1 \\le w_j \\le 9$).",
       "2\n2\n1 1\n2\n1 1", "k % 2 = 0"},
  });
  for (const std::string words :
       {"a perfect square", "a power of three", "the numerator of a proper fraction"})
    EXPECT_NE(
        refusal_of(page_of("The only line has an integer $n$ ($1 \\le n \\le 9$), " + words + '.', "9")), "");
}

TEST(Prose, ReadsRowsInOtherWords) {
  expect_specs({
      {size_line +
           "Then the lists follow, two lines each. The first has $m$ ($1 \\le m \\le 9$), and the second has "
           "$m$ integers $a_j$ ($1 \\le a_j \\le 9$).",
       "2\n1\n5\n1\n5", "case_n\n"},
      {size_line + "The $i$-th of the next $n$ lines has $i$ integers $a_{i,j}$ ($0 \\le a_{i,j} \\le 9$).",
       "2\n1\n2 3", "a_{i,1} ... a_{i,i} for i from 1 to n"},
      {size_line +
           "Then $n - 1$ lines follow, with $p_i$ and $w_i$ ($1 \\le p_i \\le i$, $0 \\le w_i \\le 99$).",
       "2\n1 70", "0 <= w_i <= 99", "Ann has a tree."},
      {size_line + "Line two contains the array itself: $n$ integers $a_i$ ($|a_i| \\le 9$).", "2\n1 2",
       "a_1 ... a_n"},
      {size_line + "The next line has a string $s$ of length $n$, where $1$ means on and $0$ means off.",
       "2\n00", "s_i in {1, 0}"},
      {"The only line has a word $s$ of $1$ to $5$ lowercase letters.", "ab", "1 <= |s| <= 5"},
  });
}

TEST(Prose, ListsAStorysSentenceThatMayPromiseSomething) {
  const Spec spec = read_spec(page_of(size_line + row_line, "2\n1 2",
                                      "Ann has $n$ lamps. A lamp is never lit twice. Find who always wins."),
                              "spec");
  EXPECT_THAT(spec.remarks.unread, testing::ElementsAre("A lamp is never lit twice."));
}

TEST(Prose, TakesOrAsksAboutAnAssertionInAnySection) {
  const std::string input = size_line + row_line;
  for (const std::string said : {"All $a_i$ are distinct.", "In all tests $n$ is odd.", "Of course, $n > 2$.",
                                 "The sum of the numbers is even.", "The sum of all $a_i$ is at most $20$.",
                                 "We promise that the numbers are distinct."}) {
    const std::string plain = page_of(input, "3\n1 2 3");
    for (const std::string& page :
         {page_of(input, "3\n1 2 3", said), std::string(plain).append("\n## Note\n").append(said),
          boost::replace_first_copy(plain, "Print the answer.", "Print the answer. " + said)})
      EXPECT_TRUE(!refusal_of(page).empty() || spec_of(page) != spec_of(plain)) << page;
  }
  for (const char* const story : {"Ann has $n$ lamps ($n$ is divisible by $3$).",
                                  "All ages are powers of two.", "Nobody has the same age."})
    EXPECT_THAT(refusal_of(page_of(input, "3\n1 2 3", story)), HasSubstr(story));
  for (const char* const story :
       {"You are given a binary tree.", "You are given a strongly connected graph."})
    EXPECT_THAT(refusal_of(page_of(edge_lines, "2 2\n1 2\n2 1", story)), HasSubstr(story));
  EXPECT_NE(refusal_of(page_of(size_line + "The next line has $n$ integers $p_i$ ($0 \\le p_i \\le n$): the "
                                           "lamp's number, or $0$ if it is lost.",
                               "2\n0 0", "All the lamps' numbers are distinct.")),
            "");
}

TEST(Prose, ReadsOtherWordsForHowOutputsAreJudged) {
  const auto remarks_on = [](const std::string& words) {
    return read_spec(boost::replace_first_copy(page_of(size_line, "2"), "Print the answer.", words), "spec")
        .remarks;
  };
  for (const char* const words :
       {"Print YES (case insensitive).", "Print each letter in any register.", "The checker ignores case.",
        "Print it in any (upper or lower) case.", "Use whatever case you like."})
    EXPECT_TRUE(remarks_on(words).ignores_case) << words;
  EXPECT_EQ(remarks_on("Print the mean (±0.001).").tolerance.absolute, 0.001);
  EXPECT_NE(remarks_on("Print $n$ integers — any rearrangement that wins.").several_answers, "");
  EXPECT_EQ(remarks_on("If any of them is dark, print 0.").several_answers, "");
}

}  // namespace
}  // namespace mahjong::spec
