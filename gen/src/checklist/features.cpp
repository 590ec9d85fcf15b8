#include "mahjong/gen/features.hpp"

#include <algorithm>

#include "analysis.hpp"

namespace mahjong::gen {
namespace {

constexpr auto value_names = std::to_array<std::string_view>({
    "n one below a power of two",
    "n a power of two",
    "n one above a power of two",
    "n at its limit",
    "n away from powers of two",
    "rows first works by fixed stops",
    "rows first works by forced choices",
    "rows first works by a core",
    "rows first works by forced choices and a core",
    "rows first fails by fixed stops",
    "rows first fails by forced choices",
    "rows first fails by a core",
    "rows first fails by a core beside forced choices",
    "columns first works by fixed stops",
    "columns first works by forced choices",
    "columns first works by a core",
    "columns first works by forced choices and a core",
    "columns first fails by fixed stops",
    "columns first fails by forced choices",
    "columns first fails by a core",
    "columns first fails by a core beside forced choices",
    "no twins",
    "some twins",
    "mostly twins",
    "decided by the fewest cells",
    "decided by a few cells",
    "decided by many cells",
    "decided at the first cell",
    "decided at the last cell",
    "decided in the first lines",
    "decided in the last lines",
    "decided in the middle",
    "decided by the smallest colour",
    "decided by the largest colour",
    "decided by middle colours",
    "colours at neither end of their range",
    "colours from 1",
    "colours up to their limit",
    "colours from 1 to their limit",
    "CA = CB",
    "CA > CB",
    "CA < CB",
    "both costs near their limit",
    "costs of 1 and the limit",
    "first in its file",
    "in the middle of its file",
    "last in its file",
    "after an equal case",
    "after a case of one phase",
    "after a case of two phases",
    "after a case of three phases",
    "after an unreachable case",
    "after a smaller case",
    "after a case of the same size",
    "after a larger case",
});
static_assert(value_names.size() == first_bit_of(Feature::previous_size) + values_by_feature.back());

Where where_of(const std::array<std::vector<Index>, 2>& lines, Index n) {
  const auto at_start = std::count_if(lines.begin(), lines.end(),
                                      [](const auto& held) { return held.back() + 1 == held.size(); });
  const auto at_end = std::count_if(lines.begin(), lines.end(),
                                    [n](const auto& held) { return held.front() + held.size() == n; });
  if (at_end > 0) return at_end == 2 ? Where::last_cell : Where::last_line;
  return at_start == 2 ? Where::first_cell : at_start == 1 ? Where::first_line : Where::middle;
}

void measure_deciders(const Analysis& analysis, Features& features) {
  const std::vector<Colour>& colours = analysis.deciders.colours;
  const std::array<std::vector<Index>, 2> lines = lines_of(analysis.deciders.cells, features.n);
  if (std::max(lines[0].size(), lines[1].size()) > most_lines_if_few) {
    features.set(Feature::extent, Extent::many);
    return;
  }
  const std::size_t fewest = features.kind == Class::unreachable ? 1 : features.kind == Class::either ? 4 : 2;
  features.set(Feature::extent, analysis.deciders.count() == fewest ? Extent::fewest : Extent::few);
  features.set(Feature::where, where_of(lines, features.n));
  const auto [least, greatest] = std::minmax_element(colours.begin(), colours.end());
  features.set(Feature::deciding_colours, *greatest == analysis.palette.back() ? Rank::largest
                                          : *least == analysis.palette.front() ? Rank::smallest
                                                                               : Rank::neither);
}

}  // namespace

ClassGroup group_of(Class kind) {
  using enum ClassGroup;
  return std::array{
      equal, one_phase, one_phase, one_phase, two, three, unreachable}[static_cast<std::size_t>(kind)];
}

Relation relation_of(Index n, Index other) {
  return n < other ? Relation::smaller : n == other ? Relation::same : Relation::larger;
}

Form form_of(Index n, Index max_n) {
  if (n == max_n) return Form::limit;
  if (std::has_single_bit(n)) return Form::power;
  if (std::has_single_bit(n + 1)) return Form::below_power;
  return std::has_single_bit(n - 1) ? Form::above_power : Form::other;
}

Prices prices_of(const Case& problem, Cost max_cost) {
  const auto [low, high] = std::minmax(problem.row_cost, problem.column_cost);
  if (low + 1 >= max_cost) return Prices::at_limit;
  if (low == 1 && high == max_cost) return Prices::far_apart;
  if (low == high) return Prices::equal;
  return high == problem.row_cost ? Prices::rows_dearer : Prices::columns_dearer;
}

std::size_t band_of(Index n) {
  return static_cast<std::size_t>(std::upper_bound(band_starts.begin() + 1, band_starts.end(), n) -
                                  (band_starts.begin() + 1));
}

Features features_of(const Case& problem, const Analysis& analysis, const Limits& limits) {
  const Index n = problem.n();
  Features features{analysis.kind, n};
  if (features.kind == Class::two || features.kind == Class::three) {
    features.set(Feature::rows_first, analysis.reasons[0]);
    features.set(Feature::columns_first, analysis.reasons[1]);
  }
  features.set(Feature::twins, analysis.pairs == 0           ? TwinShare::none
                               : 4 * analysis.pairs <= n * n ? TwinShare::some
                                                             : TwinShare::most);
  const bool has_low = analysis.palette.front() == 1;
  const bool has_high = analysis.palette.back() == limits.max_colour;
  features.set(Feature::colours, has_low && has_high ? Ends::both
                                 : has_low           ? Ends::low
                                 : has_high          ? Ends::high
                                                     : Ends::neither);
  features.set(Feature::costs, prices_of(problem, limits.max_cost));
  if (n < least_n_with_detail) return features;
  features.set(Feature::form, form_of(n, limits.max_n));
  if (features.kind != Class::equal) measure_deciders(analysis, features);
  return features;
}

std::vector<Features> features_of(const Input& input, const Limits& limits) {
  std::vector<Features> file;
  for (const Case& problem : input) {
    Features features = features_of(problem, analyse(problem), limits);
    if (!file.empty()) {
      features.set(Feature::place, file.size() + 1 == input.size() ? Place::last : Place::middle);
      features.set(Feature::previous_class, group_of(file.back().kind));
      features.set(Feature::previous_size, relation_of(file.back().n, features.n));
    } else {
      features.set(Feature::place, Place::first);
    }
    file.push_back(features);
  }
  return file;
}

std::string_view name_of_value(unsigned bit) { return value_names.at(bit); }

}  // namespace mahjong::gen
