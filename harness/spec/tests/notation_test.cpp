// Each way in which a statement gives a format or a constraint, with an input on each side of it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "specs.hpp"

namespace mahjong::spec {
namespace {

using testing::HasSubstr;

struct Row {
  std::string format;
  std::string constraints;
  std::string legal;
  std::vector<std::string> illegal;
};

const std::string small_n = "1 \\le N \\le 5\n";
const std::string array = "N\nA_1 A_2 \\dots A_N";
const std::string digits = small_n + "0 \\le A_i \\le 9\n";
const std::string edges = "N M\nU_1 V_1\n\\vdots\nU_M V_M";
const std::string vertices = small_n + "0 \\le M \\le 20\n1 \\le U_i, V_i \\le N\n";
const std::string queries =
    "N Q\n\\text{query}_1\n\\vdots\n\\text{query}_Q\nEach query is in one of the following formats:\n1 u "
    "v\n2 v k\n3";
const std::string query_bounds =
    "2 \\le N, Q \\le 5\nIn a Type 1 query, 1 \\leq u < v \\leq N.\nFor queries of the second kind, 1 \\le "
    "v, k \\le 9.\n";

// clang-format off
const std::vector<Row> rows{
    {"N K\nQ", "1 \\le K < N \\le 2 \\times 10^5\n1 \\leq Q \\leq 10^{18}", "200000 3\n1000000000000000000\n", {"3 3\n1\n", "200001 1\n1\n", "3 1\n"}},
    {"N\nB_1 B_2 \\ldots B_{N-1}", small_n + "1 \\le B_i \\le 9", "3\n1 2\n", {"3\n1 2 3\n", "3\n1\n"}},
    {"N\nB_1 B_2 \\ldots B_{N/2}", "2 \\le N \\le 5\n1 \\le B_i \\le 9", "5\n1 2\n", {"4\n1 2 3 4\n", "4\n1\n"}},
    {"M\nU_1 V_1 B_1\n\\vdots\nU_M V_M B_M", "1 \\le M, U_i, V_i \\le 3\n|B_i| \\le 2", "2\n1 2 -2\n3 3 0\n", {"1\n1 2 3\n"}},
    {"N\nS_1\nS_2\n:\nS_N", small_n + "S_i is a string of length between 1 and 3 consisting of lowercase English letters.", "2\nab\nz\n", {"1\nabcd\n", "1\naB\n"}},
    {"H W\nA_{1,1} \\ldots A_{1,W}\n\\vdots\nA_{H,1} \\ldots A_{H,W}", "1 \\leq H, W\nH \\times W \\leq 4\nA_{i,j} \\in \\{0, 1\\}", "2 2\n0 1\n1 1\n", {"1 5\n0 0 0 0 0\n", "1 1\n2\n"}},
    {"T\n\\mathrm{case}_1\n\\vdots\n\\mathrm{case}_T\nEach case is in the following format:\n" + array, "1 \\le T \\le 5\n" + digits + "The sum of N over all test cases is at most 2 \\times 2.", "2\n1\n7\n3\n1 2 3\n", {"2\n2\n7 7\n3\n1 2 3\n"}},
    {"T\nThen, T test cases follow, each in the following format:\nX", "1 \\le T, X \\le 5", "2\n1\n5\n", {"2\n1\n"}},
    {queries, query_bounds, "2 3\n1 1 2\n2 9 9\n3\n", {"2 2\n1 2 2\n3\n", "2 2\n4\n3\n", "2 2\n2 1 10\n3\n"}},
    {queries, query_bounds + "There is at least one query of the third type.", "2 2\n3\n1 1 2\n", {"2 2\n1 1 2\n1 1 2\n"}},
    {"N\na_0 ... a_{N-1}", small_n + "0 \\le a_i \\le i", "3\n0 1 2\n", {"3\n1 1 2\n"}},
    {"N\nP_2 ... P_N", small_n + "1 \\le P_i < i", "3\n1 2\n", {"3\n1 3\n"}},
    {"N\nK_1 A_{1,1} ... A_{1,K_1}\n...\nK_N A_{N,1} ... A_{N,K_N}", small_n + "0 \\le K_i \\le 3\n1 \\le A_{i,j} \\le 5\nA_{i,1}, \\ldots, A_{i,K_i} are distinct.", "3\n2 1 2\n0\n1 1\n", {"1\n2 4 4\n", "1\n2 4\n"}},
    {"H W\nC_{1,1}C_{1,2}...C_{1,W}\n\\vdots\nC_{H,1}C_{H,2}...C_{H,W}", "1 \\le H, W \\le 4\nC_{i,j} is `#`, `.` or `S`.\nThere is exactly one (i, j) such that C_{i,j} = `S`.", "2 2\n#.\nS#\n", {"1 2\n#.\n", "1 2\nSS\n", "1 2\nS..\n", "1 2\nS .\n"}},
    {"N M", "2 \\le N \\le 900\nN-1 \\leq M \\leq \\min \\left( \\frac{N(N-1)}{2},\\ 2 \\times 10^5 \\right)", "4 6\n", {"4 7\n", "4 2\n", "900 200001\n"}},
    {"N", "N is an integer between 2 and 2000, inclusive.\nN is even.", "2000\n", {"0\n", "7\n", "2002\n"}},
    {edges, small_n + "0 \\le M \\le 9\n1\\leq U_k\\leq N,1\\leq V_k\\leq 2\\ (1\\leq k\\leq M)", "3 1\n3 2\n", {"3 1\n2 3\n"}},
    {array, small_n + "0 \\le A_1 < A_2 < \\ldots < A_N \\le 9", "3\n0 4 9\n", {"2\n4 4\n", "2\n4 10\n"}},
    {array, small_n + "1 = A_1 \\le A_2 \\le \\cdots \\le A_N = N", "3\n1 1 3\n", {"3\n2 2 3\n", "3\n1 2 2\n"}},
    {array, small_n + "A_i in [0, 9]\nA_i are not all equal\n2 divides N", "2\n0 9\n", {"2\n0 10\n", "2\n4 4\n", "3\n1 2 3\n"}},
    {"N K", "1 <= N, K && N + K <= 5\nN > 1 || K > 1", "1 2\n", {"1 1\n", "3 3\n"}},
    {array + "\nB_1 ... B_N", digits + "0 \\le B_i \\le 9\nA and B are sorted in ascending order.", "2\n1 2\n1 9\n", {"2\n2 1\n1 9\n", "2\n1 2\n9 1\n"}},
    {array, digits + "Adjacent elements of A are distinct.", "3\n1 2 1\n", {"2\n1 1\n"}},
    {edges, vertices + "U_i \\leq V_i", "2 1\n1 1\n", {"2 1\n2 1\n"}},
    {edges, vertices + "U_i \\neq V_i", "2 1\n2 1\n", {"2 1\n2 2\n"}},
    {edges, vertices + "(U_i, V_i) \\neq (U_j, V_j) if i \\neq j.", "2 2\n1 2\n2 1\n", {"2 2\n1 2\n1 2\n"}},
    {edges, vertices + "(U_i, V_i) \\neq (U_j, V_j) and (U_i, V_i) \\neq (V_j, U_j), if i \\neq j.", "3 2\n1 2\n3 1\n", {"2 2\n1 2\n2 1\n"}},
    {array, digits + "A_i \\neq A_j\\ (1 \\le i < j \\le N)", "2\n3 4\n", {"3\n3 4 3\n"}},
    {"N K\nA_1 \\ldots A_N", digits + "0 \\le K \\le 20\n\\displaystyle{\\sum_{i=1}^{N} A_i} \\leq K", "2 7\n3 4\n", {"2 6\n3 4\n"}},
    {array, digits + "A_1 + A_2 + \\dots + A_N = 2N", "2\n0 4\n", {"2\n1 4\n"}},
    {"N\nS", small_n + "S is a string of length N consisting of `R`, `P`, and `S`.", "3\nRPS\n", {"3\nRP\n", "1\nRP\n", "1\nQ\n"}},
    {"S", "1 \\le |S| \\le 4\nS consists of digits and uppercase English letters.", "A07\n", {"A0a\n", "12345\n"}},
    {"N\nS", small_n + "S is a string of length N consisting of . and #", "2\n.#\n", {"2\n.a\n"}},
    {"N\nS", small_n + "S is a string of length N consisting of the characters . or *", "2\n*.\n", {"2\n.#\n"}},
    {"S T", "S and T are strings of length between 1 and 3 consisting of `a` and `b`.\nS \\neq T", "ab aba\n", {"ab ab\n"}},
    {edges, vertices + "The graph is connected.", "3 3\n1 2\n1 2\n3 2\n", {"3 2\n1 2\n2 1\n"}},
    {edges, vertices + "The given graph is simple.", "3 1\n1 2\n", {"3 1\n1 1\n", "3 2\n1 2\n2 1\n"}},
    {"N\nU_1 V_1\n\\vdots\nU_{N-1} V_{N-1}", small_n + "1 \\le U_i, V_i \\le N\nThe given graph is a tree.", "3\n1 2\n3 2\n", {"4\n1 2\n2 3\n3 1\n"}},
    {array, small_n + "A is a permutation of (1, 2, \\ldots, N).", "3\n2 3 1\n", {"3\n2 3 2\n", "3\n2 3 4\n"}},
    {"N\nT_1 X_1\n\\vdots\nT_N X_N", small_n + "T_i is 1 or 2.\nIf T_i = 1, then 1 \\le X_i \\le 3.\n4 \\le X_i \\le 6 if T_i = 2.", "2\n1 3\n2 4\n", {"1\n1 4\n", "1\n2 3\n", "1\n3 3\n"}},
    {"X Y", "0 \\le X < 2^{64}\nY is a multiple of 3 between 1 and 10.", "18446744073709551615 9\n", {"18446744073709551616 9\n", "1 8\n", "01 9\n"}},
    {"X", "0.5 \\le X < 10\nX has 2 decimal places.", "9.99\n", {"0.49\n", "10.00\n", "1.005\n"}},
    {"N", "1 \\le N \\le 10^{40}", "1" + std::string(40, '0') + '\n', {"1" + std::string(39, '0') + "1\n", "01\n", "0\n"}},
    {"P W", "P is a prime between 2 and 10^9.\nW is `Left` or `Right`.", "998244353 Left\n", {"561 Left\n", "5 left\n"}},
    {"N\nA_1 B_1\n...\nA_N B_N", small_n + "0 < A_1 < B_1 < A_2 < B_2 < \\dots < A_N < B_N < 20", "2\n1 2\n3 19\n", {"2\n1 3\n3 4\n", "1\n2 2\n", "1\n2 20\n"}},
    {"K\na b", "1 \\le K \\le 3\nK + 1 \\le a, b \\le 9", "2\n3 9\n", {"2\n3 2\n", "2\n10 3\n"}},
    {"H\nS_1\n...\nS_H", "1 \\le H \\le 4\nS_i is a 2-character string consisting of `p` and `s`.\nS_{H,j} is `s`.", "2\nps\nss\n", {"2\nss\nsp\n"}},
    {queries, "2 \\le N, Q \\le 5\n0 \\le v, k \\le 9\nFor a query of type 1, 2 \\le u \\le 3.", "2 2\n1 2 0\n3\n", {"2 2\n1 1 0\n3\n"}},
    {"x_1 y_1\nx_2 y_2", "0 \\le x_i, y_i \\le 3\n(x_1, y_1) \\neq (x_2, y_2)", "0 1\n0 2\n", {"0 1\n0 1\n", "0 1\n4 1\n"}},
    {"N\nA_{1,1} ... A_{1,N}\n...\nA_{N,1} ... A_{N,N}", small_n + "0 \\le A_{i,j} \\le 9\nA_{i,j} = A_{j,i}\nA_{i,i} = 0", "2\n0 5\n5 0\n", {"2\n0 5\n4 0\n", "2\n0 5\n5 1\n"}},
};
// clang-format on

class Notation : public testing::TestWithParam<Row> {};

TEST_P(Notation, IsUnderstoodAndGenerated) {
  const Row& row = GetParam();
  SCOPED_TRACE(row.constraints);
  const Model model = model_of("## Constraints\n" + row.constraints +
                               "\nAll input values are integers.\n## Input\n" + row.format);
  const std::string plain = plain_text(model);
  const Model again = model_of(plain);
  EXPECT_EQ(plain_text(again), plain);
  for (const Model* const read : {&model, &again}) {
    EXPECT_EQ(refusal_of(*read, row.legal, Layout::exact), "");
    for (const std::string& input : row.illegal)
      EXPECT_THAT(refusal_of(*read, input), HasSubstr("in:")) << input;
  }
  std::set<std::string> inputs;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const std::string text = input_text(model, generate(model, {seed, 5, 3}));
    EXPECT_EQ(refusal_of(model, text, Layout::exact), "");
    EXPECT_EQ(text, input_text(again, generate(again, {seed, 5, 3})));
    inputs.insert(text);
  }
  EXPECT_GT(inputs.size(), 2U);
}

INSTANTIATE_TEST_SUITE_P(Rows, Notation, testing::ValuesIn(rows),
                         [](const auto& row) { return std::to_string(row.index); });

TEST(Validating, NamesTheLineTheVariableAndTheConstraint) {
  const Model model =
      model_of("T\ncase_1\n...\ncase_T\ncase:\nN\nA_1 ... A_N\n1 <= T, N <= 5\n1 <= A_i <= N");
  EXPECT_EQ(refusal_of(model, "2\n1\n1\n2\n1 3\n"),
            "in:5: A_2 of case 2 = 3 with N of case 2 = 2 breaks \"A_i <= N\" (spec:9)");
  EXPECT_EQ(refusal_of(model, "1\n900\n1\n"), "in:2: N of case 1 = 900 breaks \"N <= 5\" (spec:8)");
  EXPECT_EQ(refusal_of(model, "1\n2\n1\n"), "in:3: the file ends where A_2 of case 1 should be");
  EXPECT_EQ(refusal_of(model, "1\n1\nx1\n"), "in:3: A_1 of case 1 is \"x1\", which is not a plain integer");
  EXPECT_THAT(refusal_of(model, "1\n1\n1\n\n7"), HasSubstr("in:5: the format has ended"));
  EXPECT_EQ(refusal_of(model, "1  \r\n\n1 1"), "");
  EXPECT_THAT(refusal_of(model, "1\n1 1\n", Layout::exact), HasSubstr("in:2: the line is not laid out"));
}

TEST(Mistakes, AreRefusedWithTheirLine) {
  const std::string start = "N\nA_1 ... A_N\n1 <= N <= 5  # a comment\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "spec:2: A_i has no upper bound"},
      {"1 <= A_i <= 9\nthe bag has a ball with A_i on it", "spec:5: the bag has a ball"},
      {"1 <= A_i <= 9\n1 <= M <= 9", "the format has no M"},
      {"1 <= A_i <= 9\n1 <= 2", "constrains no variable"},
      {"5 <= A_i <= 4", "spec:4: no value of A_i"},
      {"1 <= A_i <= 9\nN >= 4\nA_i are distinct\nsum(A_i) <= 9", "no input was found"},
      {"1 <= A_i <= 9\nif N = 7: A_i = 1", "spec:5: the condition"},
      {"1 <= A_i <= 9\nA_0 = 1", "start at 1"},
      {"1 <= A_i <= 9\nA_i < A_j", "every row"},
      {"1 <= A_i <= 9\nsum_{i=2}^N A_i <= 9", "all the values"},
      {"1 <= A_i <= 9\nA_i <= 3 (N < 2)", "not about an index"},
      {"1 <= A_i <= 9\nA has at least one multiple of N", "spec:5"},
      {"1 <= A_i <= 9\nN <= A_i, A_1 <= N", "its comma"},
      {"if N < 3: 1 <= A_i <= 9", "A_i has no upper bound"},
  };
  for (const auto& [constraints, message] : mistakes)
    EXPECT_THAT(refusal_of(start + constraints), HasSubstr(message));
  EXPECT_THAT(refusal_of("N\nA_1 ... B_N\n1 <= N <= 5"), HasSubstr("spec:2: A_1 ... B_N"));
  EXPECT_THAT(refusal_of("N\nA_1...A_N\n1 <= N, A_i <= 50"), HasSubstr("put blanks around it"));
  EXPECT_THAT(refusal_of(start + "1 <= A_i <= 9", {{"B <= 1"}}), HasSubstr("--where: B <= 1"));
}

TEST(Mistakes, AreLeftToAValidatorAndListed) {
  const Spec spec = read_spec("N\n1 <= N <= 9\nN is lucky", "spec", {{"N <= 3"}, true});
  EXPECT_THAT(spec.remarks.left_to_validator, testing::ElementsAre("spec:3: N is lucky"));
  EXPECT_THAT(plain_text(spec.model), HasSubstr("N <= 3"));
}

}  // namespace
}  // namespace mahjong::spec
