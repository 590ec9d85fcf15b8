#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <set>

#include "hashes.hpp"
#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/colours.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/solver/fast.hpp"

namespace mahjong::gen {
namespace {

template <class Value>
Value any_value(Random& random) {
  return static_cast<Value>(random.below(Axis<Value>::values.size()));
}

Id any_id(Random& random) {
  Id id{random.pick(families()),    random.between(1, 14),
        random.between(1, 20),      random.next(),
        any_value<Colours>(random), any_value<Costs>(random),
        any_value<Twins>(random),   any_value<Sizes>(random)};
  if (random.one_in(3)) id.max_colour = (id.n * id.n + 1) / 2 + random.below(id.n * id.n);
  if (random.one_in(3)) id.max_cost = random.between(1, 5);
  return id;
}

Case one_case(const char* family, Index n, Colours colours = Colours::mixed, Twins twins = Twins::none) {
  return generate({.family = &family_named(family), .n = n, .colours = colours, .twins = twins}).input[0];
}

TEST(Random, IsSplitMix64) {
  Random random(1'234'567);
  EXPECT_EQ(random.next(), 6'457'827'717'110'365'317U);
  EXPECT_EQ(random.next(), 3'203'168'211'198'807'973U);
}

RC_GTEST_PROP(Generator, MakesValidCasesOfThePlantedClass, (std::uint64_t seed)) {
  Random random(seed);
  solver::FastSolver fast;
  for (int file = 0; file < 20; ++file) {
    const Id id = any_id(random);
    RC_LOG() << to_string(id) << '\n';
    const Generated made = generate(id);
    RC_ASSERT(is_within(made.input, {.max_n = id.n, .max_colour = id.max_colour, .max_cost = id.max_cost}));
    RC_ASSERT(largest_n(made.input) == id.n);
    for (Index i = 0; i < id.cases; ++i) {
      const Class kind = fast.solve(made.input[i]).kind;
      RC_ASSERT(made.origins[i].planted.value_or(kind) == kind);
    }
  }
}

TEST(Generator, PlantsFromEachFamilysSmallestSizeToTheLargest) {
  std::set<Class> planted;
  for (const Family* family : families()) {
    if (!family->planted) continue;
    planted.insert(*family->planted);
    for (const Index n : {family->smallest_n, family->smallest_n + 1, 299U}) {
      const Generated made = generate({family, n});
      EXPECT_EQ(made.origins[0].planted, family->planted) << family->name;
      EXPECT_EQ(solver::FastSolver().solve(made.input[0]).kind, family->planted) << family->name;
    }
  }
  EXPECT_EQ(planted.size(), all_classes.size());
}

TEST(Generator, HardFamiliesNeedLongRefutations) {
  const auto links = [](const char* family, Index n) {
    std::vector<std::size_t> lengths;
    for (const Refutation& refutation : solver::prove(one_case(family, n)).certificate.refutations) {
      if (const auto* chains = std::get_if<Contradiction>(&refutation))
        lengths.push_back(chains->chains[0].size() + chains->chains[1].size());
    }
    return lengths;
  };
  EXPECT_THAT(links("chain-broken", 100), ::testing::ElementsAre(::testing::Ge(100U * 100 / 5)));
  EXPECT_THAT(links("core-odd-long", 100), ::testing::ElementsAre(::testing::Ge(100U)));
  EXPECT_EQ(links("core-odd-both", 20).size(), 2U);
}

TEST(Generator, ChecksumsCannotTellTheBoardsApart) {
  const Case problem = one_case("unreachable-checksum", 9);
  const auto checksums = [](const Board& board) {
    return std::pair{std::accumulate(board.tiles.begin(), board.tiles.end(), 0U),
                     std::accumulate(board.tiles.begin(), board.tiles.end(), 0U, std::bit_xor<>())};
  };
  EXPECT_EQ(checksums(problem.source), checksums(problem.target));
}

TEST(Generator, SmallBasesModuliAndJoinedKeysCannotTellTheLinesApart) {
  const Input cases = generate({&family_named("near-hash"), 3, 2000}).input;
  const auto is_fooled = [&](const auto& hash) {
    return std::any_of(cases.begin(), cases.end(), [&](const Case& problem) { return fools(problem, hash); });
  };
  for (const Colour constant : {31U, 131U, 10'007U}) {
    EXPECT_TRUE(is_fooled(
        of_each_line([&](const Tiles& line) { return polynomial<std::uint64_t>(line, constant); })));
    EXPECT_TRUE(is_fooled([&](const std::vector<Tiles>& lines) {
      std::multiset<Colour> keys;
      for (Index line = 0; line < lines.size(); ++line) {
        for (const Colour colour : lines[line]) keys.insert(line * constant + colour);
      }
      return keys;
    }));
  }
  EXPECT_TRUE(is_fooled(of_each_line([](const Tiles& line) {
    std::string digits;
    for (const Colour colour : line) digits += std::to_string(colour);
    return digits;
  })));
}

TEST(Generator, NoGroupOfSymmetricFunctionsTellsTheLinesOrBoardsApart) {
  EXPECT_TRUE(std::ranges::any_of(
      generate({&family_named("near-coincidence"), 7, 100}).input,
      [&](const Case& problem) { return fools(problem, of_each_line(symmetric_functions)); }));
  std::set<bool> has_same_colours;
  for (Case problem : generate({&family_named("unreachable-coincidence"), 4, 200}).input) {
    std::ranges::sort(problem.source.tiles);
    std::ranges::sort(problem.target.tiles);
    Tiles traded;
    std::ranges::set_difference(problem.source.tiles, problem.target.tiles, std::back_inserter(traded));
    const auto before = symmetric_functions(problem.source.tiles);
    const auto after = symmetric_functions(problem.target.tiles);
    const auto agree = [](std::uint64_t a, std::uint64_t b) { return (a - b) << 32U == 0; };
    // XOR, least and greatest, and as many of the other four as the trade's size allows.
    ASSERT_GE(std::inner_product(before.begin(), before.end(), after.begin(), 0U, std::plus<>(), agree),
              traded.size() + 2);
    has_same_colours.insert(std::ranges::binary_search(problem.target.tiles, traded.front()));
  }
  EXPECT_EQ(has_same_colours.size(), 2U);
}

TEST(Generator, APositionalHashCannotTellAMovedBoardFromItsSource) {
  const auto is_fooled = [](Index n, Index cases, std::uint64_t base) {
    return std::ranges::any_of(
        generate({&family_named("near-equal-hash"), n, cases}).input, [&](const Case& it) {
          return it.source != it.target &&
                 polynomial(it.source.tiles, base) == polynomial(it.target.tiles, base);
        });
  };
  EXPECT_TRUE(is_fooled(2, 500, 131));
  EXPECT_TRUE(is_fooled(46, 5, 0x9E3779B97F4A7C15U));
}

TEST(Generator, SomeOrderMakesEachSimpleQuicksortQuadratic) {
  using Pivot = Colour (*)(std::span<Colour>);
  const Pivot middle = [](std::span<Colour> part) { return part[(part.size() - 1) / 2]; };
  const Pivot upper_middle = [](std::span<Colour> part) { return part[part.size() / 2]; };
  const Pivot median = [](std::span<Colour> part) {
    std::array three{part.front(), part[(part.size() - 1) / 2], part.back()};
    std::ranges::sort(three);
    return three[1];
  };
  for (const Pivot pivot_of : {middle, upper_middle, median}) {
    std::size_t most_steps = 0;
    for (Case problem : generate({&family_named("ordered"), 24, 20}).input) {
      std::size_t steps = 0;
      for (std::vector<std::span<Colour>> parts{problem.source.tiles}; !parts.empty();) {
        const std::span<Colour> part = parts.back();
        parts.pop_back();
        if (part.size() < 2) continue;
        steps += part.size();
        const Colour pivot = pivot_of(part);
        auto low = part.begin();
        auto high = part.end();
        while (low < high) {
          while (*low < pivot) ++low;
          while (high[-1] > pivot) --high;
          if (low < high) std::iter_swap(low++, --high);
        }
        parts.insert(parts.end(), {{part.begin(), high}, {low, part.end()}});
      }
      most_steps = std::max(most_steps, steps);
    }
    EXPECT_GT(most_steps, 576U * 576 / 8);
  }
}

TEST(Generator, RepeatedCasesShareTheirBoards) {
  const Input input = generate({&family_named("repeated"), 5, 200}).input;
  const auto has = [&](const auto& relation) {
    return std::ranges::adjacent_find(input, relation) != input.end();
  };
  EXPECT_TRUE(has([](const Case& a, const Case& b) { return a == b; }));
  EXPECT_TRUE(has([](const Case& a, const Case& b) {
    return a != b && a == Case{b.column_cost, b.row_cost, b.source, b.target};
  }));
  EXPECT_TRUE(has([](const Case& a, const Case& b) { return a.source == b.source && a.target != b.target; }));
}

TEST(Generator, OneBoardsColoursMayAllBeOnTheOther) {
  std::set<bool> source_has_more;
  for (const Case& problem : generate({&family_named("unreachable-subset"), 4, 20}).input) {
    const std::set source(problem.source.tiles.begin(), problem.source.tiles.end());
    const std::set target(problem.target.tiles.begin(), problem.target.tiles.end());
    EXPECT_NE(std::ranges::includes(source, target), std::ranges::includes(target, source));
    source_has_more.insert(source.size() > target.size());
  }
  EXPECT_EQ(source_has_more.size(), 2U);
}

RC_GTEST_PROP(Generator, OverflowingHashesCannotTellLinesOrBoardsApart, (std::uint64_t any)) {
  static const Case lines = one_case("near-thue-morse", 128);
  static const Case boards = one_case("unreachable-thue-morse", 32);
  const std::uint64_t base = any | 1U;
  RC_ASSERT(polynomial(boards.source.tiles, base) == polynomial(boards.target.tiles, base));
  if (any % 16 == 0) {
    RC_ASSERT(fools(lines, of_each_line([&](const Tiles& line) {
                      return polynomial(line, static_cast<std::uint32_t>(base));
                    })));
  }
}

// For each cell, how many tiles stop there under either pairing, in the order of phases that crowds more.
std::vector<Index> names_of_cells(const Case& problem) {
  const auto count = [](const Case& turned) {
    const Index n = turned.n();
    std::multimap<Colour, Index> columns;
    for (Index cell = 0; cell < n * n; ++cell) columns.emplace(turned.target.tiles[cell], cell % n);
    std::vector<Index> names(std::size_t{n} * n);
    for (Index cell = 0; cell < n * n; ++cell) {
      for (auto [to, end] = columns.equal_range(turned.source.tiles[cell]); to != end; ++to)
        ++names[cell / n * n + to->second];
    }
    std::sort(names.rbegin(), names.rend());
    return names;
  };
  return std::max(count(problem), count(transposed(problem)));
}

TEST(Generator, CellsAreAsCrowdedAsTheirFamiliesSay) {
  const std::vector<Index> exact = names_of_cells(one_case("crowded-exact", 80));
  EXPECT_EQ(std::count(exact.begin(), exact.end(), 65), 40);
  EXPECT_EQ(std::count(exact.begin(), exact.end(), 64), 40);
  EXPECT_EQ(names_of_cells(one_case("piled", 80))[79], 2 * 80U);
  EXPECT_EQ(names_of_cells(one_case("piled", 80))[0], 2 * 80U);
  EXPECT_EQ(names_of_cells(one_case("packed", 80))[80 * 80 / 4], 0U);
}

TEST(Generator, ColoursFollowTheirAxis) {
  EXPECT_THAT(one_case("shuffle", 2, Colours::sorted).source.tiles, ::testing::ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(one_case("shuffle", 2, Colours::reversed).source.tiles, ::testing::ElementsAre(4, 3, 2, 1));
  EXPECT_EQ(largest_colour(one_case("shuffle", 2, Colours::limit).source.tiles), contest_limits.max_colour);
  EXPECT_EQ(largest_colour(one_case("shuffle", 4, Colours::dense, Twins::all).source.tiles), 8U);
  std::set<Colour> cut;
  for (const Colour colour : one_case("shuffle", 4, Colours::low16).source.tiles) cut.insert(colour % 65'536);
  EXPECT_EQ(cut.size(), 8U);
}

RC_GTEST_PROP(Ids, AreShellSafeAndReadBack, (std::uint64_t seed)) {
  Random random(seed);
  const Id id = any_id(random);
  const std::string word = to_string(id);
  RC_ASSERT(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos);
  RC_ASSERT(looks_like_id(word));
  RC_ASSERT(parse_id(word) == id);
}

TEST(Ids, ThatNameNoFileAreRefused) {
  for (const char* word : {"", "two", "two.v9.n3.t1.s1", "two.v1.n0.t1.s1", "two.v1.n448.t1.s1",
                           "two.v1.n3.t0.s1", "two.v1.n3.t1.s-1", "two.v1.n3.t1.s99999999999999999999",
                           "two.v1.n3.t1.s1.colors-dense", "two.v1.n3.t1.s1.max-cost0"}) {
    EXPECT_THROW(parse_id(word), InputError) << word;
  }
}

TEST(Enumeration, CountsPatternsAndSymmetryClasses) {
  EXPECT_EQ(source_patterns(1).size(), 1U);
  EXPECT_EQ(source_patterns(2).size(), 10U);
  EXPECT_EQ(source_patterns(3).size(), 2620U);
  // Distinct colours leave only the target free. By Burnside's lemma, its 9! arrangements fall into the
  // classes of conjugation by S3 x S3: (9! + 6*288 + 4*162 + 9*384 + 12*18 + 4*162) / 36.
  std::size_t representatives = 0;
  for_each_representative_target(source_patterns(3).back(), [&](const Board&) { ++representatives; });
  EXPECT_EQ(representatives, (362'880U + 6 * 288 + 4 * 162 + 9 * 384 + 12 * 18 + 4 * 162) / 36);
}

}  // namespace
}  // namespace mahjong::gen
