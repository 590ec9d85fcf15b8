#include "aims.hpp"

#include <stdexcept>

#include "cases.hpp"
#include "placing.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

constexpr Values structural = all_of(Feature::rows_first) | all_of(Feature::columns_first) |
                              all_of(Feature::twins) | all_of(Feature::extent);

bool has_reasons(Class kind) { return kind == Class::two || kind == Class::three; }

// The colours must cover single tiles and target-only colours, with both ends of the range left out.
bool has_colours_enough(Index n, Colour max_colour) { return std::uint64_t{n} * n + n + 8 <= max_colour; }

// Replaces each aim with one copy for each value of the feature.
void multiply(std::vector<Features>& aims, Feature feature) {
  std::vector<Features> product;
  for (const Features& aim : aims) {
    for (const unsigned bit : Bits{all_of(feature)})
      product.push_back({aim.kind, aim.n, aim.values | Values{1} << bit});
  }
  aims = std::move(product);
}

std::vector<Features> detailed_structures(Class kind, Index n) {
  std::vector<Features> aims{{kind, n}};
  multiply(aims, Feature::twins);
  if (kind != Class::equal) multiply(aims, Feature::extent);
  if (has_reasons(kind)) {
    multiply(aims, Feature::rows_first);
    multiply(aims, Feature::columns_first);
  }
  std::erase_if(aims, [](const Features& aim) { return !has_kernels(aim); });
  return aims;
}

// On a small board the features hinder each other, so an aim has only one.
std::vector<Features> small_structures(Class kind, Index n) {
  if (n == 1 && kind != Class::equal && kind != Class::unreachable) return {};
  std::vector<Features> aims;
  const auto add = [&](Feature feature, auto value) { aims.push_back({kind, n, bit_of(feature, value)}); };
  if (kind != Class::either) add(Feature::twins, TwinShare::none);
  if (n >= (kind == Class::either || kind == Class::three ? 3 : 2)) add(Feature::twins, TwinShare::some);
  if (n >= (kind == Class::three ? 3 : 2)) add(Feature::twins, TwinShare::most);
  for (auto number = 0U; has_reasons(kind) && number <= static_cast<unsigned>(Reason::fails_by_both);
       ++number) {
    const auto reason = static_cast<Reason>(number);
    if (least_n_for(reason) > n || (kind == Class::three && works(reason))) continue;
    add(Feature::rows_first, reason);
    add(Feature::columns_first, reason);
  }
  return aims;
}

void draw_small(Draft& draft, const Features& aim) {
  const Feature order = aim.get<Reason>(Feature::rows_first) ? Feature::rows_first : Feature::columns_first;
  const std::optional<Reason> reason = aim.get<Reason>(order);
  if (reason && draft.random().one_in(4)) {
    lay_one_kernel(draft, order, *reason);
  } else {
    draw_varied_family(draft.n, draft.random()).build(draft);
  }
}

Analysis build_structure(const Features& aim, const Id& id, Random& random, Case& problem) {
  constexpr Index most_tries = 100'000;  // the rarest small aim takes hundreds
  for (Index tries = 0; tries < most_tries; ++tries) {
    Draft& draft = start_draft(aim.n, id, random);
    if (aim.n < least_n_with_detail) {
      draw_small(draft, aim);
    } else {
      lay_kernels(draft, aim, tries == 0 && !random.one_in(3));
    }
    finish_draft(draft, id, problem);
    Analysis analysis = analyse(problem);
    if (has_structure(aim, problem, analysis)) return analysis;
  }
  throw std::logic_error("the generator cannot meet one of its aims");
}

}  // namespace

std::vector<Features> structures_of_size(Index n, Colour max_colour) {
  std::vector<Features> aims;
  if (!has_colours_enough(n, max_colour)) return aims;
  for (const Class kind : all_classes) {
    const auto more = n < least_n_with_detail ? small_structures(kind, n) : detailed_structures(kind, n);
    aims.insert(aims.end(), more.begin(), more.end());
  }
  return aims;
}

std::optional<Features> draw_structure(Index n, Colour max_colour, Random& random) {
  if (n < least_n_with_detail || !has_colours_enough(n, max_colour)) return std::nullopt;
  const Class kind =
      random.one_in(3) ? random.pick(std::array{Class::two, Class::three}) : random.pick(all_classes);
  for (;;) {
    Features aim{kind, n};
    const auto draw = [&](Feature feature) { aim.set(feature, any_value_of(feature, random)); };
    draw(Feature::twins);
    if (kind != Class::equal) draw(Feature::extent);
    if (has_reasons(kind)) {
      draw(Feature::rows_first);
      draw(Feature::columns_first);
    }
    if (has_kernels(aim)) return aim;
  }
}

Values free_values_of(const Features& structure, const Limits& limits) {
  constexpr Cost least_range_of_costs = 4;
  Values values = all_of(Feature::colours);
  if (structure.n == 1 && structure.kind == Class::equal) values &= ~bit_of(Feature::colours, Ends::both);
  if (limits.max_cost >= least_range_of_costs) values |= all_of(Feature::costs);
  if (structure.get<Extent>(Feature::extent).value_or(Extent::many) != Extent::many)
    values |= all_of(Feature::where) | all_of(Feature::deciding_colours);
  return values;
}

bool has_structure(const Features& aim, const Case& problem, const Analysis& analysis) {
  const Features met = features_of(problem, analysis, {});
  return met.kind == aim.kind && (aim.values & structural & ~met.values) == 0;
}

void build_aimed(const Features& aim, const Id& id, Random& random, Case& problem) {
  finish_aimed(aim, build_structure(aim, id, random, problem), id, random, problem);
}

void finish_aimed(const Features& aim, Analysis analysis, const Id& id, Random& random, Case& problem) {
  if (const auto where = aim.get<Where>(Feature::where)) move_deciders(problem, analysis, *where, random);
  if (const auto ends = aim.get<Ends>(Feature::colours)) reach_ends(problem, analysis, *ends, id.max_colour);
  if (const auto rank = aim.get<Rank>(Feature::deciding_colours)) rank_deciders(problem, analysis, *rank);
  const std::optional<Prices> prices = aim.get<Prices>(Feature::costs);
  while (prices && prices_of(problem, id.max_cost) != *prices)
    set_costs(Costs::mixed, id.max_cost, random, problem);
}

}  // namespace mahjong::gen
