#include "mahjong/gen/constants.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/solver/fast.hpp"

namespace mahjong::gen {
namespace {

using ::testing::IsSupersetOf;

// What `measure` gives for the cases of a file.
template <class Measure>
std::multiset<std::uint64_t> measures_of(const std::string& id, const Measure& measure) {
  std::multiset<std::uint64_t> measures;
  for (const Case& problem : generate(parse_id(id)).input) measures.insert(measure(problem));
  return measures;
}

TEST(Constants, BecomeSizesColoursCostsAndAnswers) {
  const auto sizes =
      measures_of("constant-size.v1.n40.t20.s1.constant37", [](const Case& it) { return it.n(); });
  EXPECT_EQ(sizes.count(37), 10U);
  EXPECT_EQ(sizes.count(36) + sizes.count(38), 10U);

  const std::string id = "constant-value.v1.n6.t60.s1.constant54321";
  const auto has_colour = [](const Case& it) {
    return std::ranges::count(it.source.tiles, 54'321U) + std::ranges::count(it.target.tiles, 54'321U) > 0;
  };
  EXPECT_EQ(measures_of(id, has_colour).count(1), 30U);
  EXPECT_THAT(measures_of(id, [](const Case& it) { return it.row_cost; }),
              IsSupersetOf({54'320, 54'321, 54'322}));
  const auto answer = [](const Case& it) { return solver::FastSolver().solve(it).answer.value_or(0); };
  EXPECT_THAT(measures_of("constant-value.v1.n6.t60.s1.constant2500000", answer),
              IsSupersetOf({2'499'999, 2'500'000, 2'500'001}));
}

TEST(Constants, BecomeCountsOfTwinsAndOfMovedTiles) {
  const auto pairs = [](const Case& it) {
    return it.source.tiles.size() - std::set(it.source.tiles.begin(), it.source.tiles.end()).size();
  };
  EXPECT_GE(measures_of("constant-twins.v1.n30.t10.s1.constant256", pairs).count(256), 3U);
  const auto moved = [](const Case& it) {
    return std::inner_product(it.source.tiles.begin(), it.source.tiles.end(), it.target.tiles.begin(), 0U,
                              std::plus<>(), std::not_equal_to<>());
  };
  EXPECT_EQ(measures_of("constant-moves.v1.n30.t10.s1.constant256", moved).count(256), 10U);
}

TEST(Constants, BecomeTheDistanceThatATileMoves) {
  const auto span = [](const Case& it) {
    std::vector<Index> cells;
    for (Index cell = 0; cell < it.source.tiles.size(); ++cell) {
      if (it.source.tiles[cell] != it.target.tiles[cell]) cells.push_back(cell);
    }
    return std::pair{cells.back() - cells.front(), cells.back() / it.n() - cells.front() / it.n()};
  };
  EXPECT_EQ(measures_of("constant-cells-apart.v1.n30.t10.s1.constant500",
                        [&](const Case& it) { return span(it).first; })
                .count(500),
            10U);
  EXPECT_GE(measures_of("constant-lines-apart.v1.n30.t10.s1.constant17",
                        [&](const Case& it) { return span(it).second; })
                .count(17),
            2U);
}

TEST(Constants, BecomeTheBaseAndModulusOfAHash) {
  const auto is_fooled = [](const Case& it) {
    const auto hash = [](const Board& board, Index row) {
      const auto [low, high] = std::minmax({board[{row, 0}], board[{row, 1}]});
      return std::pair{(std::uint64_t{low} * 19'260'817 + high) % 1'000'000'007, low};
    };
    return hash(it.source, 0).first == hash(it.target, 0).first && hash(it.source, 0) != hash(it.target, 0);
  };
  const std::string id = "constant-hash.v1.n2.t40.s1.constant19260817.modulus1000000007";
  EXPECT_GE(measures_of(id, is_fooled).count(1), 2U);
  const auto is_board_fooled = [](const Case& it) {
    const auto hash = [](const Board& board) {
      return std::accumulate(
          board.tiles.begin(), board.tiles.end(), std::uint64_t{0},
          [](std::uint64_t sum, Colour colour) { return (sum * 19'260'817 + colour) % 1'000'000'007; });
    };
    return std::ranges::is_permutation(it.source.tiles, it.target.tiles) && it.source != it.target &&
           hash(it.source) == hash(it.target);
  };
  EXPECT_GE(measures_of(id, is_board_fooled).count(1), 2U);
}

TEST(Constants, BecomeTheBucketsThatARowFallsInto) {
  const auto buckets_of_a_row = [](const Case& it) {
    std::set<Colour> buckets;
    for (Index column = 0; column < it.n(); ++column) buckets.insert(it.target[{it.n() / 2, column}] % 59);
    return buckets.size();
  };
  EXPECT_EQ(measures_of("constant-buckets.v1.n50.t3.s1.constant59", buckets_of_a_row).count(1), 3U);
}

RC_GTEST_PROP(Constants, KeepEveryCaseLegalAndOfItsPlantedClass, (std::uint64_t seed)) {
  Random random(seed);
  Id id{&family_named(random.pick(constant_families)), random.between(1, 12), 20, seed};
  id.min_n = random.between(1, id.n);
  id.constant = 1 + random.next() % (largest_constant >> random.below(60));
  if (use_of(*id.family) == Use::hash && random.one_in(2))
    id.modulus = random.between(1, 1U << random.below(32));
  if (random.one_in(3)) id.max_colour = (id.n * id.n + 1) / 2 + random.below(id.n * id.n);
  if (random.one_in(3)) id.max_cost = random.between(1, 50);
  RC_LOG() << to_string(id) << '\n';
  const Generated made = generate(id);
  RC_ASSERT(is_within(made.input, {.max_n = id.n, .max_colour = id.max_colour, .max_cost = id.max_cost}));
  for (Index i = 0; i < id.cases; ++i) {
    const Class kind = solver::FastSolver().solve(made.input[i]).kind;
    RC_ASSERT(made.origins[i].planted.value_or(kind) == kind);
  }
}

}  // namespace
}  // namespace mahjong::gen
