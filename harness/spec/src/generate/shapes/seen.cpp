// Recognises, in anyone's input, the few shapes that data should never lack.
#include <algorithm>
#include <span>
#include <utility>

#include "generate/shapes/table.hpp"
#include "mahjong/spec/shapes.hpp"
#include "print.hpp"

namespace mahjong::spec {
namespace {

using Values = std::span<const Int>;

bool is_nearly_constant(Values list) {
  const auto most =
      std::max(std::ranges::count(list, list[list.size() / 3]), std::ranges::count(list, list.back()));
  return 10 * static_cast<std::size_t>(most) >= 9 * list.size();
}

// Returns the largest degree, and the depth that a search from the first edge reaches.
std::pair<std::size_t, std::size_t> degree_and_depth(Values from, Values to) {
  std::vector<std::pair<std::int64_t, std::int64_t>> arcs;
  for (std::size_t i = 0; i < from.size(); ++i) {
    const auto one = static_cast<std::int64_t>(from[i]);
    const auto other = static_cast<std::int64_t>(to[i]);
    arcs.insert(arcs.end(), {{one, other}, {other, one}});
  }
  std::ranges::sort(arcs);
  std::size_t degree = 1;
  for (std::size_t i = 1; i < arcs.size(); ++i) degree += arcs[i].first == arcs[i - degree].first ? 1 : 0;
  std::vector<bool> is_used(arcs.size());
  std::size_t depth = 0;
  for (std::vector layer{static_cast<std::int64_t>(from[0])}; !layer.empty(); ++depth) {
    for (const std::int64_t vertex : std::exchange(layer, {})) {
      const auto first =
          std::ranges::partition_point(arcs, [&](const auto& arc) { return arc.first < vertex; });
      for (auto i = static_cast<std::size_t>(first - arcs.begin());
           i < arcs.size() && arcs[i].first == vertex && !is_used[i]; ++i) {
        is_used[i] = true;
        layer.push_back(arcs[i].second);
      }
    }
  }
  return {degree, depth};
}

}  // namespace

std::vector<std::pair<std::string, bool>> shapes_seen(const Model& model, const Input& input,
                                                      std::uint64_t least_length) {
  std::vector<std::pair<std::string, bool>> seen;
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    const auto add = [&](std::string_view words, const auto& has_it) {
      const std::vector<std::size_t>& starts = input.starts[variable.repeat];
      bool is_seen = false;
      for (std::size_t i = 1; i < starts.size() && !is_seen; ++i) {
        const std::size_t size = starts[i] - starts[i - 1];
        const auto list_of = [&](std::size_t one) {
          return Values(input.columns[one]).subspan(starts[i - 1], size);
        };
        is_seen = size >= std::max<std::uint64_t>(least_length, 2) && has_it(list_of);
      }
      seen.emplace_back(name_of(model, id) + ' ' + std::string(words), is_seen);
    };
    const Role role = role_of(model, id);
    const auto pairs = std::ranges::find(model.pairs, id, &Pairs::from);
    if (role == Role::edge && pairs != model.pairs.end()) {
      const auto measure = [&](const auto& list_of) {
        return degree_and_depth(list_of(id), list_of(pairs->to));
      };
      add("in a long path", [&](const auto& list_of) { return 8 * measure(list_of).second >= least_length; });
      add("with a hub", [&](const auto& list_of) { return 4 * measure(list_of).first >= least_length; });
    }
    if ((role != Role::row && role != Role::string) || variable.is_optional || variable.range.is_known())
      continue;
    const auto is_sorted = [&](auto order) {
      return [&, order](const auto& list_of) {
        return std::ranges::is_sorted(list_of(id), order) && !is_nearly_constant(list_of(id));
      };
    };
    if (!variable.is_strict())
      add("nearly all equal", [&](const auto& list_of) { return is_nearly_constant(list_of(id)); });
    if (role == Role::string || variable.order != 0) continue;
    add("rising", is_sorted(std::less{}));
    add("falling", is_sorted(std::greater{}));
  }
  return seen;
}

}  // namespace mahjong::spec
