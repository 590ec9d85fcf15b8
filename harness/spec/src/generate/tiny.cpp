// Lists the smallest inputs in full.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "generate/builder.hpp"
#include "mahjong/spec/generate.hpp"

namespace mahjong::spec {
namespace {

// The lengths go up to `n`, and the other variables take the `values` that are nearest to zero.
struct Level {
  Int n;
  Int values;
  std::size_t most_inputs;
};

// Each wheel is a choice, and the number of options for it.
using Odometer = std::vector<std::pair<Int, Int>>;

class Enumerator final : public Builder {
 public:
  Enumerator(const Model& model, const Level& level, Odometer& odometer)
      : Builder(model, false), level_(level), odometer_(odometer) {
    most_rows_ = 400;
  }

 private:
  Range preferred(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    if (variable.is_length)
      range.most =
          std::clamp(variable.counts_cases ? std::min(level_.n, Int{2}) : level_.n, range.least, range.most);
    return range;
  }

  Int choose(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    if (!variable.is_length && variable.points_at.empty() && model_.repeat_of(id).type != id) {
      range.least = std::max(range.least, std::min(-(level_.values - 1) / 2, range.most - level_.values + 1));
      range.most = std::min(range.most, range.least + level_.values - 1);
    }
    if (wheel_ == odometer_.size()) odometer_.emplace_back(0, range.most - range.least + 1);
    return range.least + odometer_[wheel_++].first;
  }

  const Level& level_;
  Odometer& odometer_;
  std::size_t wheel_ = 0;
};

// Returns whether it came to the end of the level.
bool enumerate(const Model& model, const Level& level, std::vector<Input>& inputs) {
  Odometer odometer;
  inputs.clear();
  for (std::size_t tries = 0; tries < 8 * level.most_inputs && inputs.size() < level.most_inputs; ++tries) {
    if (std::optional<Input> input = Enumerator(model, level, odometer).build())
      inputs.push_back(std::move(*input));
    if (std::ranges::any_of(odometer,
                            [&](const auto& wheel) { return wheel.second > 8 * level.most_inputs; }))
      return false;
    while (!odometer.empty() && ++odometer.back().first == odometer.back().second) odometer.pop_back();
    if (odometer.empty()) return true;
  }
  return false;
}

}  // namespace

std::vector<Input> tiny_inputs(const Model& model) {
  // The first level is every legal input. The last is cut short if it has to be.
  constexpr Int all = INT32_MAX;
  constexpr std::array<Level, 8> levels{{{all, all, 1024},
                                         {3, 9, 100},
                                         {3, 4, 100},
                                         {3, 3, 100},
                                         {3, 2, 64},
                                         {2, 3, 64},
                                         {2, 2, 64},
                                         {1, 2, 16}}};
  std::vector<Input> inputs;
  const bool has_cases = std::ranges::any_of(model.variables, &Variable::counts_cases);
  for (auto level = levels.begin() + (has_cases ? 1 : 0);
       level != levels.end() && !enumerate(model, *level, inputs);)
    ++level;
  std::vector<std::pair<std::size_t, std::size_t>> order;
  order.reserve(inputs.size());
  for (const Input& input : inputs) order.emplace_back(input_text(model, input).size(), order.size());
  std::ranges::sort(order);
  std::vector<Input> sorted;
  sorted.reserve(inputs.size());
  for (const auto& [bytes, place] : order) sorted.push_back(std::move(inputs[place]));
  return sorted;
}

}  // namespace mahjong::spec
