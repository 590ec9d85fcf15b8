// What the generator and the shrinker make.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

#include "mahjong/spec/shrink.hpp"
#include "mahjong/support/digest.hpp"
#include "specs.hpp"

namespace mahjong::spec {
namespace {

using Numbers = std::vector<long long>;

const std::string one_array = "N\nA_1 ... A_N\n1 <= N <= 2e5\n-1e9 <= A_i <= 1e9\n";
const std::string one_tree =
    "N\nu_1 v_1\n...\nu_{N-1} v_{N-1}\n2 <= N <= 2e5\n(u_i, v_i) is a tree on N vertices\n";
const std::string one_grid =
    "H W\nA_{1,1} ... A_{1,W}\n...\nA_{H,1} ... A_{H,W}\n1 <= H, W\nH * W <= 100\n0 <= A_{i,j} <= 9\n";
const std::string many_cases =
    "T\ncase_1\n...\ncase_T\ncase:\nN K\nA_1 ... A_N\n1 <= T <= 1000\n1 <= K <= N <= 2000\n1 <= A_i <= "
    "10^18\nsum of N <= 2000\n";
const std::string some_queries =
    "N Q\nS\nquery_1\n...\nquery_Q\nquery:\n1 l r\n2 x c\n2 <= N, Q <= 500\nS is a string of length N over "
    "{`a`..`z`}\n"
    "if type = 1: 1 <= l < r <= N\n1 <= x <= N\nc in {`a`, `b`}\ncount(type = 1) >= 1\n";

Numbers numbers_in(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<long long>(words), {}};
}

std::string shrunk(const std::string& spec, const Draw& start,
                   const std::function<bool(const std::string&)>& fails) {
  const Model model = model_of(spec);
  Draw draw = start;
  while (!fails(input_text(model, generate(model, draw)))) ++draw.seed;
  std::string best = input_text(model, generate(model, draw));
  shrink(model, generate(model, draw), {[&](const std::string& text) {
           const bool is_kept = std::pair(text.size(), text) < std::pair(best.size(), best) && fails(text);
           if (is_kept) best = text;
           return is_kept;
         }});
  return best;
}

// IDs rest on these bytes. A change needs a new version.
TEST(Generating, AVersionNeverChanges) {
  std::string all;
  for (const std::string& spec : {one_array, one_tree, many_cases, some_queries, one_grid}) {
    const Model model = model_of(spec);
    all += plain_text(model);
    for (const Input& input : tiny_inputs(model)) all += input_text(model, input);
    for (std::uint64_t seed = 0; seed < 40; ++seed)
      all += input_text(model, generate(model, {.seed = seed,
                                                .n = 1 + seed,
                                                .cases = 4,
                                                .constant = seed % 3 == 0 ? std::optional(17) : std::nullopt,
                                                .is_plain = seed % 5 == 4}));
  }
  EXPECT_EQ(support::sha256(all).substr(0, 16), "15f333aa946d9a8a");
}

TEST(Generating, ListsEveryInputWhereTheyAreFew) {
  const Model model = model_of("A B\n0 <= A < B <= 30\nB is odd");
  std::set<std::string> inputs;
  for (const Input& input : tiny_inputs(model)) inputs.insert(input_text(model, input));
  EXPECT_EQ(inputs.size(), 15U * 15U);
  const Model array = model_of(one_array);
  EXPECT_EQ(input_text(array, tiny_inputs(array).front()), "1\n0\n");
}

TEST(Generating, DrawsEachStyleOfArray) {
  const Model model = model_of(one_array);
  std::map<std::string, int> seen;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Numbers a = numbers_in(input_text(
        model,
        generate(model,
                 {.seed = seed, .n = 12, .constant = seed % 4 == 0 ? std::optional(4242) : std::nullopt})));
    EXPECT_LE(a[0], 12);
    a.erase(a.begin());
    if (a.size() < 8) continue;
    const auto [least, most] = std::ranges::minmax(a);
    const std::size_t kinds = std::set(a.begin(), a.end()).size();
    seen["equal"] += kinds == 1;
    seen["few values"] += kinds == 2 || kinds == 3;
    seen["sorted"] += kinds > 5 && std::ranges::is_sorted(a);
    seen["near the top"] += least > 999'999'900;
    seen["near the bottom"] += most < -999'999'900;
    seen["spread"] += least < -100'000'000 && most > 100'000'000 && kinds > 7;
    seen["near the constant"] += least > 4200 && most < 4300;
    seen["near a power of two"] += least > 65'500 && most < 65'600;
  }
  for (const auto& [style, count] : seen) EXPECT_GT(count, 0) << style;
}

TEST(Generating, PlainValuesHaveNoPattern) {
  const Model model = model_of(one_array);
  std::set<bool> has_repeats;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Numbers all = numbers_in(
        input_text(model, generate(model, {.seed = seed, .n = 40, .is_heavy = true, .is_plain = true})));
    const std::size_t kinds = std::set(all.begin() + 1, all.end()).size();
    EXPECT_GT(kinds, 15U);
    EXPECT_FALSE(std::is_sorted(all.begin() + 1, all.end()));
    has_repeats.insert(kinds < 40);
  }
  EXPECT_EQ(has_repeats.size(), 2U);
}

TEST(Generating, SizesThatShareALimitTakeItInTurn) {
  const auto shapes_of = [](const std::string& limit) {
    const Model model = model_of("H W\nA_1 ... A_H\nB_1 ... B_W\n1 <= H, W\n0 <= A_i, B_i <= 1\n" + limit);
    std::set<std::pair<long long, long long>> shapes;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const Numbers all =
          numbers_in(input_text(model, generate(model, {.seed = seed, .n = 100, .is_heavy = true})));
      shapes.emplace(all[0], all[1]);
    }
    return shapes;
  };
  using Shapes = std::set<std::pair<long long, long long>>;
  EXPECT_EQ(shapes_of("H * W <= 100"), (Shapes{{1, 100}, {10, 10}, {100, 1}}));
  EXPECT_EQ(shapes_of("H + W <= 100"), (Shapes{{1, 99}, {49, 51}, {99, 1}}));
  EXPECT_EQ(shapes_of("H, W <= 10\nH * W <= 100"), (Shapes{{10, 10}}));
}

TEST(Generating, DrawsPathsStarsAndDenseGraphs) {
  const Model tree = model_of(one_tree);
  const Model graph = model_of(
      "N M\nu_1 v_1\n...\nu_M v_M\n1 <= N, M <= 1000\n1 <= u_i, v_i <= N\nthe graph is simple and connected");
  std::set<std::ptrdiff_t> greatest_degrees;
  bool has_complete = false;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Numbers ends =
        numbers_in(input_text(tree, generate(tree, {.seed = seed, .n = 20, .is_heavy = true})));
    std::ptrdiff_t degree = 0;
    for (const long long vertex : ends)
      degree = std::max(degree, std::count(ends.begin() + 1, ends.end(), vertex));
    greatest_degrees.insert(degree);
    const Numbers edges = numbers_in(input_text(graph, generate(graph, {seed, 60})));
    has_complete |= edges[0] > 5 && edges[1] == edges[0] * (edges[0] - 1) / 2;
  }
  EXPECT_THAT(greatest_degrees, testing::IsSupersetOf({2, 3, 19}));
  EXPECT_TRUE(has_complete);
}

TEST(Generating, ReachesEachSituationThatItAimsAt) {
  for (const std::string& spec : {many_cases, some_queries}) {
    const Model model = model_of(spec);
    for (std::uint32_t aim = 0; aim < model.checklist.size(); ++aim) {
      EXPECT_THAT(situations_of(model, generate(model, {.n = 2000, .cases = 2000, .aim = aim})),
                  testing::Contains(aim))
          << model.checklist[aim].text;
    }
  }
  std::vector<std::string> texts;
  for (const Situation& situation : model_of(many_cases).checklist) texts.push_back(situation.text);
  EXPECT_THAT(texts, testing::ElementsAre("T = 1", "T = 1000", "K = 1", "K = N", "N = 2000", "A_i = 1",
                                          "A_i = 1e18", "sum(N) = 2000"));
}

TEST(Shrinking, FindsThresholdsAndCoincidences) {
  EXPECT_EQ(shrunk(many_cases, {0, 50, 20},
                   [](const std::string& text) { return std::ranges::max(numbers_in(text)) >= 1LL << 31; }),
            "1\n1 1\n2147483648\n");
  const auto has_valley = [](const std::string& text) {
    const Numbers a = numbers_in(text);
    for (std::size_t i = 3; i < a.size(); ++i) {
      if (a[i] == a[i - 2] && a[i - 1] < a[i]) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk(one_array, {0, 300}, has_valley), "3\n1 0 1\n");
}

TEST(Shrinking, KeepsATreeATreeAndIndicesInRange) {
  const auto has_fork = [](const std::string& text) {
    const Numbers ends = numbers_in(text);
    return std::ranges::any_of(
        ends, [&](long long vertex) { return std::count(ends.begin() + 1, ends.end(), vertex) >= 3; });
  };
  EXPECT_EQ(numbers_in(shrunk(one_tree, {.n = 300, .is_heavy = true}, has_fork)).size(), 7U);
  const auto sets_b = [](const std::string& text) { return text.find(" b\n") != std::string::npos; };
  EXPECT_THAT(shrunk(some_queries, {.n = 200, .is_heavy = true}, sets_b),
              testing::AnyOf("2 2\naa\n1 1 2\n2 1 b\n", "2 2\naa\n2 1 b\n1 1 2\n"));
}

TEST(Shrinking, SaysWhatMattersInTheStatementsWords) {
  const Model model = model_of("N X\nA_1 ... A_N\n1 <= N <= 9\n0 <= X, A_i <= 10^18");
  const auto fails = [](const std::string& text) {
    return numbers_in(text).size() > 3 && numbers_in(text)[2] >= 1LL << 31;
  };
  EXPECT_THAT(what_matters(model, read_input(model, "2 0\n2147483648 0\n", ""), fails),
              testing::ElementsAre("passes when cut to N = 1", "X does not matter",
                                   "passes when every A_i is below 2^31"));
}

TEST(Filtering, DropsTheRowsThatAValidatorRefuses) {
  const Model model = model_of(one_array);
  const auto has_no_zero = [](const std::string& text) {
    return std::ranges::count(numbers_in(text), 0) == 0;
  };
  const std::optional<Input> part =
      filter_rows(model, read_input(model, "7\n0 1 2 0 0 3 4\n", ""), has_no_zero);
  EXPECT_EQ(input_text(model, part.value_or(Input(model))), "4\n1 2 3 4\n");
  EXPECT_FALSE(filter_rows(model, read_input(model, "2\n0 0\n", ""), has_no_zero));
}

// Returns a spec that is put together from parts, each with some of the constraints that can go with it.
std::string any_spec() {
  struct Part {
    std::string format;
    std::string bounds;
    std::vector<std::string> more;
  };
  static const std::vector<Part> parts{
      {"A_1 ... A_N",
       "-5 <= A_i <= 10^12",
       {"A_i are distinct", "A_i <= A_{i+1}", "sum of A_i <= 3 * N + K", "A_i != 0", "A_N is even"}},
      {"P_1 ... P_N", "P is a permutation", {"P_1 <= K"}},
      {"M\nu_1 v_1 w_1\n...\nu_M v_M w_M",
       "0 <= M <= 60\n1 <= u_i, v_i <= N\n|w_i| <= K",
       {"u_i < v_i", "{u_i, v_i} are distinct", "(u_i, v_i) is a connected graph on N vertices"}},
      {"S_1\n...\nS_K",
       "S_i is a string of lowercase letters\n|S_i| <= 8",
       {"S_i are distinct", "sum of |S_i| <= 50", "|S_i| >= 2"}},
      {"G_{1,1}...G_{1,N}\n...\nG_{K,1}...G_{K,N}",
       "G_{i,j} is `#` or `.`",
       {"count(G_{i,j} = `#`) <= 3", "G_{1,1} = `.`"}},
      {"L_1 B_{1,1} ... B_{1,L_1}\n...\nL_K B_{K,1} ... B_{K,L_K}",
       "0 <= L_i <= N\n1 <= B_{i,j} <= N",
       {"B_{i,j} < B_{i,j+1}", "sum(L_i) <= 40"}},
  };
  std::string format = "N K\n";
  std::string constraints = fmt::format("1 <= K <= N <= {}\n", *rc::gen::element(3, 30, 100'000));
  for (const Part& part : parts) {
    if (*rc::gen::element(0, 1, 2) > 0) continue;
    format += part.format + '\n';
    constraints += part.bounds + '\n';
    for (const std::string& more : part.more) constraints += *rc::gen::element(0, 1) > 0 ? more + '\n' : "";
  }
  if (*rc::gen::element(0, 1, 2) == 0)
    return "T\ncase_1\n...\ncase_T\ncase:\n" + format + constraints + "1 <= T <= 9\n";
  if (*rc::gen::element(0, 1, 2) > 0) return format + constraints;
  return format + "Q\nquery_1\n...\nquery_Q\nquery:\n1 x y\n2 y\n3\n" + constraints +
         "1 <= Q <= 99\nif type = 1: 1 <= x <= y <= N\nif type = 2: 0 <= y <= 5\n";
}

RC_GTEST_PROP(AnySpec, GivesOnlyLegalInputsInAnyShapes, (std::uint64_t seed)) {
  const std::string text = any_spec();
  RC_LOG() << text;
  const Model model = model_of(text);
  const Shapes shapes = with_one_changed(model, shapes_at(model, seed % 100, seed), seed);
  RC_ASSERT(are_shapes_of(model, shapes));
  const Input input =
      generate(model, {.seed = seed, .n = *rc::gen::element(1U, 4U, 30U), .cases = 3, .shapes = shapes});
  RC_ASSERT(refusal_of(model, input_text(model, input), Layout::exact) == "");
}

RC_GTEST_PROP(AnySpec, ReadsBackAndGivesOnlyLegalInputs, ()) {
  const std::string text = any_spec();
  RC_LOG() << text;
  const Model model = model_of(text);
  RC_ASSERT(plain_text(model_of(plain_text(model))) == plain_text(model));
  const Input input =
      generate(model, {*rc::gen::arbitrary<std::uint64_t>(), *rc::gen::element(1U, 4U, 12U), 3});
  std::string best = input_text(model, input);
  RC_ASSERT(refusal_of(model, best, Layout::exact) == "");
  // Which edits are kept is as good as random. The shrinker is stopped after a few.
  struct Enough {};
  unsigned offers = 0;
  try {
    shrink(model, input, {[&](const std::string& edited) {
             RC_ASSERT(refusal_of(model, edited, Layout::exact) == "");
             if (++offers == 25) throw Enough{};
             const bool is_kept = edited.size() < best.size() && support::sha256(edited)[0] < '6';
             if (is_kept) best = edited;
             return is_kept;
           }});
  } catch (const Enough&) {
  }
}

}  // namespace
}  // namespace mahjong::spec
