// Lists the smallest inputs in full.
#include <algorithm>
#include <map>
#include <utility>

#include "choices.hpp"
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

class Enumerator final : public Builder {
 public:
  Enumerator(const Model& model, const Level& level, Choices& choices)
      : Builder(model, false), level_(level), choices_(choices) {
    most_rows_ = 400;
  }

 private:
  Range preferred(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    if (variable.is_length) range.cap(variable.counts_cases ? std::min(level_.n, Int{2}) : level_.n);
    return range;
  }

  Int choose(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    if (!variable.is_length && variable.points_at.empty() && model_.repeat_of(id).type != id) {
      range.least = std::max(range.least, std::min(-(level_.values - 1) / 2, range.most - level_.values + 1));
      range.most = std::min(range.most, range.least + level_.values - 1);
    }
    return range.least + choices_.choose(range.most - range.least + 1);
  }

  const Level& level_;
  Choices& choices_;
};

// Returns whether it came to the end of the level.
bool enumerate(const Model& model, const Level& level, std::vector<Input>& inputs) {
  Choices choices;
  inputs.clear();
  for (std::size_t tries = 0; tries < 8 * level.most_inputs && inputs.size() < level.most_inputs; ++tries) {
    if (std::optional<Input> input = Enumerator(model, level, choices).build())
      inputs.push_back(std::move(*input));
    if (choices.most_options() > 8 * level.most_inputs) return false;
    if (!choices.go_on()) return true;
  }
  return false;
}

}  // namespace

std::vector<Input> tiny_inputs(const Model& model) {
  // The first level is every legal input. The last is cut short if it has to be.
  constexpr Int all = INT32_MAX;
  static const std::vector<Level> levels{{all, all, 1024}, {3, 9, 100}, {3, 4, 100}, {3, 3, 100},
                                         {3, 2, 64},       {2, 3, 64},  {2, 2, 64},  {1, 2, 16}};
  std::vector<Input> inputs;
  const bool has_cases = std::ranges::any_of(model.variables, &Variable::counts_cases);
  for (auto level = levels.begin() + (has_cases ? 1 : 0);
       level != levels.end() && !enumerate(model, *level, inputs);)
    ++level;
  std::multimap<std::size_t, Input> by_size;
  for (Input& input : inputs) {
    const std::size_t bytes = input_text(model, input).size();
    by_size.emplace(bytes, std::move(input));
  }
  std::ranges::transform(by_size, inputs.begin(), [](auto& entry) { return std::move(entry.second); });
  return inputs;
}

}  // namespace mahjong::spec
