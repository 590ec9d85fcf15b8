#include "mahjong/spec/shapes.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <unordered_set>

#include "evaluate.hpp"
#include "mahjong/support/digest.hpp"
#include "specs.hpp"

namespace mahjong::spec {
namespace {

using ::testing::Contains;
using ::testing::Pair;

const std::string a_row = "N\nA_1 ... A_N\n1 <= N <= 2e5\n0 <= A_i <= 1e18\n";
const std::string two_strings =
    "S\nT\nS is a string of lowercase letters\nT is a string of lowercase letters\n1 <= |T| <= |S| <= 1000\n";
const std::string a_graph =
    "N M\nu_1 v_1 w_1\n...\nu_M v_M w_M\n2 <= N <= 1000\nN - 1 <= M <= min(N(N-1)/2, 2000)\n1 <= u_i, v_i <= "
    "N\n"
    "1 <= w_i <= 1e9\nthe graph is simple and connected\n";
const std::string a_maze =
    "H W\nC_{1,1}...C_{1,W}\n...\nC_{H,1}...C_{H,W}\n2 <= H, W <= 1000\nH * W <= 1e5\nC_{i,j} in {`.`, `#`, "
    "`S`, `T`}\n"
    "count(C_{i,j} = `S`) = 1\ncount(C_{i,j} = `T`) = 1\n";
const std::string cases_of_queries =
    "T\ncase_1\n...\ncase_T\ncase:\nN Q K\nP_2 ... P_N\nquery_1\n...\nquery_Q\nquery:\n1 l r\n2 x\n1 <= T <= "
    "500\n"
    "2 <= N, Q <= 1000\n1 <= P_i < i\n1 <= K <= 1e12\nif type = 1: 1 <= l <= r <= N\n1 <= x <= 1e9\nsum of N "
    "<= 1000\n"
    "sum of Q <= 1000\n";
const std::string sorted_points =
    "N\nx_1 y_1\n...\nx_N y_N\n2 <= N <= 1e5\n1 <= x_i, y_i <= 1e9\nx_1 < ... < x_N\n";

std::string shaped_text(const std::string& spec, std::uint64_t n, const Shapes& shapes,
                        const std::string& word = "") {
  const Model model = model_of(spec);
  return input_text(model, generate(model, {.n = n, .cases = 1000, .shapes = shapes, .word = word}));
}

std::vector<Int> row_in(const std::string& shape, std::uint64_t n, const std::string& spec = a_row) {
  return generate(model_of(spec), {.n = n, .shapes = {"most", shape}}).columns[1];
}

// IDs, schedules and judge data rest on these bytes. A change needs a new version.
TEST(Shapes, AVersionNeverChanges) {
  std::string all;
  for (const std::string& spec : {a_row, two_strings, a_graph, a_maze, cases_of_queries, sorted_points}) {
    const Model model = model_of(spec);
    for (std::uint64_t turn = 0; turn < sweep_length(model) + 10; ++turn) {
      const Shapes shapes = with_other_numbers(model, shapes_at(model, turn, 5), turn);
      all += input_text(model, generate(model, {.seed = turn, .n = 40, .cases = 9, .shapes = shapes}));
    }
  }
  EXPECT_EQ(support::sha256(all).substr(0, 16), "3fe5b9af1246160d");
}

TEST(Shapes, RowsAreAsTheirNamesSay) {
  const std::string digits = "N\nA_1 ... A_N\n1 <= N <= 7\n1 <= A_i <= 7\n";
  EXPECT_EQ(shaped_text(digits, 7, {"most", "organ-pipe"}), "7\n1 3 5 7 6 4 2\n");
  EXPECT_EQ(shaped_text(digits, 7, {"most", "outlier1"}), "7\n1 1 1 1 1 1 7\n");
  EXPECT_EQ(shaped_text(digits + "A is a permutation", 7, {"most", "alternating"}), "7\n1 5 2 6 3 7 4\n");
  EXPECT_EQ(shaped_text(digits + "A_i >= A_{i+1}", 7, {"most", "halves"}), "7\n7 7 7 1 1 1 1\n");
}

TEST(Shapes, ALongNumberHasTheMostDigitsThatLeaveItFree) {
  for (const char* const spec : {"X\n1 <= X < 10^40", "X\n1 <= X <= 10^40"})
    EXPECT_EQ(shaped_text(spec, 41, {"most", "most"}), std::string(40, '9') + '\n');
}

TEST(Shapes, AConstantRowMayHaveAnyOfItsValues) {
  const Model model = model_of("N\nA_1 ... A_N\n1 <= N <= 9\n1 <= A_i <= 4");
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 40; ++seed)
    texts.insert(input_text(model, generate(model, {.seed = seed, .n = 3, .shapes = {"most", "constant"}})));
  EXPECT_THAT(texts, ::testing::ElementsAre("3\n1 1 1\n", "3\n2 2 2\n", "3\n3 3 3\n", "3\n4 4 4\n"));
}

TEST(Shapes, AMiddlePivotIsAlwaysTheLargest) {
  for (const std::size_t size : {20U, 21U}) {
    std::vector<Int> row = row_in("middle-killer1", size);
    for (; row.size() > 2; row.pop_back()) {
      const std::size_t middle = (row.size() - 1) / 2;
      EXPECT_TRUE(row[middle] == std::ranges::max(row)) << row.size();
      std::swap(row[middle], row.back());
    }
  }
}

TEST(Shapes, IntervalsMayBeAlignedBlocks) {
  const std::string queries = "Q\nl_1 r_1\n...\nl_Q r_Q\n1 <= Q <= 8\n1 <= l_i <= r_i <= 16\n";
  EXPECT_EQ(shaped_text(queries, 8, {"most", "aligned", "aligned"}),
            "8\n1 1\n3 4\n9 12\n4 4\n9 10\n5 8\n7 7\n15 16\n");
}

TEST(Shapes, AGraphMayBeDenseOrFallApart) {
  const std::string simple =
      "N M\nu_1 v_1\n...\nu_M v_M\n3 <= N <= 7\n1 <= M <= 7\n1 <= u_i < v_i <= N\n(u_i, v_i) are distinct\n";
  EXPECT_EQ(shaped_text(simple, 7, {"most", "most", "rings", "rings"}),
            "7 7\n1 2\n2 3\n4 5\n5 6\n6 7\n4 7\n1 3\n");
  const Model model = model_of(a_graph);
  std::vector<std::string> vertices;
  for (std::uint64_t turn = 0; turn < sweep_length(model); ++turn) {
    if (const Shapes shapes = shapes_at(model, turn, 1); shapes[2] == "band") vertices.push_back(shapes[0]);
  }
  EXPECT_THAT(vertices, ::testing::ElementsAre("most", "root"));
}

TEST(Shapes, ARisingListKeepsWithinTheVariableThatBoundsIt) {
  EXPECT_EQ(shaped_text("M K\nx_1 ... x_K\n1 <= M <= 20\n1 <= K <= 3\n1 <= x_1 < ... < x_K <= M\n", 3,
                        {"half", "most", "most"}),
            "11 3\n9 10 11\n");
}

TEST(Shapes, NumbersAreAsTheirNamesSay) {
  EXPECT_TRUE(std::ranges::all_of(row_in("prime", 100), is_prime));
  EXPECT_TRUE(std::ranges::none_of(row_in("pseudoprime", 20), is_prime));
  for (Int prime : row_in("prime-gap", 10)) {
    EXPECT_TRUE(is_prime(prime));
    for (int step = 0; step < 70; ++step) EXPECT_FALSE(is_prime(++prime));
  }
  EXPECT_EQ(shaped_text("A B\n1 <= A, B <= 1e9", 1, {"fibonacci", "fibonacci"}), "701408733 433494437\n");
  EXPECT_EQ(shaped_text("A B\n1 <= A, B <= 1e6", 1, {"divisors", "semiprime"}), "720720 988027\n");
}

TEST(Shapes, ConvexPointsAllTurnOneWay) {
  const Model model = model_of("N\nx_1 y_1\n...\nx_N y_N\n1 <= N <= 2e4\n0 <= x_i, y_i <= 1e7\n");
  const Input input = generate(model, {.n = 20'000, .shapes = {"most", "convex", "convex"}});
  const std::vector<Int>& x = input.columns[1];
  const std::vector<Int>& y = input.columns[2];
  ASSERT_EQ(x.size(), 20'000U);
  for (std::size_t i = 2; i < x.size(); ++i)
    ASSERT_TRUE((x[i - 1] - x[i - 2]) * (y[i] - y[i - 1]) > (y[i - 1] - y[i - 2]) * (x[i] - x[i - 1])) << i;
}

TEST(Shapes, AMedleyHasEveryKindOfNumber) {
  const std::vector<Int> row = row_in("medley", 2000, "N\nA_1 ... A_N\n1 <= N <= 2000\n1 <= A_i <= 1e9\n");
  for (const Int value :
       {1, 1'000'000'000, 999'999'937, 31'607 * 31'607, 735'134'400, 998'244'353, 701'408'733})
    EXPECT_GT(std::ranges::count(row, value), 0) << static_cast<long long>(value);
}

TEST(Shapes, OneFileHasACaseInEachShape) {
  const Model model = model_of(
      "T\ncase_1\n...\ncase_T\ncase:\nN\nA_1 ... A_N\n1 <= T <= 1e4\n1 <= N <= 240\n1 <= A_i <= 9\nsum of N "
      "<= 240\n");
  const Shapes shapes = shapes_at(model, 1, 1);
  EXPECT_EQ(shapes_text(model, shapes), "each case in another shape");
  const std::string text = input_text(model, generate(model, {.n = 240, .cases = 10'000, .shapes = shapes}));
  for (const char* const row : {"\n9 9 9 9 9\n", "\n1 2 3 4 5\n", "\n9 7 5 3 1\n", "\n1 5 9 7 3\n"})
    EXPECT_THAT(text, ::testing::HasSubstr(row));
}

TEST(Shapes, SpareEdgesKeepAPathLong) {
  const Model model = model_of(a_graph);
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Input input =
        generate(model, {.seed = seed, .n = 2000, .shapes = {"most", "most", "path", "path", "most"}});
    EXPECT_THAT(shapes_seen(model, input, 250), Contains(Pair("u_i in a long path", true)));
  }
}

TEST(Shapes, PairsInStrictOrderMayBeAGraph) {
  const Model model = model_of("N M\nu_1 v_1\n...\nu_M v_M\n2 <= N, M <= 99\n1 <= u_i < v_i <= N\n");
  EXPECT_EQ(shapes_at(model, 0, 1)[2], "path");
}

TEST(Shapes, KeysCollideInTheLibrarysTableWhateverTheirRange) {
  for (const std::string& spec : {a_row, std::string("N\nA_1 ... A_N\n1 <= N <= 2e5\n1 <= A_i <= 1e7\n")}) {
    std::unordered_set<long long> keys;
    for (const Int key : row_in("collide", 4000, spec)) keys.insert(static_cast<long long>(key));
    EXPECT_GT(keys.bucket_size(0), 1500U);
  }
}

TEST(Shapes, OneStringIsMadeFromAnotherOrFromAWord) {
  EXPECT_EQ(shaped_text(two_strings, 16, {"most", "thue-morse", "half", "thue-morse"}),
            "abbabaabbaababba\nbaababbaa\n");
  EXPECT_EQ(shaped_text(two_strings, 8, {"most", "fibonacci-word", "most", "copy1"}), "abaababa\nabaababb\n");
  EXPECT_EQ(shaped_text(two_strings, 5, {"most", "word", "most", "least"}, "hello"), "hello\naaaaa\n");
  EXPECT_TRUE(shapes_for_word(model_of(two_strings), "YES", 1).empty());
}

TEST(Shapes, AMazeHasOneCorridorFromItsStartToItsEnd) {
  EXPECT_EQ(shaped_text(a_maze + "H <= 5\nW <= 4", 1000, {"most", "most", "corridor"}),
            "5 4\nS...\n###.\n....\n.###\n...T\n");
}

TEST(Shapes, WeightsGoByTheGraphsShape) {
  EXPECT_EQ(shaped_text(a_graph + "N <= 4\nM <= 5\nw_i <= 17", 5, {"most", "most", "fan", "fan", "squared"}),
            "4 5\n1 2 2\n2 3 2\n3 4 2\n4 2 5\n4 1 10\n");
}

TEST(Shapes, PairsAfterATreeAreItsQueries) {
  const Model model = model_of(
      "N Q\nP_2 ... P_N\na_1 b_1\n...\na_Q b_Q\n2 <= N <= 4\n1 <= Q <= 2\n1 <= P_i < i\n1 <= a_i, b_i <= "
      "N\n");
  EXPECT_EQ(input_text(model, generate(model, {.n = 4, .shapes = shapes_at(model, 0, 1)})),
            "4 2\n1 2 3\n1 4\n1 4\n");
}

TEST(Shapes, ASmallerDrawIsTheLargestToScale) {
  EXPECT_TRUE(shaped_text(a_graph, 2000, {"most", "most", "fan", "fan", "most"}).starts_with("1000 2000\n"));
  EXPECT_TRUE(shaped_text(a_graph, 200, {"most", "most", "fan", "fan", "most"}).starts_with("100 200\n"));
  EXPECT_TRUE(shaped_text(a_maze, 1000, {"root", "most", "open"}).starts_with("316 316\n"));
}

TEST(Shapes, EachOfTheSweepIsBuiltAsItselfAtFullSize) {
  for (const std::string& spec : {two_strings, a_graph, cases_of_queries, a_maze + "H, W <= 30"}) {
    const Model model = model_of(spec);
    const std::uint64_t n = length_bounds(model).second;
    for (std::uint64_t turn = 0; turn < sweep_length(model); ++turn) {
      const Shapes shapes = shapes_at(model, turn, 1);
      ASSERT_TRUE(are_shapes_of(model, shapes));
      const std::string text = input_text(model, generate(model, {.n = n, .cases = 500, .shapes = shapes}));
      EXPECT_EQ(refusal_of(model, text, Layout::exact), "");
      EXPECT_NE(text, input_text(model, generate(model, {.n = n, .is_heavy = true})))
          << shapes_text(model, shapes);
    }
  }
}

TEST(Shapes, AreToldInWords) {
  const Model model = model_of(a_graph);
  EXPECT_EQ(shapes_text(model, {"most", "half", "star", "star", "outlier1"}),
            "M: half of the largest; u_i, v_i: a star; w_i: all equal but the last");
  EXPECT_FALSE(are_shapes_of(model, {"most", "most", "star", "star", "star"}));
  EXPECT_FALSE(are_shapes_of(model, {"most", "most", "star", "star"}));
}

TEST(Shapes, AreSeenInAnyonesInput) {
  const Model model = model_of(a_graph);
  const auto seen = [&](const std::string& graph) {
    return shapes_seen(model, generate(model, {.n = 2000, .shapes = {"most", "least", graph, graph, "most"}}),
                       250);
  };
  EXPECT_THAT(seen("path2"),
              ::testing::ElementsAre(Pair("u_i in a long path", true), Pair("u_i with a hub", false)));
  EXPECT_THAT(seen("star2"),
              ::testing::ElementsAre(Pair("u_i in a long path", false), Pair("u_i with a hub", true)));
  const Model row = model_of(a_row);
  const auto falling = shapes_seen(row, generate(row, {.n = 100, .shapes = {"most", "falling"}}), 100);
  EXPECT_THAT(falling, Contains(Pair("A_i falling", true)));
  EXPECT_THAT(falling, Contains(Pair("A_i rising", false)));
}

}  // namespace
}  // namespace mahjong::spec
