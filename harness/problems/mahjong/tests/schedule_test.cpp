#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "mahjong/boards/planned.hpp"
#include "mahjong/gen/checklist.hpp"
#include "mahjong/gen/generate.hpp"

namespace mahjong::boards {
namespace {

using ::testing::Contains;

TEST(PlannedFiles, HasTheHardSmallCasesFirstAndTheLargestBoardWithinADozenFiles) {
  const std::vector<PlannedFile> opening = planned_files({});
  const auto aims_within = [&](std::size_t files) {
    std::vector<gen::Features> aims;
    for (const PlannedFile& file : std::span(opening).first(files)) {
      if (file.id.part == 0) continue;
      const std::vector<gen::Features> more = gen::checklist_of(file.id)->parts[file.id.part - 1].aims;
      aims.insert(aims.end(), more.begin(), more.end());
    }
    return aims;
  };
  EXPECT_TRUE(std::ranges::any_of(aims_within(7), [](const gen::Features& aim) {
    return aim.n == 4 && aim.kind == Class::three &&
           aim.get<gen::Reason>(gen::Feature::rows_first) == gen::Reason::fails_by_core;
  }));
  EXPECT_THAT(aims_within(12), Contains(::testing::Field(&gen::Features::n, 300U)));
}

TEST(PlannedFiles, HasEveryPartAndEveryFamilyAtFullSize) {
  std::multiset<Index> parts;
  std::set<const gen::Family*> at_full_size;
  std::set<std::string_view> in_full_files;
  for (const PlannedFile& file : planned_files({})) {
    if (file.id.part != 0) parts.insert(file.id.part);
    if (file.id.n == 300) at_full_size.insert(file.id.family);
    if (file.is_full && file.id.cases == 20) in_full_files.insert(file.id.family->name);
  }
  std::vector<Index> all(gen::checklist_for(1, {})->parts.size());
  std::iota(all.begin(), all.end(), 1U);
  EXPECT_THAT(parts, ::testing::ElementsAreArray(all));
  EXPECT_THAT(at_full_size, ::testing::IsSupersetOf(gen::families().begin(), gen::families().end()));
  EXPECT_THAT(in_full_files, ::testing::IsSupersetOf({"packed", "chain", "varied"}));
}

TEST(PlannedFiles, UsesAConstantWhereverItFits) {
  const auto uses = [](std::uint64_t constant) {
    std::set<std::string_view> names;
    for (const PlannedFile& file : files_for_constants({.constants = {constant}})) {
      if (file.id.constant == constant) names.insert(file.id.family->name);
    }
    return names;
  };
  EXPECT_EQ(uses(77).size(), 7U);
  EXPECT_THAT(uses(60'000), ::testing::ElementsAre("constant-cells-apart", "constant-hash", "constant-moves",
                                                   "constant-value"));
  EXPECT_THAT(uses(2'000'000), ::testing::ElementsAre("constant-value"));
  EXPECT_THAT(uses(4'000'000'000), ::testing::IsEmpty());
}

TEST(Schedule, SharesTimeBetweenBands) {
  for (const auto& [starts_slowly, start_up_cells] : {std::pair{false, 1500.0}, {true, 100'000.0}}) {
    const auto schedule =
        make_schedule({.families = {&gen::family_named("two")}, .starts_slowly = starts_slowly}, false);
    std::array<double, 10> cells{};
    for (std::uint64_t position = 1000; position < 41'000; ++position) {
      const gen::Id id = schedule->id_at(position);
      cells.at(gen::band_of(id.n)) += start_up_cells + id.cases * id.n * id.n;
    }
    const double all = std::accumulate(cells.begin(), cells.end(), 0.0);
    for (std::size_t band = 2; band < cells.size(); ++band) EXPECT_GT(cells[band], all / 20) << band;
  }
}

TEST(Schedule, PlansEverySmallShapeOfAFile) {
  const Scope scope{.seed = 1, .limits = {.max_n = 4}};
  const auto schedule = make_schedule(scope, false);
  std::set<std::vector<Index>> shapes;
  for (std::uint64_t position = 0, end = planned_files(scope).size(); position < end; ++position) {
    std::vector<Index> shape;
    for (const Case& problem : gen::generate(schedule->id_at(position)).input) shape.push_back(problem.n());
    shapes.insert(shape);
  }
  for (Index first = 1; first <= 3; ++first) {
    EXPECT_TRUE(shapes.contains({first})) << first;
    EXPECT_TRUE(shapes.contains({first, first, first})) << first;
    for (Index second = 1; second <= 3; ++second)
      EXPECT_TRUE(shapes.contains({first, second})) << first << second;
  }
}

TEST(Schedule, GeneratesOnlyWhatIsInScope) {
  const Limits limits{.max_cases = 3, .max_n = 14, .max_colour = 150, .max_cost = 9};
  const Scope scope{.seed = 1, .min_n = 6, .limits = limits, .constants = {7, 13, 149, 1'000'003}};
  const auto schedule = make_schedule(scope, false);
  for (std::uint64_t position = 0; position < planned_files(scope).size() + 300; ++position) {
    const std::string id = to_string(schedule->id_at(position));
    const Input input = gen::generate(gen::parse_id(id)).input;
    ASSERT_TRUE(is_within(input, limits)) << id;
    for (const Case& problem : input) ASSERT_GE(problem.n(), scope.min_n) << id;
  }
}

}  // namespace
}  // namespace mahjong::boards
