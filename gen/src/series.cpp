#include "mahjong/gen/series.hpp"

#include <algorithm>

#include "cases.hpp"
#include "checklist/aims.hpp"
#include "checklist/analysis.hpp"
#include "mahjong/gen/enumerate.hpp"

namespace mahjong::gen {
namespace {

// A program leaves each kind of case by a way of its own, and so leaves other things behind.
constexpr std::size_t tour_kinds = 6;
constexpr std::array<std::array<std::string_view, tour_kinds>, tour_kinds> tour_families{{
    {"rows", "equal", "columns", "either", "rows", "columns"},
    {"chain", "two-rows-first", "two-columns-first", "crowded", "crowded-exact", "two-both"},
    {"core-even", "lure", "cores-even", "core-decoy", "cores-tiny", "core-wide"},
    {"three", "three-twins", "chain-broken", "piled", "packed", "deep"},
    {"core-odd", "core-odd-long", "cores-odd-first", "cores-odd-last", "core-odd-both", "core-odd"},
    {"unreachable", "unreachable-counts", "unreachable-subset", "unreachable-twins", "unreachable-checksum",
     "unreachable-truncated"},
}};
// Each kind follows each kind once.
constexpr std::string_view tour_order = "0010203040511213141522324253343544550";
static_assert(tour_order.size() == tour_steps);

// One file of a tour starts with the case that ended the one before, so that no pair is lost.
Index step_of(const Id& id) { return id.family->name == "tour" ? std::max(id.cases, 2U) - 1 : id.cases; }

// The cheaper phase is the one that does not work, so that taking one for the other shows.
Origin build_corner(Index n, Index number, Id id, Random& random, Case& problem) {
  Draft& draft = start_draft(n, id, random);
  if (n < 2) return finish_draft(draft, id, problem, build_family(draft, family_named("corner", 1)));
  const Case& pattern = corner_pattern(number % corner_patterns);
  draft.add_still_board();
  const auto tile_at = [&](Index cell) { return (n - 2 + cell / 2) * n + n - 2 + cell % 2; };
  std::vector<Colour> targets = pattern.target.tiles;
  for (Index cell = 0; cell < 4; ++cell) {
    const Colour colour = pattern.source.tiles[cell];
    const auto target = std::find(targets.begin(), targets.end(), colour);
    const Index to = tile_at(static_cast<Index>(target - targets.begin()));
    *target = 0;
    Tile& tile = draft.tiles[tile_at(cell)];
    tile.to_row = coordinate(to / n);
    tile.to_column = coordinate(to % n);
    tile.locked = true;
    for (Index earlier = 0; earlier < cell; ++earlier) {
      if (pattern.source.tiles[earlier] == colour) draft.pair(tile_at(earlier), tile_at(cell));
    }
  }
  const Class kind = analyse(pattern).kind;
  if (id.costs == Costs::mixed && (kind == Class::rows || kind == Class::columns))
    id.costs = kind == Class::rows ? Costs::rows_dearer : Costs::columns_dearer;
  return finish_draft(draft, id, problem, {id.family, std::nullopt});
}

Origin build_edge(Index n, Index number, const Id& id, Random& random, Case& problem) {
  constexpr std::array<Class, edge_classes> classes{Class::unreachable, Class::rows, Class::columns,
                                                    Class::three, Class::two};
  const Class kind = classes[number % edge_classes];
  for (const Extent extent : {Extent::fewest, Extent::few}) {
    std::vector<Features> aims = structures_of_size(n, id.max_colour);
    std::erase_if(aims, [&](const Features& aim) {
      return aim.kind != kind || aim.get<Extent>(Feature::extent) != extent;
    });
    if (aims.empty()) continue;
    Features aim = random.pick(aims);
    aim.set(Feature::where, Where::last_cell);
    build_aimed(aim, id, random, problem);
    return {id.family, kind};
  }
  return build_corner(n, random.below(corner_patterns), id, random, problem);
}

Origin build_tour(Index n, Index number, bool is_first, Id id, Random& random, Case& problem) {
  const std::size_t step = number % (tour_steps - 1);
  const auto turn = std::count(tour_order.begin(), tour_order.begin() + step, tour_order[step]);
  const Family& family = family_named(
      tour_families[static_cast<std::size_t>(tour_order[step] - '0')][static_cast<std::size_t>(turn)], 1);
  if (id.colours == Colours::mixed) id.colours = Colours::dense;
  const Index less = id.sizes == Sizes::same && !is_first ? std::array{0U, 0U, 3U, 1U}[step % 4] : 0;
  Draft& draft = start_draft(std::max(n - std::min(n, less), id.min_n), id, random);
  return finish_draft(draft, id, problem, build_family(draft, family));
}

}  // namespace

const Case& corner_pattern(Index number) {
  static const std::vector<Case> patterns = [] {
    std::vector<Case> cases;
    for (const Board& source : source_patterns(2))
      for_each_reachable_target(source, [&](const Board& target) {
        cases.push_back({1, 1, source, target});
      });
    return cases;
  }();
  return patterns.at(number);
}

Index stretches_of(const Id& id) {
  const std::string_view name = id.family->name;
  const Index length = name == "corner" ? corner_patterns
                       : name == "edge" ? edge_classes
                       : name == "tour" ? tour_steps - 1
                                        : 1;
  return (length + step_of(id) - 1) / step_of(id);
}

bool is_on_tour(const Family& family) {
  return std::any_of(tour_families.begin(), tour_families.end(), [&](const auto& names) {
    return std::count(names.begin(), names.end(), family.name) > 0;
  });
}

Origin build_in_series(Index n, const Id& id, Index index, Random& random, Case& problem) {
  const Index number = static_cast<Index>(id.seed % stretches_of(id)) * step_of(id) + index;
  const std::string_view name = id.family->name;
  return (name == "corner" ? build_corner(n, number, id, random, problem)
          : name == "edge" ? build_edge(n, number, id, random, problem)
                           : build_tour(n, number, index == 0, id, random, problem));
}

}  // namespace mahjong::gen
