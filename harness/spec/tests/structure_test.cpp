// Lists with a structure, lines of text, and the other things that statements in prose need.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "mahjong/spec/shrink.hpp"
#include "mahjong/spec/validator.hpp"
#include "specs.hpp"

namespace mahjong::spec {
namespace {

using testing::HasSubstr;

struct Feature {
  std::string name;
  std::string spec;
  std::vector<std::string> legal;
  std::vector<std::string> illegal;
};

const std::string edge_list = "n m\nu_1 v_1\n...\nu_m v_m\n1 <= n <= 2000\n0 <= m <= 2000\n";
const std::string in_cases = "t\ncase_1\n...\ncase_t\ncase:\n1 <= t <= 50\n";
const std::string from_two = "n\np_2 ... p_n\n1 <= n <= 2000\n";
const std::string from_one = "n\np_1 ... p_n\n1 <= n <= 2000\n";
const std::string are_parents = "p_i are the parents in a tree\n";

// Each spec allows a length of 2000.
// clang-format off
const std::vector<Feature> features{
    {"Forest", edge_list + "(u, v) is a forest on n vertices", {"5 3\n1 2\n3 2\n4 5\n", "1 0\n"}, {"4 3\n1 2\n2 3\n1 3\n", "3 2\n1 2\n2 1\n", "2 1\n2 2\n", "2 1\n1 3\n"}},
    {"UndirectedAcyclic", edge_list + "1 <= u, v <= n\nthe graph is acyclic", {"3 2\n1 2\n3 2\n"}, {"4 3\n1 2\n2 3\n1 3\n"}},
    {"DirectedAcyclic", edge_list + "1 <= u, v <= n\nthe graph is a directed acyclic graph", {"3 4\n1 2\n2 3\n1 3\n1 3\n"}, {"3 3\n1 2\n2 3\n3 1\n", "1 1\n1 1\n"}},
    {"SimpleDagInCases", in_cases + edge_list + "(u_i, v_i) is a DAG on n vertices\nthe graph is simple\nsum of m <= 2000", {"2\n2 1\n1 2\n2 1\n2 1\n"}, {"1\n2 2\n1 2\n1 2\n", "2\n1 0\n3 3\n1 2\n2 3\n3 1\n"}},
    {"Parents", in_cases + from_two + are_parents + "sum of n <= 2000", {"2\n4\n3 1 2\n1\n\n"}, {"1\n4\n3 4 2\n", "1\n2\n2\n", "1\n2\n3\n"}},
    {"ParentsWithZero", from_one + "0 <= p <= n\n" + are_parents, {"3\n3 0 2\n"}, {"2\n0 0\n", "3\n0 3 2\n", "2\n0 2\n", "2\n2 1\n"}},
    {"ParentsWithMinusOne", from_one + "-1 <= p <= n\n" + are_parents, {"2\n2 -1\n"}, {"2\n0 -1\n", "3\n2 1 -1\n"}},
    {"ParentsWithALoop", from_one + "1 <= p <= n\n" + are_parents, {"3\n2 2 1\n"}, {"2\n1 2\n", "3\n1 3 2\n"}},
    {"Brackets", in_cases + "s\ns is a bracket sequence\nsum_{case}(|s|) <= 2000", {"2\n(()())\n()\n"}, {"1\n)(\n", "1\n((\n", "1\n(\n", "2\n((\n))\n", "1\n[]\n"}},
    {"Palindrome", "s\n|s| <= 2000\ns is a palindrome consisting of `a`...`z`", {"abcba\n", "zz\n"}, {"abca\n"}},
    {"PalindromeFromZero", "n\na_0 ... a_{n-1}\n1 <= n, a_i <= 2000\na is a palindrome", {"3\n7 1 7\n"}, {"3\n1 7 7\n"}},
    {"Twice", in_cases + "n\na_1 ... a_{2n}\n1 <= a <= n <= 2000\neach value of a_i occurs exactly 2 times", {"1\n2\n2 1 1 2\n"}, {"1\n2\n1 1 1 1\n", "1\n2\n1 2 2 2\n"}},
    {"SoManyTimes", "k n\na_1 ... a_n\n1 <= k <= 2\n1 <= n <= 2000\n|a_i| <= 1e9\neach value of a occurs exactly k times", {"2 4\n-5 9 9 -5\n"}, {"2 3\n1 1 2\n", "1 2\n4 4\n"}},
    {"Text", in_cases + "s\n|s| <= 2000\ns consists of `a`...`z`, `a blank`", {"2\nto be or\nnot\n"}, {"1\nto  be\n", "1\nto\nbe\n", "1\nto\tbe\n"}},
    {"PrintableText", "s\n|s| <= 2000\ns consists of ` `...`~`", {"1 + x = 2!\n"}, {"1  2\n"}},
    {"TextOfALength", "n s\n1 <= n <= 2000\ns is a string of length n consisting of `x`, `y` and ` `", {"5 x y x\n"}, {"3 x y x\n", "2 x \n"}},
    {"EmptyStrings", "s\nw\nk\n0 <= |s|, |w| <= 2000\ns and w consist of `a`, `b`\n1 <= k <= 9", {"\n\n1\n", "\nab\n1\n", "ab\n\n1\n"}, {"\n1\n", "ab\n1\n"}},
    {"EmptyText", in_cases + "s\n0 <= |s| <= 2000\ns consists of `a`, `a blank`", {"3\n\na a\n\n"}, {"1\n\na\n"}},
    {"Coprime", "n\na_1 b_1\n...\na_n b_n\n1 <= n <= 2000\n|a_i|, |b_i| <= 10^18\ngcd(a_i, b_i) = 1", {"2\n-4 9\n0 -1\n"}, {"1\n-6 9\n", "1\n0 0\n"}},
    {"Greatest", in_cases + "n k\na_1 ... a_n\n1 <= n, a <= 2000\n1 <= k <= max(a_i)", {"2\n2 5\n5 1\n1 1\n3\n"}, {"2\n2 5\n5 1\n1 4\n3\n"}},
    {"Least", "n k\na_1 ... a_n\n1 <= n, k, a <= 2000\nmin(a) = k", {"2 3\n4 3\n"}, {"2 3\n4 5\n", "2 3\n2 3\n"}},
    {"AllBelow", "n k\na_1 ... a_n\n1 <= n, k, a <= 2000\nmax(a) < k", {"2 3\n1 2\n"}, {"2 3\n1 3\n"}},
    {"PowersOfTwo", "n\na_1 ... a_n\n1 <= n <= 2000\n3 <= a <= 10^18\na_i are powers of two", {"2\n4 576460752303423488\n"}, {"1\n2\n", "1\n12\n"}},
    {"LowerTriangle", "n\na_{i,1} ... a_{i,i} for i from 1 to n\n1 <= n <= 2000\n0 <= a <= 9", {"2\n1\n2 3\n"}, {"2\n1 2\n3 4\n"}},
    {"UpperTriangle", in_cases + "n\na_{i,1}...a_{i,n-i} for i from 1 to n - 1\n2 <= n <= 2000\na_{i,j} in {`x`, `o`}", {"1\n3\nxo\no\n"}, {"1\n3\nx\noo\n"}},
    {"WordsAsTypes", "q\nquery_1\n...\nquery_q\nquery:\n`add` x\n`?`\n1 <= q, x <= 2000", {"2\nadd 3\n?\n"}, {"1\nput 3\n"}},
};
// clang-format on

class Features : public testing::TestWithParam<Feature> {
 protected:
  const Model model_ = model_of(GetParam().spec);
};

TEST_P(Features, AreCheckedAndReadBack) {
  const Model again = model_of(plain_text(model_));
  EXPECT_EQ(plain_text(again), plain_text(model_));
  for (const Model* const model : {&model_, &again}) {
    for (const std::string& input : GetParam().legal) EXPECT_EQ(refusal_of(*model, input, Layout::exact), "");
    for (const std::string& input : GetParam().illegal)
      EXPECT_THAT(refusal_of(*model, input), HasSubstr("in:")) << input;
  }
  EXPECT_EQ(input_text(again, generate(again, {1, 9, 3})), input_text(model_, generate(model_, {1, 9, 3})));
}

TEST_P(Features, AreGeneratedAtEachSize) {
  std::vector<Input> inputs = tiny_inputs(model_);
  EXPECT_FALSE(inputs.empty());
  for (std::uint64_t seed = 0; seed < 20; ++seed) inputs.push_back(generate(model_, {seed, 8, 3}));
  const std::uint64_t n = std::string(GetParam().name).ends_with("Triangle") ? 200 : 2000;  // n^2 / 2 values
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    inputs.push_back(generate(model_, {.seed = seed, .n = n, .is_heavy = true}));
    EXPECT_EQ(weight_of(model_, inputs.back()).longest, n);
  }
  std::set<std::string> texts;
  for (const Input& input : inputs) texts.insert(input_text(model_, input));
  for (const std::string& text : texts) EXPECT_EQ(refusal_of(model_, text, Layout::exact), "");
  EXPECT_GT(texts.size(), 12U);
}

TEST_P(Features, ShrinkThroughLegalInputs) {
  const Input input = generate(model_, {.n = 60, .is_heavy = true});
  std::string best = input_text(model_, input);
  shrink(model_, input, {[&](const std::string& text) {
           EXPECT_EQ(refusal_of(model_, text, Layout::exact), "");
           const bool is_kept =
               text.size() >= 16 && std::pair(text.size(), text) < std::pair(best.size(), best);
           if (is_kept) best = text;
           return is_kept;
         }});
  EXPECT_LT(best.size(), 24U) << best;
}

INSTANTIATE_TEST_SUITE_P(Rows, Features, testing::ValuesIn(features),
                         [](const auto& row) { return row.param.name; });

// Cayley's formula, and the numbers of Catalan, give these counts.
TEST(Structures, TinyInputsAreEveryLegalOne) {
  const auto count = [](const std::string& spec) { return tiny_inputs(model_of(spec)).size(); };
  EXPECT_EQ(count(from_two + are_parents + "n = 5"), 125U);
  EXPECT_EQ(count(from_one + "0 <= p <= n\n" + are_parents + "n = 4"), 64U);
  EXPECT_EQ(count("s\ns is a bracket sequence of length 10"), 42U);
  EXPECT_EQ(count(edge_list + "(u, v) is a forest on n vertices\nu < v\nn = 4\nm = 3"), 16U * 6U);
  EXPECT_EQ(count("a_1 ... a_6\n1 <= a <= 3\neach value of a occurs exactly 2 times"), 90U);
}

TEST(Structures, ParentsMakePathsAndStars) {
  const Model model = model_of(from_two + are_parents);
  std::set<std::size_t> numbers_of_parents;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    std::istringstream words(input_text(model, generate(model, {.seed = seed, .n = 50, .is_heavy = true})));
    numbers_of_parents.insert(std::set<int>(++std::istream_iterator<int>(words), {}).size());
  }
  EXPECT_THAT(numbers_of_parents, testing::IsSupersetOf({1U, 49U}));
}

TEST(Text, IsReadWithAnyLineEnds) {
  const Model model = model_of("s\nw\n0 <= |s|, |w| <= 3\ns and w consist of `a`, `a blank`");
  const auto tidied = [&](const std::string& text) {
    return input_text(model, read_input(model, text, "in"));
  };
  EXPECT_EQ(tidied("\r\na a \r\n"), "\na a\n");
  EXPECT_EQ(tidied("a a"), "a a\n\n");
  EXPECT_EQ(tidied(""), "\n\n");
}

TEST(Validator, NumbersARulesSumsBeforeThoseOfItsCondition) {
  const Model model = model_of("N\nA_1 ... A_N\n1 <= N, A_i <= 9\nif sum(A_i) > 9: count(A_i = 9) >= 1");
  EXPECT_THAT(validator_statements(model), HasSubstr("implies(all({less(number(9), sum(1, "));
}

TEST(Structures, ThatDoNotFitAreRefused) {
  const std::string grid = "n\na_{1,1} ... a_{1,n}\n...\na_{n,1} ... a_{n,n}\n1 <= n, a <= 9\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"n\np_1 ... p_{n-1}\n1 <= n, p <= 9\n" + are_parents, "its root is not clear"},
      {from_two + "0 <= p < n\n" + are_parents, "its root is not clear"},
      {grid + "occurs(a, 2)", "does not fit the format of a"},
      {from_one + "1 <= p <= 9\noccurs(p, p_1)", "the number of times"},
      {from_one + "1 <= p <= 9\nif n = 2: palindrome(p)", "the whole of one list"},
      {from_one + "1 <= p <= 9\nmax(p_i) - min(p_i) < n", "compared with a single value"},
      {from_one + "1 <= p <= 9\nif max(p_i) < 3: n = 1", "not a comparison"},
      {in_cases + "k a_1 a_2\n1 <= k, a_i <= 9\nk <= max(a_i)", "spec:9"},
      {"s k\n1 <= k, |s| <= 9\ns consists of `a`, ` `", "at the end of its line"},
      {"k s\n0 <= k, |s| <= 9\ns consists of `a`, `b`", "alone on its line"},
      {edge_list + "1 <= u, v <= 9\nforest((u, v))", "the number of vertices is not clear"},
  };
  for (const auto& [spec, message] : mistakes) EXPECT_THAT(refusal_of(spec), HasSubstr(message));
}

}  // namespace
}  // namespace mahjong::spec
