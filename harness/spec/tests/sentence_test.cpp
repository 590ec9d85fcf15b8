// No sentence of a statement is dropped: each is used, known to be harmless, or refused.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <random>
#include <set>

#include "mahjong/support/stop.hpp"
#include "specs.hpp"

namespace mahjong::spec {
namespace {

using Values = std::vector<Int>;

const std::string lamps = R"({header}
## Problem Statement

Takahashi has some lamps. {story}

Find the number of lit lamps.

## Constraints

- $2 \leq N \leq 6$
- $1 \leq K \leq 6$
- $0 \leq A_i \leq 6${glued to a bound}
{constraints}

{subtasks}

## Input

{before the format} The input is given in the following format{glued to the format}:

```
N K
A_1 ... A_N
```

{after the format}

## Output

Print the answer. {output}

## Notes

{notes}
)";

std::string lamps_with(const std::string& place, const std::string& words) {
  std::string text = lamps;
  text.replace(text.find('{' + place + '}'), place.size() + 2, words);
  for (const char* const other : {"header", "story", "glued to a bound", "constraints", "subtasks", "output",
                                  "notes", "before the format", "glued to the format", "after the format"}) {
    const std::string mark = fmt::format("{{{}}}", other);
    if (const std::size_t at = text.find(mark); at != std::string::npos) text.erase(at, mark.size());
  }
  return text;
}

struct Property {
  std::function<bool(Int n, Int k, const Values& a)> holds;
  std::string broken_by;
  std::vector<std::string> wordings;
};

const std::vector<Property> properties{
    {[](Int n, Int, const Values&) { return n % 2 == 0; },
     "3 1\n1 2 3\n",
     {"$N$ is even", "$N$ is always even", "$N$ is a multiple of $2$", "the integer $N$ is not odd",
      "$N$ will be even", "$N$ can only be even", "$N$ is guaranteed to be even",
      "you are given an even integer $N$", "an even number $N$ is given", "Takahashi has an even number $N$",
      "the judge's inputs have $N$ even"}},
    {[](Int n, Int k, const Values&) { return k <= n; },
     "2 3\n1 2\n",
     {"$K \\leq N$", "$N \\geq K$ holds", "$K$ does not exceed $N$", "$K$ never exceeds $N$",
      "$K$ is at most $N$", "you are given integers $N$ and $K$ with $K \\le N$",
      "you are given an integer $K$ between $1$ and $N$"}},
    {[](Int, Int, const Values& a) { return std::set(a.begin(), a.end()).size() == a.size(); },
     "2 1\n1 1\n",
     {"all $A_i$ are distinct", "the $A_i$ in the following line are distinct",
      "no two elements of $A$ are equal", "no value appears twice", "there are no duplicates",
      "the following numbers are pairwise different", "you are given $N$ distinct integers",
      "you are given a set of $N$ integers", "nobody has the same number", "each value appears exactly once",
      "the numbers always differ"}},
    {[](Int, Int, const Values& a) { return std::ranges::is_sorted(a); },
     "2 1\n2 1\n",
     {"$A_1 \\le A_2 \\le \\dots \\le A_N$", "$A$ is sorted", "the sequence is non-decreasing",
      "the numbers follow in ascending order", "you are given a sorted array $A$",
      "you are given a monotone sequence $A$"}},
    {[](Int n, Int, const Values& a) { return std::ranges::max(a) < n; },
     "2 1\n1 2\n",
     {"each $A_i$ is below $N$", "$A_i < N$", "every element of $A$ is less than $N$",
      "for all $i$, $A_i < N$", "you are given a sequence $A$ of integers between $0$ and $N-1$"}},
    {[](Int, Int, const Values& a) { return std::ranges::min(a) > 0; },
     "2 1\n0 1\n",
     {"$A_i$ is positive", "no $A_i$ is zero", "only positive numbers are used",
      "you are given $N$ positive integers",
      "you are given a sequence $A = (A_1, \\dots, A_N)$ of positive integers"}}};

TEST(Sentences, NoInputBreaksOneWhereverItStands) {
  const std::vector<std::string> leads{"",
                                       "",
                                       "",
                                       "Here, ",
                                       "Note that ",
                                       "It is guaranteed that ",
                                       "You may assume that ",
                                       "In other words, ",
                                       "In all tests, ",
                                       "As shown below, "};
  // Each place has the text around the sentence.
  const std::vector<std::tuple<std::string, std::string, std::string>> places{
      {"story", "", "."},
      {"story", "The lamps are red, and ", "."},
      {"story", "It can be shown that the answer is finite. ", "."},
      {"constraints", "- ", "."},
      {"constraints", "\n", ""},
      {"constraints", "- All values are integers. ", "."},
      {"glued to a bound", " (that is, ", ")"},
      {"glued to a bound", " (", ")"},
      {"before the format", "", "."},
      {"glued to the format", ", where ", ""},
      {"after the format", "", "."},
      {"after the format", "Input is given from Standard Input, and ", "."},
      {"subtasks", "## Subtasks\n\n1. (30 points) $N \\le 2$\n\nIn every subtask, ", "."},
      {"output", "", "."},
      {"story", "", "; find the brightest."},
      {"output", "Print the count, noting that ", "."},
      {"notes", "", "."},
      {"notes", "- ", "."}};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): every run is the same
  int taken = 0;
  for (const Property& property : properties) {
    for (const std::string& wording : property.wordings) {
      for (const auto& [place, before, after] : places) {
        std::string sentence =
            (before.ends_with(", ") || before.ends_with("and ") || before.ends_with("where ") ||
                     before.ends_with("that ") || before.ends_with('(')
                 ? ""
                 : leads[random() % leads.size()]) +
            wording;
        if (before.empty() || before == "- " || before.ends_with(". "))
          sentence[0] = static_cast<char>(std::toupper(sentence[0]));
        const std::string text = lamps_with(place, fmt::format("{}{}{}", before, sentence, after));
        SCOPED_TRACE(fmt::format("{}: {}{}", place, before, sentence));
        if (const std::string refusal = refusal_of(text); !refusal.empty()) {
          EXPECT_THAT(refusal, testing::ContainsRegex("^spec:[0-9]+: "));
          continue;
        }
        ++taken;
        const Model model = model_of(text);
        EXPECT_NE(refusal_of(model, property.broken_by), "");
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
          const Input input = generate(model, {seed, 6});
          EXPECT_TRUE(property.holds(input.columns[0][0], input.columns[1][0], input.columns[2]));
        }
      }
    }
  }
  EXPECT_GT(taken, 50);  // a reader that refused everything would pass the rest
}

TEST(Sentences, EachHasAPlaceAndAFate) {
  std::string text = lamps_with("after the format", "Here, $K$ is odd. The lamps below are lovely.");
  text.replace(text.find("- $1 \\leq K"), 0, "- All values are integers.\n");
  std::vector<std::string> listed;
  for (const Sentence& sentence : read_spec(text, "spec", {.has_validator = true}).sentences) {
    const std::array fates{"used", "harmless", "refused"};
    listed.push_back(fmt::format("{} {}: {}", sentence.line,
                                 fates.at(static_cast<std::size_t>(sentence.fate)), sentence.text));
  }
  EXPECT_THAT(listed, testing::IsSupersetOf(
                          {"10 used: 2 <= N <= 6", "11 harmless: All values are integers.",
                           "20 harmless: The input is given in the following format:", "23 used: N K",
                           "27 used: Here, K is odd.", "27 refused: The lamps below are lovely."}));
  EXPECT_THAT(refusal_of(text), testing::StartsWith("spec:27: The lamps below are lovely."));
}

TEST(Sentences, WhatIsGivenIsAskedAboutWhateverTheNoun) {
  const auto with = [](const std::string& story) {
    return story +
           "\nConstraints\n2 <= N <= 5\n0 <= M <= 5\n1 <= u_i, v_i <= N\nInput\nN M\nu_1 v_1\n...\nu_M v_M";
  };
  for (const std::string story :
       {"You are given a forest with N vertices and M edges.", "You are given a DAG.",
        "Given is a convex polygon.", "You are given a zigzag.", "Given a matching, find its size.",
        "There is a tournament with N vertices.", "You are given a graph with N vertices that has no cycle.",
        "The graph has no cycle."})
    EXPECT_THAT(refusal_of(with(story)), testing::StartsWith("spec:1: " + story));
  EXPECT_THAT(refusal_of(with("You are given a connected graph.")), testing::HasSubstr("add it to them"));
  EXPECT_EQ(refusal_of(with("You are given a connected graph.\nConstraints\nThe graph is connected.")), "");
  EXPECT_EQ(
      refusal_of(with("You are given an undirected graph with N vertices numbered 1 to N and M edges.")), "");
}

TEST(Sentences, WhatIsSaidTwiceOrOfOtherThingsChangesNothing) {
  const std::string plain = plain_text(model_of(lamps_with("story", "")));
  for (const char* const story :
       {"You are given a positive integer $K$ and a sequence $A=(A_1,\\dots,A_N)$ of non-negative integers.",
        "Decide whether all of the following hold.\n\n- $N$ is even.\n- $A_i$ are distinct.",
        "$A_i$ is the height of lamp $i$.", "Print `Yes` if $N$ is even.",
        "We assume that both players play optimally."})
    EXPECT_EQ(plain_text(model_of(lamps_with("story", story))), plain) << story;
  for (const char* const subtasks :
       {"### Subtask 1 (30 points)\n\n- $N \\leq 3$\n\n### Subtask 2 (70 points)",
        "**Subtask 1**\n\nIt is guaranteed that $N = 2$.",
        "## Subtasks\n\n1. (20 points) N <= 3\n2. (80 points) No additional constraints.",
        "## Partial Score\n\n- 30 points are given for the tests with $N \\le 3$."})
    EXPECT_EQ(plain_text(model_of(lamps_with("subtasks", subtasks))), plain) << subtasks;
  EXPECT_THAT(refusal_of(lamps_with("subtasks", "### Easy version\n\n- $N \\le 3$")),
              testing::StartsWith("spec:15: ### Easy"));
  EXPECT_THAT(refusal_of(lamps_with("notes", "In subtask 1, it is guaranteed that $N \\le 3$.")),
              testing::StartsWith("spec:34: In"));
}

TEST(Sentences, AHashMayBeACharacter) {
  for (const std::string letters :
       {"., #", "# and .", "# or .  # a wall", "\".#\"", "'.#'", "\".\", \"#\""}) {
    const Model model = model_of("S\n|S| <= 3  # short\nS consists of " + letters);
    EXPECT_EQ(refusal_of(model, ".#\n"), "") << letters;
    EXPECT_NE(refusal_of(model, "\"\n"), "") << letters;
  }
  EXPECT_THAT(refusal_of(lamps_with("constraints", "# appears at most once.")),
              testing::StartsWith("spec:13: "));
}

TEST(Sentences, AnEmptyStringAndAnIdleCountAreAskedAbout) {
  EXPECT_THAT(refusal_of("K S\nS consists of digits\n0 <= K, |S| <= 5"), testing::HasSubstr("allow |S| = 0"));
  const std::string bounds = "x k\n1 <= t, x, k <= 9";
  EXPECT_THAT(refusal_of("t\n" + bounds), testing::HasSubstr("Does it count cases?"));
  EXPECT_EQ(refusal_of("t\ncase_1\n...\ncase_{t}\ncase:\n" + bounds), "");
  EXPECT_EQ(refusal_of("t " + bounds), "");
  const std::string start = "Solve Z test cases.\nConstraints\n1 <= Z, x <= 9\nInput\nZ\n";
  EXPECT_THAT(refusal_of(start + "x"), testing::HasSubstr("Does it count cases?"));
  EXPECT_EQ(refusal_of(start + "case_1\n...\ncase_{Z}\ncase:\nx"), "");
}

TEST(Remarks, SeveralAnswersAreSeenInManyWordings) {
  for (const char* const place : {"story", "output", "notes"}) {
    const auto is_seen = [&](const char* words) {
      return !read_spec(lamps_with(place, words), "spec").remarks.several_answers.empty();
    };
    for (const char* const words :
         {"If there are multiple solutions, any will be accepted.", "Any valid pair will do.",
          "Print whichever you like.", "There may be more than one correct answer.",
          "The answer is not necessarily unique.", "Break ties arbitrarily.",
          "In case of a tie, print either one.", "It does not matter which one you print.",
          "Find any such pair.", "You may output the numbers in any order.",
          "All valid answers are accepted.", "This problem uses a special judge."})
      EXPECT_TRUE(is_seen(words)) << place << ": " << words;
    for (const char* const words :
         {"If there are multiple answers, print the smallest.", "Print `Yes` if any lamp is lit."})
      EXPECT_FALSE(is_seen(words)) << place << ": " << words;
  }
}

TEST(Remarks, TheOutputSectionNeedsOnlyAHintOfSeveralAnswers) {
  for (const char* const words :
       {"If several lamps qualify, each is accepted.", "Your list may differ from the sample output.",
        "There can be many valid lists; print one."})
    EXPECT_NE(read_spec(lamps_with("output", words), "spec").remarks.several_answers, "") << words;
}

TEST(Remarks, ALimitIsTakenOrRefused) {
  for (const auto& [header, limits] : std::map<std::string, std::string>{
           {"Time Limit: 5000 ms / Memory Limit: 1048576 KB", "5000ms 1048576K"},
           {"time limit per test2 secondsmemory limit per test256 megabytes", "2s 256m"},
           {"time limit per test\n3 seconds\nmemory limit per test\n1,024 MB", "3s 1024M"},
           {"# Lamps (TL: 1.5s, ML: 1 GiB)", "1.5s 1G"}}) {
    const Remarks remarks = read_spec(lamps_with("header", header), "spec").remarks;
    EXPECT_EQ(remarks.time_limit + ' ' + remarks.memory_limit, limits);
  }
  for (const char* const header : {"Time Limit: 2000/1000 MS", "Time limit: two seconds", "Memory limit: 2 s",
                                   "3 seconds, 256 megabytes"})
    EXPECT_THAT(refusal_of(lamps_with("header", header)), testing::HasSubstr("its limit is not understood"))
        << header;
}

TEST(Remarks, AToleranceKeepsItsKindOrIsRefused) {
  for (const auto& [words, tolerance] : std::map<std::string, Tolerance>{
           {"An absolute error of 0.000001 is allowed.", {1e-6}},
           {"Answers within 1e-4 of ours are accepted.", {1e-4}},
           {"The relative error must not exceed $5 \\times 10^{-7}$.", {{}, 5e-7}},
           {"Print at least 9 digits after the point. The absolute or relative error may be $10^{-9}$.",
            {1e-9, 1e-9}}})
    EXPECT_EQ(read_spec(lamps_with("output", words), "spec").remarks.tolerance, tolerance) << words;
  for (const char* const words : {"An error of 1% is allowed.", "Print it with 6 correct decimal places.",
                                  "Your answer must be accurate to 4 decimal places.",
                                  "The absolute error may be 1e-6, or the relative error 1e-9."})
    EXPECT_THAT(refusal_of(lamps_with("output", words)),
                testing::HasSubstr("its tolerance is not understood"))
        << words;
}

TEST(Sizes, WhatIsTooLargeIsRefusedAndLongWorkHearsAStop) {
  const std::string grid = "H W\nA_{1,1} ... A_{1,W}\n...\nA_{H,1} ... A_{H,W}\n1 <= A_{i,j} <= 9\n";
  EXPECT_THAT(refusal_of(grid + "10^5 <= H, W <= 10^9"), testing::HasSubstr("more than can be generated"));
  EXPECT_THAT(refusal_of(lamps_with("story", std::string(200'000, 'a'))),
              testing::HasSubstr("too long a sentence"));
  const Model model = model_of(grid + "1 <= H, W <= 1000");
  support::set_stop_requested(true);
  EXPECT_THROW(generate(model, {.n = 1000, .is_heavy = true}), support::Interrupted);
  EXPECT_THROW(model_of(lamps_with("story", "")), support::Interrupted);
  support::set_stop_requested(false);
}

TEST(Sizes, ACapHoldsOfRowsAndOfTheVerticesOfALargeGraph) {
  const Model powers = model_of("N\nA_1 ... A_{2^N}\n1 <= N <= 18\n1 <= A_i <= 9");
  EXPECT_EQ(generate(powers, {.n = 8, .is_heavy = true, .most_rows = row_cap(powers, 8)}).rows(1), 8U);
  EXPECT_EQ(generate(powers, {.n = 8, .is_heavy = true}).rows(1), 256U);
  EXPECT_FALSE(row_cap(model_of(lamps_with("story", "")), 4));
  const Model graph = model_of(
      "N M\nu_1 v_1\n...\nu_M v_M\n2 <= N <= 2e6\n1 <= M <= 2e6\n1 <= u_i, v_i <= N\nthe graph is simple and "
      "connected");
  for (std::uint64_t seed = 0; seed < 5; ++seed)
    EXPECT_EQ(generate(graph, {.seed = seed, .n = 900, .is_heavy = true, .most_rows = row_cap(graph, 900)})
                  .columns[0][0],
              900);
}

}  // namespace
}  // namespace mahjong::spec
