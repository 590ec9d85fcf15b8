#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "mahjong/problem/error.hpp"
#include "schedule.hpp"
#include "tokens.hpp"

namespace mahjong::given {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

bool agree(std::string_view expected, std::string_view given, std::optional<double> tolerance = {}) {
  return compare_tokens(expected, given, {false, tolerance, tolerance}).mismatches.empty();
}

TEST(Tokens, OnlyBlanksMayDiffer) {
  EXPECT_TRUE(agree("1 2\n3\n", " 1\t2 3 \r\n\r\n"));
  EXPECT_TRUE(agree("\n", ""));
  for (const char* const wrong : {"1 2", "1 2 3 4", "12 3", "1 2 03", "1 2 3.0", ""})
    EXPECT_FALSE(agree("1 2 3", wrong)) << wrong;
  EXPECT_THAT(compare_tokens("YES", "yes", {}).hint, HasSubstr("--checker"));
  EXPECT_THAT(compare_tokens("0.5", "0.50", {}).hint, HasSubstr("--tolerance"));
}

TEST(Tokens, TinyNumbersAreComparedAsKattisDoes) {
  EXPECT_TRUE(agree("0.000000000", "8.7e-603", 1e-6));
  EXPECT_TRUE(agree("-1e-9999", "0", 1e-6));
  EXPECT_FALSE(agree("1", "+-1", 3));
  EXPECT_FALSE(agree("2000000000000000", "2000000000000001", 0));
  const Leniency relative{.relative = 1e-6};
  EXPECT_TRUE(first_difference("1e-16", "0.000000000", relative));
  EXPECT_TRUE(first_difference("0", "1e-300", relative));
  EXPECT_FALSE(first_difference("1e-16", "1.000001e-16", relative));
}

TEST(Tokens, AToleranceIsAbsoluteOrRelative) {
  for (const char* const right : {"0.500001", "0.499999", "+5e-1"})
    EXPECT_TRUE(agree("0.5", right, 1e-6)) << right;
  for (const char* const wrong : {"0.5000011", "nan", "inf", "0.5x"})
    EXPECT_FALSE(agree("0.5", wrong, 1e-6)) << wrong;
  EXPECT_TRUE(agree("2000000", "2000001.5", 1e-6));
  EXPECT_FALSE(agree("2000000", "2000003", 1e-6));
}

description::Description two_generators() {
  return description::parse_problem_file(R"(max-n = 5000
                               gen = ['tools/gen.py tree {seed} {n}', {command = 'big.cpp {seed}', weight = 3}])",
                                         "p.toml");
}

TEST(Schedule, SizesClimbFirstAndGeneratorsKeepTheirWeights) {
  const description::Description problem = two_generators();
  std::map<std::size_t, int> calls;
  std::uint64_t largest = 0;
  for (std::uint64_t position = 0; position < 4000; ++position) {
    const Call call = call_at(problem, 7, position);
    ++calls[call.generator];
    ASSERT_TRUE(call.seed >= 1 && call.seed <= largest_argument && call.n <= problem.max_n);
    ASSERT_EQ(id_of(problem, parse_id(problem, id_of(problem, call))), id_of(problem, call));
    if (call.generator == 1) continue;
    ASSERT_TRUE(position >= 76 || call.n >= largest) << position;
    largest = std::max(largest, call.n);
  }
  EXPECT_EQ(largest, problem.max_n);
  EXPECT_NEAR(calls[0], 1000, 100);
}

TEST(Schedule, EverySizeOfASmallRangeIsGeneratedAndCounted) {
  for (const auto& [least, most] : {std::pair{0U, 0U}, {0U, 3U}, {1U, 40U}, {200U, 200U}, {7U, 33U}}) {
    const description::Description problem{
        .generators = {description::generator_for("g {n}")}, .min_n = least, .max_n = most};
    const engine::Legend legend = legend_of(problem);
    std::set<std::uint64_t> sizes;
    std::set<std::size_t> bands;
    for (std::uint64_t position = 0; position < 3000; ++position) {
      sizes.insert(call_at(problem, 1, position).n);
      bands.insert(counted_case(problem, legend, call_at(problem, 1, position)).size);
    }
    EXPECT_EQ(std::tuple(*sizes.begin(), *sizes.rbegin(), sizes.size()),
              std::tuple(least, most, most - least + 1));
    EXPECT_EQ(std::pair(bands.size(), *bands.rbegin() + 1),
              std::pair(legend.sizes.size(), legend.sizes.size()));
  }
}

// Checkpoints resume in it.
TEST(Schedule, TheFirstNeverChanges) {
  const description::Description problem = two_generators();
  std::string ids;
  for (const std::uint64_t position : {0U, 2U, 50U, 1000U, 1001U, 1004U})
    ids += id_of(problem, call_at(problem, 1, position)) + ' ';
  EXPECT_EQ(ids,
            "big.s1606481251 big.s292403464 big.s1018869819 big.s1308296567 big.s1658887820 "
            "gen-tree.n10.s2107469969 ");
}

TEST(Ids, NameTheGeneratorAndItsFixedArguments) {
  EXPECT_EQ(description::generator_for("tools/gen.py tree --p=0.5 -s {seed} --n={n}").name,
            "gen-tree-p-0-5-s");
  EXPECT_THAT([] { parse_id(two_generators(), "big.n4.s1"); },
              ThrowsMessage<InputError>(HasSubstr("look like big.s123")));
  EXPECT_THAT([] { parse_id(two_generators(), "big.s2147483648"); },
              ThrowsMessage<InputError>(HasSubstr("not an ID")));
}

TEST(ProblemFile, AMistakeIsNamedWithItsLine) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"\nreferense = 'a'", "p.toml: line 2: unknown key \"referense\"; did you mean \"reference\"?"},
           {"gen = 'g.py {size}'", "line 1: a generator can be given {seed} and {n}, but not {size}"},
           {"[[gen]]\nweight = 2", "line 1: a generator needs a command"},
           {"gen = ['a/g.py {n}', 'b/g.py {n}']", "two generators are named g"},
           {"min-n = 5\nmax-n = 4", "above max-n"},
           {"tolerance = nan", "line 1: tolerance must be"},
           {"tolerance = 1e-6\nchecker = 'c.py'", "cannot go with it"},
           {"time-limit = 2", "line 1: expected text in quotes"},
           {"format = 2", "newer"}}) {
    EXPECT_THAT([toml = text] { description::parse_problem_file(toml, "p.toml"); },
                ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

TEST(ProblemFile, ACheckpointKeepsAllOfIt) {
  const description::Description problem = description::parse_problem_file(
      "\xEF\xBB\xBFname = '\xE5\x92\x8C'\r\ngen = 'g {n}'\r\ntime-limit = '1.5s'\r\nmemory-limit = "
      "'64M'\r\ntolerance = 1e-6\r\n",
      "p.toml");
  const description::Description again = description::parse_stored(stored_text(problem));
  EXPECT_EQ(
      std::tuple(again.name, again.seconds, again.memory, again.tolerance, again.generators.at(0).command),
      std::tuple("\xE5\x92\x8C", 1.5, 64U << 20U, 1e-6, "g {n}"));
}

}  // namespace
}  // namespace mahjong::given
