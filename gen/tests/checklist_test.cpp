#include "mahjong/gen/checklist.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "checklist/aims.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/solver/editorial.hpp"

namespace mahjong::gen {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;

std::vector<std::string_view> names_of(const Features& features) {
  std::vector<std::string_view> names;
  for (const unsigned bit : Bits{features.values}) names.push_back(name_of_value(bit));
  return names;
}

Case still_case(Index n) {
  Case problem{2, 3, Board(n), Board(n)};
  std::iota(problem.source.tiles.begin(), problem.source.tiles.end(), 2U);
  problem.target = problem.source;
  return problem;
}

TEST(Features, SayWhereTheDecidingCellsAre) {
  Case replaced = still_case(16);
  replaced.target[{15, 15}] = 100'000;
  Case swapped = still_case(9);
  std::swap(swapped.target[{0, 3}], swapped.target[{0, 5}]);
  const std::vector<Features> file = features_of({replaced, swapped}, {});
  EXPECT_EQ(file[0].kind, Class::unreachable);
  EXPECT_THAT(names_of(file[0]),
              ::testing::ElementsAre("n a power of two", "no twins", "decided by the fewest cells",
                                     "decided at the last cell", "decided by the largest colour",
                                     "colours up to their limit", "CA < CB", "first in its file"));
  EXPECT_EQ(file[1].kind, Class::rows);
  EXPECT_THAT(names_of(file[1]), IsSupersetOf({"n one above a power of two", "decided in the first lines",
                                               "decided by middle colours", "last in its file",
                                               "after an unreachable case", "after a larger case"}));
}

TEST(Features, SayWhyEachOrderFails) {
  const auto reasons = [](const char* family, Index n) {
    const Features features =
        features_of(generate({.family = &family_named(family), .n = n, .twins = Twins::none}).input, {})[0];
    return std::multiset{features.get<Reason>(Feature::rows_first),
                         features.get<Reason>(Feature::columns_first)};
  };
  EXPECT_EQ(reasons("transposed", 6).count(Reason::fails_by_fixed_stops), 2U);
  EXPECT_THAT(reasons("core-odd-long", 12), Contains(Reason::fails_by_core));
  EXPECT_THAT(reasons("chain", 12), Contains(Reason::works_by_forced_choices));
  EXPECT_THAT(reasons("chain-broken", 12), Contains(Reason::fails_by_forced_choices));
  EXPECT_THAT(reasons("cores-shared", 4),
              ::testing::Each(::testing::AnyOf(Reason::works_by_core, Reason::fails_by_core)));
  EXPECT_THAT(reasons("core-wide", 14), Contains(Reason::works_by_core));
  EXPECT_THAT(reasons("cores-even", 4), Contains(Reason::works_by_core));
}

// The list holds what the generator can build. This shows that no family makes anything else.
RC_GTEST_PROP(Features, AgreeWithTheSolverAndAreOnTheChecklist, (std::uint64_t seed)) {
  Random random(seed);
  const Input input = generate({.family = &family_named("varied"),
                                .n = random.between(1, 14),
                                .cases = 20,
                                .seed = seed,
                                .sizes = Sizes::random})
                          .input;
  const std::vector<Features> file = features_of(input, {});
  Situations reached;
  for (std::size_t i = 0; i < input.size(); ++i) {
    RC_ASSERT(file[i].kind == solver::solve_by_two_sat(input[i]).kind);
    reached.add(file[i]);
  }
  RC_ASSERT(checklist_for(1, {})->situations.places_of(reached).size() == reached.size());
}

TEST(Aims, CanAllBeMet) {
  Random random(1);
  Case problem;
  for (const Index n : {1U, 2U, 3U, 4U, 7U, 8U, 11U, 20U}) {
    for (const Features& aim : structures_of_size(n, contest_limits.max_colour)) {
      build_aimed(aim, {}, random, problem);
      const Features met = features_of({problem}, {})[0];
      ASSERT_EQ(met.kind, aim.kind);
      ASSERT_THAT(names_of({.values = aim.values & ~met.values}), IsEmpty());
    }
  }
}

TEST(Checklist, IsReachedByItsPartsWithinAnyLimits) {
  const auto ids = {"n24.t20.s1", "n9.t3.s2.min-n4", "n5.t1.s3.max-cost3", "n13.t2.s4.min-n13",
                    "n6.t7.s5.max-colour30"};
  for (const std::string fields : ids) {
    Id id = parse_id("checklist.v1." + fields + ".part1");
    const Limits limits{
        .max_cases = id.cases, .max_n = id.n, .max_colour = id.max_colour, .max_cost = id.max_cost};
    const std::shared_ptr<const Checklist> checklist = checklist_of(id);
    Situations reached;
    for (; id.part <= checklist->parts.size(); ++id.part) {
      const Input input = generate(id).input;
      ASSERT_TRUE(is_within(input, limits)) << to_string(id);
      for (const Features& features : features_of(input, limits)) {
        ASSERT_GE(features.n, id.min_n);
        reached.add(features);
      }
    }
    EXPECT_EQ(checklist->situations.places_of(reached).size(), checklist->situations.size()) << fields;
  }
}

TEST(Checklist, HasEveryClassInEveryBandAndEveryTwoReasons) {
  const std::vector<std::string> names = checklist_for(1, {})->situations.names(300);
  const std::set<std::string> listed(names.begin(), names.end());
  EXPECT_EQ(listed.size(), names.size());
  for (const char* const name :
       {"class three, n = 4, rows first fails by a core",
        "class either, n = 192-300, decided at the last cell",
        "class unreachable, n = 96-191, after a larger case", "n at its limit, columns first works by a core",
        "rows first fails by a core, columns first fails by a core beside forced choices"})
    EXPECT_TRUE(listed.contains(name)) << name;
  EXPECT_FALSE(listed.contains("class three, n = 3, rows first fails by a core"));
}

TEST(Ids, TakeAPartOrAConstantOnlyWhereItBelongs) {
  for (const char* word : {"checklist.v1.n30.t20.s1.min-n3.part2",
                           "constant-hash.v1.n3.t20.s1.constant1000003.modulus1000000007"})
    EXPECT_EQ(to_string(parse_id(word)), word);
  for (const char* word :
       {"checklist.v1.n9.t20.s1", "checklist.v1.n9.t20.s1.part999", "checklist.v1.n9.t21.s1.part1",
        "two.v1.n3.t1.s1.part1", "two.v1.n3.t1.s1.constant5", "constant-size.v1.n9.t1.s1",
        "constant-size.v1.n9.t1.s1.constant5.modulus7", "two.v1.n3.t1.s1.min-n4"})
    EXPECT_THROW(parse_id(word), InputError) << word;
}

}  // namespace
}  // namespace mahjong::gen
