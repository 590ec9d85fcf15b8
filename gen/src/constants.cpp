// The constant-* families, which put one number from a program's source to every use that the problem has.
// A file starts with the number itself in each class; its neighbours follow.
#include <algorithm>

#include "cases.hpp"
#include "checklist/placing.hpp"
#include "mahjong/gen/constants.hpp"

namespace mahjong::gen {
namespace {

// These families leave most tiles single, so any number of tiles can be paired.
constexpr auto with_spare_tiles = std::to_array<std::string_view>(
    {"two", "three", "unreachable", "rows", "two-both", "columns", "equal", "near-rows", "near-two", "two"});
constexpr auto with_hashes =
    std::to_array<std::string_view>({"near-hash", "unreachable-hash", "near-hash", "near-equal-hash"});

Index side_for(std::uint64_t tiles) {
  const auto half = static_cast<Colour>(std::min<std::uint64_t>(tiles / 2, widest_limits.max_colour));
  const Index side = largest_n_for(half);
  return std::uint64_t{side} * side >= tiles ? side : side + 1;
}

// Sets costs that make the answer `wanted`, if its class and the limit allow.
void price_answer(Case& problem, Class kind, Cost wanted, Cost limit, Random& random) {
  const Cost shares = kind == Class::three ? 3 : kind == Class::two ? 2 : 1;
  if (wanted < shares || wanted > shares * limit) return;
  Cost cheap = wanted;
  Cost dear = random.cost_between(std::min(wanted, limit), limit);
  if (shares > 1) {
    const Cost least = wanted > limit ? (wanted - limit + shares - 2) / (shares - 1) : 1;
    if (least > wanted / shares) return;
    cheap = random.cost_between(least, wanted / shares);
    dear = wanted - (shares - 1) * cheap;
  }
  if (kind == Class::rows || kind == Class::columns) dear = random.cost_between(1, limit);
  const bool is_of_rows = kind == Class::rows || (kind != Class::columns && random.one_in(2));
  problem.row_cost = is_of_rows ? cheap : dear;
  problem.column_cost = is_of_rows ? dear : cheap;
}

void use_as_value(Case& problem, std::uint64_t value, const Id& id, Random& random) {
  Analysis analysis = analyse(problem);
  const auto any_colour = [&] {
    return random.pick(analysis.deciders.colours.empty() || random.one_in(4) ? analysis.palette
                                                                             : analysis.deciders.colours);
  };
  // A colour and one that much above it share a slot in a table of that size.
  if (const Colour low = any_colour(); low + value <= id.max_colour)
    exchange_colours(problem, analysis, any_colour(), static_cast<Colour>(low + value));
  if (value <= id.max_colour) exchange_colours(problem, analysis, any_colour(), static_cast<Colour>(value));
  if (value > id.max_cost || random.one_in(2)) {
    price_answer(problem, analysis.kind, value, id.max_cost, random);
  } else {
    (random.one_in(2) ? problem.row_cost : problem.column_cost) = value;
  }
}

// The colours of a row leave one remainder, as far as there are enough, so they share a hash table's bucket.
// Tiles stay in their rows, so that a program compares every row.
void fill_buckets(const Id& id, Random& random, Case& problem) {
  const Index n = id.n;
  const auto buckets = static_cast<Colour>(std::min<std::uint64_t>(id.constant, id.max_colour));
  const bool needs_twins = id.max_colour / buckets < n || id.max_colour / n < n;
  const std::uint64_t spare = std::uint64_t{id.max_colour} * (needs_twins ? 2 : 1) - n * n;
  std::vector<Colour>& tiles = problem.source.tiles;
  tiles.clear();
  for (std::uint64_t first = 1, skipped = 0; tiles.size() < n * n; ++first) {
    const std::size_t end_of_row = tiles.size() / n * n + n;
    for (int copy = needs_twins ? 2 : 1; copy > 0; --copy) {
      for (std::uint64_t colour = first; colour <= id.max_colour && tiles.size() < n * n; colour += buckets) {
        if (tiles.size() == end_of_row && buckets >= n && skipped++ < spare) continue;
        tiles.push_back(static_cast<Colour>(colour));
      }
    }
  }
  problem.source.n = n;
  problem.target = problem.source;
  for (Index row = 0; row < n; ++row) {
    const std::vector<Index> columns = random.permutation(n);
    for (Index column = 0; column < n; ++column)
      problem.target[{row, column}] = tiles[row * n + columns[column]];
  }
  set_costs(id.costs, id.max_cost, random, problem);
}

}  // namespace

Use use_of(const Family& family) {
  return static_cast<Use>(std::find(constant_families.begin(), constant_families.end(), family.name) -
                          constant_families.begin());
}

Index least_n_for(Use use, std::uint64_t constant) {
  switch (use) {
    case Use::size:
      return static_cast<Index>(std::min<std::uint64_t>(constant - 1, widest_limits.max_n + 1));
    case Use::twins:
      return side_for(2 * constant + 8);
    case Use::moves:
      return side_for(constant + 1);
    case Use::crowd:
    case Use::line_distance:
      return static_cast<Index>(std::min<std::uint64_t>(constant, widest_limits.max_n) + 1);
    case Use::cell_distance:
      return side_for(constant + 2);
    default:
      return 1;
  }
}

Origin build_around_constant(const Id& id, Index index, Random& random, Case& problem) {
  const Use use = use_of(*id.family);
  if (use == Use::buckets) {
    fill_buckets(id, random, problem);
    return {id.family, std::nullopt};
  }
  const bool is_exact = index / each_class.size() % 2 == 0 || use == Use::hash;
  const std::uint64_t value =
      is_exact ? id.constant : std::max<std::uint64_t>(id.constant + 1 - 2 * random.below(2), 1);
  const std::uint64_t wanted_n =
      use == Use::size    ? value
      : use == Use::value ? random.between(1, 6)
      : use == Use::hash  ? random.between(2, 3)
                          : least_n_for(use, id.constant) + (use == Use::line_distance ? 2 : random.below(3));
  const auto n = static_cast<Index>(std::clamp<std::uint64_t>(wanted_n, id.min_n, id.n));
  const auto count = static_cast<Index>(std::min<std::uint64_t>(value, n * n));

  Draft& draft = start_draft(n, id, random);
  const auto build_next_of = [&](const auto& names) {
    return build_family(draft, family_named(names[(index + id.seed) % names.size()], 1));
  };
  Origin origin;
  if (use == Use::hash) {
    draft.constant = value;
    draft.modulus = id.modulus;
    origin = build_next_of(with_hashes);
  } else if (use == Use::crowd && index % 2 == 1) {  // that many single tiles need one cell
    draft.start(std::min(count, n), Twins::none, id.max_colour, random);
    origin = build_family(draft, family_named("transposed", 1));
    draft.pad_to(n);
  } else if (use >= Use::moves) {
    draft.constant = count;
    origin = build_family(draft, family_named(use == Use::moves   ? "scattered"
                                              : use == Use::crowd ? "crowded-exact"
                                                                  : "near-distance",
                                              1));
  } else if (use == Use::twins) {
    draft.twins = Twins::none;
    origin = build_next_of(with_spare_tiles);
    // The constant serves as the number of pairs, of colours, of single tiles or of paired ones.
    const Index others = draft.size() - count;
    draft.pair_spare_tiles_up_to(random.pick(std::array{count, count, count, others, others / 2, count / 2}));
  } else {
    origin = build_next_of(each_class);
  }
  origin = finish_draft(draft, id, problem, origin);
  if (use == Use::value) use_as_value(problem, value, id, random);
  return {id.family, origin.planted};
}

}  // namespace mahjong::gen
