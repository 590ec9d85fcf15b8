#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <numeric>
#include <set>

#include "mahjong/boards/passes.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/colours.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/solver/fast.hpp"
#include "mahjong/support/stop.hpp"
#include "shrink/coincidences.hpp"
#include "shrink/passes.hpp"

namespace mahjong::boards {
namespace {

using CaseTest = std::function<bool(const Case&)>;
using engine::Verdict;
// Each wrong part of an output; none if the input passes.
using Symptoms = std::vector<engine::Mismatch>;
using SymptomProbe = std::function<Symptoms(const Input&)>;

const engine::Signature bug{Verdict::WA, "bug"};

// A gate around a probe, for a failure whose signature is `bug`.
struct Rig {
  Rig(const Input& start, SymptomProbe probe, engine::Gate::Rules rules = {600})
      : gate(
            {test_of(start), {bug}},
            [probe = std::move(probe)](const engine::Test& test) {
              const Symptoms symptoms = probe(input_of(test));
              return engine::Judgement{symptoms.empty() ? engine::Signature{} : symptoms.front().signature,
                                       symptoms};
            },
            cache, *problem, *clock, std::move(rules)) {}

  engine::Gate::Stop shrink() {
    return gate.run([&] { problem->passes().shrink(gate); });
  }
  const Input& best() const { return input_of(*gate.best().input); }

  engine::ProblemPointer problem = problem_for();
  std::shared_ptr<const engine::Clock> clock = engine::system_clock();
  engine::Gate::Cache cache;
  engine::Gate gate;
};

Class class_of(const Case& problem) {
  static solver::FastSolver fast;
  return fast.solve(problem).kind;
}

bool needs_parity(const Case& problem) {
  static solver::FastSolver faulty(solver::ParityStep::skip);
  return faulty.solve(problem).kind != class_of(problem);
}

SymptomProbe failing_on(const CaseTest& fails) {
  return [fails](const Input& input) {
    EXPECT_TRUE(is_within(input, contest_limits));
    return std::any_of(input.begin(), input.end(), fails) ? Symptoms{{bug}} : Symptoms{};
  };
}

Input file_of(const char* family, Index n, Index cases, std::uint64_t seed = 1) {
  return gen::generate({&gen::family_named(family), n, cases, seed}).input;
}

Input shrunk(const Input& input, const SymptomProbe& probe) {
  EXPECT_FALSE(probe(input).empty());
  Rig rig(input, probe);
  rig.shrink();
  EXPECT_FALSE(probe(rig.best()).empty());
  return rig.best();
}

// One pass alone, so that no other can stand in for it.
Input after_pass(void (*pass)(Gate&), const Input& input, const CaseTest& fails) {
  Rig rig(input, failing_on(fails));
  Gate board_gate(rig.gate, contest_limits);
  pass(board_gate);
  return board_gate.best();
}

RC_GTEST_PROP(Order, IsTotalAndStrict, (std::uint8_t first, std::uint8_t second)) {
  const Input a = file_of("mixed", 2, 1, first % 16);
  const Input b = file_of("mixed", 2, 1, second % 16);
  RC_ASSERT((simpler(a, b) ? 1 : 0) + (simpler(b, a) ? 1 : 0) + (a == b ? 1 : 0) == 1);
}

RC_GTEST_PROP(Passes, GiveValidFailingAndSimplerInputs, (std::uint64_t seed)) {
  const Input input = file_of("mixed", *rc::gen::inRange(1U, 7U), *rc::gen::element(1U, 1U, 3U), seed);
  const CaseTest fails = [kind = class_of(input[0])](const Case& problem) {
    return class_of(problem) == kind;
  };
  const Input result = after_pass(
      *rc::gen::element(&drop_cases, &rebuild_smaller, &keep_trades, &on_each_case<crop_boards>,
                        &on_each_case<cut_routes>, &on_each_case<settle_tiles>, &on_each_case<split_twins>,
                        &on_each_case<rearrange>, &lower_colours, &on_each_case<lower_costs>),
      input, fails);
  RC_ASSERT(is_within(result, contest_limits));
  RC_ASSERT(std::any_of(result.begin(), result.end(), fails));
  RC_ASSERT(!simpler(input, result));
}

TEST(Passes, CroppingKeepsReachabilityAndOnePhase) {
  for (const char* family : {"rows", "columns", "three"}) {
    const Input input =
        gen::generate({.family = &gen::family_named(family), .n = 20, .twins = gen::Twins::none}).input;
    EXPECT_EQ(
        largest_n(after_pass(on_each_case<crop_boards>, input,
                             [&](const Case& problem) { return class_of(problem) == class_of(input[0]); })),
        2U)
        << family;
  }
}

TEST(Passes, CuttingRoutesFindsTheOddCoreAmongMany) {
  EXPECT_EQ(largest_n(after_pass(on_each_case<cut_routes>, file_of("cores-odd-last", 24, 1), needs_parity)),
            4U);
}

using Digest = std::function<std::vector<std::uint64_t>(const Tiles&)>;

std::vector<std::uint64_t> sum_and_squares(const Tiles& tiles) {
  std::vector<std::uint64_t> sums(2);
  for (const std::uint64_t colour : tiles) sums = {sums[0] + colour, sums[1] + colour * colour};
  return sums;
}

std::vector<std::uint64_t> sum_squares_and_xor(const Tiles& tiles) {
  std::vector<std::uint64_t> digest = sum_and_squares(tiles);
  digest.push_back(std::accumulate(tiles.begin(), tiles.end(), Colour{0}, std::bit_xor()));
  return digest;
}

// As a program that compares rows by their digests would fail.
CaseTest rows_only_seem_alike(const Digest& digest) {
  return [digest](const Case& problem) {
    bool differ = false;
    for (Index row = 0; row < problem.n(); ++row) {
      const auto row_of = [&](const Board& board) {
        const auto start = board.tiles.begin() + std::ptrdiff_t{row} * board.n;
        return Tiles(start, start + board.n);
      };
      if (digest(row_of(problem.source)) != digest(row_of(problem.target))) return false;
      differ |= !std::ranges::is_permutation(row_of(problem.source), row_of(problem.target));
    }
    return differ && class_of(problem) != Class::unreachable;
  };
}

// The first two rows of a 20 x 20 board trade these tiles, which are above all its others.
Case trading(const Trade& trade) {
  Board board(20);
  std::iota(board.tiles.begin(), board.tiles.end(), 1U);
  Case problem{1, 1, board, board};
  for (Index i = 0; i < trade.before.size(); ++i) {
    problem.source[{0, i}] = problem.target[{1, i}] = trade.before[i];
    problem.source[{1, i}] = problem.target[{0, i}] = trade.after[i];
  }
  return problem;
}

// Thue and Morse's split of 1024..1039, which agrees in XOR and in power sums up to cubes.
Trade thue_morse() {
  Trade trade;
  for (Colour i = 0; i < 16; ++i)
    (std::popcount(i) % 2 == 0 ? trade.before : trade.after).push_back(1024 + i);
  return trade;
}

TEST(Coincidences, AreTheSmallestThatExist) {
  const Functions sum = 1;
  const Functions sum_and_squares = 3;
  EXPECT_EQ(smallest_coincidence(2, sum), (Trade{{2, 3}, {1, 4}}));
  EXPECT_EQ(smallest_coincidence(2, sum_and_squares), std::nullopt);
  EXPECT_EQ(smallest_coincidence(3, sum_and_squares), (Trade{{1, 5, 6}, {2, 3, 7}}));
  EXPECT_EQ(agreement_of(thue_morse()), Functions("0010111"));
}

TEST(Passes, ATradeGivesWayToASmallerOneThatAgreesInTheSameWays) {
  const Case start = trading(thue_morse());
  EXPECT_EQ(largest_n(after_pass(keep_trades, {start}, rows_only_seem_alike(sum_and_squares))), 3U);
  const CaseTest in_rows = rows_only_seem_alike(sum_squares_and_xor);
  EXPECT_LE(largest_n(after_pass(keep_trades, {start}, in_rows)), 4U);
  const CaseTest in_columns = [&](const Case& problem) { return in_rows(transposed(problem)); };
  EXPECT_LE(largest_n(after_pass(keep_trades, {transposed(start)}, in_columns)), 4U);
}

TEST(Passes, ATradeUnderAnUnknownHashKeepsItsOwnTiles) {
  const Digest residues = [](const Tiles& tiles) {
    std::vector<std::uint64_t> digest;
    for (const Colour colour : tiles) digest.push_back(colour % 9973);
    std::sort(digest.begin(), digest.end());
    return digest;
  };
  const Input result = after_pass(keep_trades, {trading({{500, 777}, {500 + 9973, 777 + 2 * 9973}})},
                                  rows_only_seem_alike(residues));
  EXPECT_EQ(largest_n(result), 2U);
}

TEST(Passes, BoardsThatOnlySeemToHoldTheSameTilesShrinkToo) {
  Case start = trading(thue_morse());
  for (Index column = 0; column < start.n(); ++column)
    start.source[{1, column}] = start.target[{1, column}] = 2000 + column;
  const CaseTest fails = [](const Case& problem) {
    return class_of(problem) == Class::unreachable &&
           sum_squares_and_xor(problem.source.tiles) == sum_squares_and_xor(problem.target.tiles);
  };
  EXPECT_EQ(largest_n(after_pass(keep_trades, {start}, fails)), 2U);
}

TEST(Shrinker, TakesAFullFileToTheSmallestSize) {
  const Input result = shrunk(file_of("core-odd", 300, 20), failing_on(needs_parity));
  EXPECT_EQ(result.size(), 1U);
  EXPECT_EQ(largest_n(result), 4U);
}

TEST(Shrinker, EndsInOneFileFromEverySeed) {
  std::set<std::string> files;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    files.insert(input_text(shrunk(file_of("shuffle", 9, 20, seed), failing_on([](const Case& problem) {
                                     return class_of(problem) == Class::three;
                                   }))));
  }
  EXPECT_THAT(files, ::testing::ElementsAre("1\n2 1 1\n1 2\n3 4\n1 3\n2 4\n"));
}

TEST(Passes, RebuildingMeetsInOneCaseOnALargeBoardToo) {
  const CaseTest fails = [](const Case& problem) { return problem.n() > 66; };
  const auto from = [&](const char* family) {
    const Case result = after_pass(rebuild_smaller, file_of(family, 80, 1), fails).front();
    return std::pair(result.source.tiles, result.target.tiles);
  };
  EXPECT_EQ(from("chain").first.size(), 67U * 67U);
  EXPECT_EQ(from("chain"), from("shuffle"));
}

TEST(Shrinker, FindsThresholdsExactly) {
  Input input = gen::generate({.family = &gen::family_named("two"),
                               .n = 40,
                               .colours = gen::Colours::limit,
                               .costs = gen::Costs::limit})
                    .input;
  const Case result = shrunk(input, failing_on([](const Case& problem) {
                               return problem.n() >= 11 && largest_colour(problem.source.tiles) >= 77'777 &&
                                      problem.column_cost > 4321;
                             }))[0];
  EXPECT_EQ(result.n(), 11U);
  EXPECT_EQ(largest_colour(result.source.tiles), 77'777U);
  EXPECT_EQ(std::pair(result.row_cost, result.column_cost), std::pair(Cost{1}, Cost{4322}));
  EXPECT_EQ(result.source, result.target);
}

TEST(Shrinker, KeepsBothCasesOfABugThatNeedsTwo) {
  const SymptomProbe large_before_small = [](const Input& input) {
    const bool fails = std::adjacent_find(input.begin(), input.end(), [](const Case& a, const Case& b) {
                         return a.n() > 6 && b.n() < a.n();
                       }) != input.end();
    return fails ? Symptoms{{bug}} : Symptoms{};
  };
  const Input result =
      shrunk(gen::generate(
                 {.family = &gen::family_named("mixed"), .n = 30, .cases = 20, .sizes = gen::Sizes::falling})
                 .input,
             large_before_small);
  ASSERT_EQ(result.size(), 2U);
  EXPECT_EQ(std::pair(result[0].n(), result[1].n()), std::pair(7U, 1U));
}

TEST(Shrinker, MeetsStateLeftByAHarderCaseFromAnyStart) {
  const SymptomProbe after_unreachable = [](const Input& input) {
    for (std::size_t i = 1; i < input.size(); ++i) {
      if (class_of(input[i - 1]) == Class::unreachable && class_of(input[i]) == Class::equal)
        return Symptoms{{bug, i}};
    }
    return Symptoms{};
  };
  Rig rig(file_of("unreachable", 1, 20), after_unreachable);
  const auto found =
      rig.problem->passes().search_catalogue(rig.gate, [](const engine::Signature&) { return true; });
  EXPECT_EQ(found ? found->input->text() : "", "2\n1 1 1\n1\n2\n1 1 1\n1\n1\n");
}

TEST(Shrinker, SharingFilesSavesRunsAndChangesNothing) {
  const SymptomProbe probe =
      failing_on([](const Case& problem) { return problem.n() >= 5 && needs_parity(problem); });
  Rig shared(file_of("core-odd", 10, 1), probe);
  Rig alone(file_of("core-odd", 10, 1), probe, {.seconds = 600, .share_files = false});
  shared.shrink();
  alone.shrink();
  EXPECT_EQ(input_text(shared.best()), input_text(alone.best()));
  EXPECT_LT(2 * shared.cache.size(), alone.cache.size());
}

TEST(Shrinker, KeepsItsFailureQueuesOthersAndProbesNothingTwice) {
  std::set<std::string> probed;
  const engine::Signature other{Verdict::WA, "other"};
  Rig rig(file_of("two", 20, 1), [&](const Input& input) {
    EXPECT_TRUE(probed.insert(input_text(input)).second);
    return largest_n(input) < 3 ? Symptoms{} : Symptoms{{largest_n(input) < 6 ? other : bug}};
  });
  rig.shrink();
  EXPECT_EQ(largest_n(rig.best()), 6U);
  EXPECT_EQ(rig.gate.others().at(other)->size().scale, 3U);
}

TEST(Shrinker, HalvesAGeneratedInputInAFewRuns) {
  auto stop_early = [probes = 0](const engine::Gate&) mutable {
    if (probes++ == 9) throw support::Interrupted();
  };
  Rig rig(file_of("chain", 300, 1), failing_on([](const Case& problem) { return problem.n() >= 37; }),
          {.seconds = 600, .origin = "chain.v1.n300.t1.s1", .progress = stop_early});
  rig.shrink();
  EXPECT_EQ(largest_n(rig.best()), 37U);
}

TEST(Shrinker, KeepsTheBestSoFarWhenStopped) {
  const Input input = file_of("two", 20, 4);
  const SymptomProbe probe = failing_on([](const Case& problem) { return problem.n() > 9; });
  EXPECT_EQ(Rig(input, probe, {0}).shrink(), engine::Gate::Stop::out_of_time);
  const auto stop_at_one_case = [](const engine::Gate& gate) {
    if (gate.best().input->size().cases == 1) throw support::Interrupted();
  };
  Rig rig(input, probe, {.seconds = 600, .progress = stop_at_one_case});
  EXPECT_EQ(rig.shrink(), engine::Gate::Stop::interrupted);
  EXPECT_EQ(rig.best().size(), 1U);
}

}  // namespace
}  // namespace mahjong::boards
