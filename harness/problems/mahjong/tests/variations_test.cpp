#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/boards/passes.hpp"
#include "mahjong/gen/generate.hpp"

namespace mahjong::boards {
namespace {

using ::testing::ElementsAre;

// What is said of a program that crashes on two cases for which `crashes` holds.
std::vector<std::string> said_of(const Input& input,
                                 const std::function<bool(const Case&, const Case&)>& crashes) {
  EXPECT_TRUE(crashes(input.at(0), input.at(1)));
  const engine::Variation fails = [&](const engine::TestPointer& test) -> std::optional<bool> {
    const Input& varied = input_of(*test);
    if (!is_within(varied, contest_limits)) return std::nullopt;
    return varied.size() == 2 && crashes(varied[0], varied[1]);
  };
  return BoardPasses(contest_limits).what_matters({test_of(input), {{engine::Verdict::RE}}}, fails);
}

Case two_by_two(const std::vector<Colour>& source, const std::vector<Colour>& target, Cost row_cost = 1) {
  Case problem{row_cost, 1, Board(2), Board(2)};
  problem.source.tiles = source;
  problem.target.tiles = target;
  return problem;
}

Case settled(const std::vector<Colour>& tiles = {1, 2, 3, 4}, Cost row_cost = 1) {
  return two_by_two(tiles, tiles, row_cost);
}

constexpr const char* needs_both = "needs the case before it";

TEST(Variations, FindACostThatAnEarlierCaseNeeds) {
  EXPECT_THAT(said_of({settled({1, 2, 3, 4}, 200001), settled()},
                      [](const Case& first, const Case&) { return first.row_cost > 200000; }),
              ElementsAre(needs_both, "passes with costs (3, 5) or (5, 3) or (1, 1)",
                          "passes with rows and columns exchanged", "colours do not matter"));
}

TEST(Variations, FindAColourThatAnEarlierCaseNeeds) {
  EXPECT_THAT(said_of({settled({777, 2, 3, 4}), settled()},
                      [](const Case& first, const Case&) { return first.source.tiles[0] >= 777; }),
              ElementsAre(needs_both, "needs a colour as large as 777", "costs do not matter"));
}

TEST(Variations, FindWhatTheCasesMustShare) {
  EXPECT_THAT(
      said_of({settled(), settled()},
              [](const Case& first, const Case& second) { return first.row_cost == second.row_cost; }),
      ElementsAre(needs_both, "passes with other costs for each case", "colours do not matter"));
  EXPECT_THAT(said_of({settled(), settled()},
                      [](const Case& first, const Case& second) {
                        return first.source.tiles[0] == second.source.tiles[0];
                      }),
              ElementsAre(needs_both, "passes with other colours for each case", "costs do not matter"));
}

TEST(Variations, FindTheTwinsAndTheDirectionThatAnEarlierCaseNeeds) {
  EXPECT_THAT(
      said_of({two_by_two({1, 1, 2, 3}, {1, 2, 3, 1}), settled()},
              [](const Case& first, const Case&) { return first.source.tiles[0] == first.source.tiles[1]; }),
      ElementsAre(needs_both, "passes with its twins told apart", "passes with rows and columns exchanged",
                  "passes with source and target exchanged", "colours and costs do not matter"));
}

TEST(Variations, NameTheCaseWhenAClauseIsTrueOfOne) {
  const Case large = gen::generate(gen::parse_id("transposed.v1.n6.t1.s1.twins-none")).input.front();
  EXPECT_THAT(said_of({settled(), large}, [](const Case&, const Case& second) { return second.n() == 6; }),
              ElementsAre("the target is the source transposed in case 2", needs_both,
                          "passes when cut to n = 5 in case 2", "passes when padded to n = 7 in case 2",
                          "colours and costs do not matter"));
}

TEST(Variations, DoNotNameAColourWhenAnyTwoNeighboursWouldDo) {
  const auto has_large_neighbours = [](const Case& first, const Case&) {
    return first.source.tiles[0] > 100 && first.source.tiles[3] == first.source.tiles[0] + 1;
  };
  EXPECT_THAT(said_of({settled({500, 2, 3, 501}), settled({500, 2, 3, 501})}, has_large_neighbours),
              ElementsAre(needs_both, "passes with its colours numbered 1 to 4", "costs do not matter"));
}

}  // namespace
}  // namespace mahjong::boards
