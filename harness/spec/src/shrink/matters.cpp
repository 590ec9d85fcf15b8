// Varies a failing input, one variable at a time, to say what the failure needs.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generate/random.hpp"
#include "mahjong/spec/shrink.hpp"
#include "print.hpp"
#include "shrink/edits.hpp"

namespace mahjong::spec {
namespace {

class Variations {
 public:
  Variations(const Model& model, const Input& input, const StillFails& fails)
      : model_(model), input_(input), fails_(fails) {}

  std::optional<std::string> about_size(std::size_t id) const {
    if (input_.columns[id].size() != 1) return std::nullopt;
    const Int size = input_.columns[id][0];
    const std::optional<Input> shorter =
        size > 0 ? cut(model_, input_, {id, 0}, size - 1, size, Orphans::dropped) : std::nullopt;
    if (!shorter || shorter->columns[id] != std::vector{size - 1} ||
        fails_(input_text(model_, *shorter)) != false)
      return std::nullopt;
    return fmt::format("passes when cut to {} = {}", name_of(model_, id), size - 1);
  }

  std::optional<std::string> about_values(std::size_t id) {
    const Variable& variable = model_.variables[id];
    std::vector<Int> values = input_.columns[id];
    std::erase(values, absent);
    if (values.empty() || variable.range.is_known()) return std::nullopt;
    const std::string name = name_of(model_, id);
    const std::string every = variable.repeat == 0 ? name : "every " + name;
    const auto [least, most] = std::ranges::minmax(values);
    if (!matters(id)) return name + " does not matter";
    if (!variable.members.empty() || variable.places > 0) return std::nullopt;
    const auto passes = [&](const auto& change) { return fails_with(id, change) == false; };
    if (least < 0 && passes([](Int value) { return std::max(value, -value); }))
      return "passes when " + every + " is at least 0";
    // A threshold is named as a power of two, if the values are just past one.
    Int limit = 1;
    while (2 * limit <= most) limit *= 2;
    if (most - limit > limit / 64) limit = most;
    if (most >= 10 && passes([&](Int value) { return std::min(value, limit - 1); }))
      return fmt::format("passes when {} is below {}", every, value_text(model_, limit));
    std::vector<Int> sorted = values;
    std::ranges::sort(sorted);
    Int raise = 0;
    if (std::ranges::adjacent_find(sorted) != sorted.end() &&
        passes([&](Int value) { return value * values.size() + raise++; }))
      return "passes when the " + name + " are made distinct";
    auto next = sorted.begin();
    if (sorted != values && passes([&](Int) { return *next++; }))
      return "passes when the " + name + " are sorted";
    return std::nullopt;
  }

 private:
  template <class Change>
  std::optional<bool> fails_with(std::size_t id, const Change& change) const {
    Input varied = input_;
    for (Int& value : varied.columns[id]) value = value == absent ? absent : change(value);
    if (varied.columns[id] == input_.columns[id] || !is_legal(model_, varied)) return std::nullopt;
    return fails_(input_text(model_, varied));
  }

  // A variable does not matter if the failure outlasts its simplest value, nearby ones, its greatest, and
  // any.
  bool matters(std::size_t id) {
    const Variable& variable = model_.variables[id];
    const Range& range = variable.range;
    if (range.most - range.least >= first_symbol && variable.members.empty()) return true;
    if (fails_with(id, [&](Int) { return simplest_of(variable); }) == false) return true;
    const auto any_value = [&](Int) {
      return variable.members.empty() ? random_.between(range.least, range.most)
                                      : variable.members[random_.below(variable.members.size())];
    };
    const auto small_value = [&](Int value) {
      return variable.members.empty() ? value + 1 + random_.below(3) : any_value(value);
    };
    return fails_with(id, small_value) != true || fails_with(id, any_value) != true ||
           fails_with(id, [&](Int) { return range.most; }) != true;
  }

  const Model& model_;
  const Input& input_;
  const StillFails& fails_;
  Random random_{1, 0};
};

}  // namespace

std::vector<std::string> what_matters(const Model& model, const Input& input, const StillFails& fails) {
  constexpr std::size_t most_clauses = 5;
  Variations variations(model, input, fails);
  std::vector<std::string> clauses;
  for (std::size_t id = 0; id < model.variables.size() && clauses.size() < most_clauses; ++id) {
    const bool is_size = model.variables[id].is_length;
    if (!is_size && !is_free(model, id)) continue;
    if (std::optional<std::string> clause = is_size ? variations.about_size(id) : variations.about_values(id))
      clauses.push_back(std::move(*clause));
  }
  return clauses;
}

}  // namespace mahjong::spec
