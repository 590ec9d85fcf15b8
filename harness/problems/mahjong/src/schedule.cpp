#include "mahjong/campaign/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/engine/run.hpp"
#include "mahjong/gen/random.hpp"
#include "opening.hpp"

namespace mahjong::campaign {
namespace {

using gen::Random;

// Inputs in every 4096 or so. A program costs about 0.5 ms to start, and 0.3 microseconds a cell.
Range draw_range(bool in_process, Random& random) {
  const std::array<Index, 6> weights{
      in_process ? 40'000U : 2560U, in_process ? 2560U : 1280U, 192, 28, 34, 2};
  Index lot = random.below(std::accumulate(weights.begin(), weights.end(), 0U));
  std::size_t range = 0;
  while (lot >= weights[range]) lot -= weights[range++];
  return static_cast<Range>(range);
}

Index draw_size(Range range, Index max_n, Random& random) {
  const auto around = [&](std::initializer_list<Index> edges) {
    const Index edge = edges.begin()[random.below(edges.size())];
    return edge - 1 + random.below(3);
  };
  switch (range) {
    case Range::tiny:
      return random.one_in(50) ? 1 : random.pick(std::array{2U, 3U, 3U, 3U, 4U, 4U, 4U, 4U});
    case Range::small:
      return random.between(5, random.one_in(2) ? 8 : 16);
    case Range::medium:
      return random.one_in(3) ? around({16, 32, 64}) : random.between(17, 64);
    case Range::large:  // past 181, n * n overflows 16 signed bits
      return random.one_in(2) ? around({100, 128, 181, 256, std::max(max_n, 4U) - 2})
                              : random.between(65, std::max(max_n, 65U));
    default:
      return max_n;
  }
}

Index draw_cases(Index n, Index most, Random& random) {
  constexpr Index usual_cells = 24'000;
  const Index usual = std::clamp(usual_cells / (n * n), 1U, most);
  if (usual == 1) return std::min(most, random.one_in(3) ? 2U : 1U);
  return random.one_in(32) ? 1 : random.one_in(12) ? random.between(1, usual) : usual;
}

template <class Value>
Value sometimes_one_value(Random& random) {
  return static_cast<Value>(random.one_in(3) ? random.below(gen::Axis<Value>::values.size()) : 0);
}

}  // namespace

std::uint64_t position_of(Shard shard, std::uint64_t turn) {
  return engine::position_of({shard.index, shard.count}, turn);
}
std::uint64_t turns_within(Shard shard, std::uint64_t inputs) {
  return engine::turns_within({shard.index, shard.count}, inputs);
}

Schedule::Schedule(Scope scope, bool in_process)
    : scope_(std::move(scope)), in_process_(in_process), all_families_(scope_.families.empty()) {
  if (all_families_) scope_.families = families_of(scope_.schedule);
  opening_ = std::make_shared<const std::vector<Step>>(opening_of(scope_.schedule, scope_.families));
  const Limits& limits = scope_.limits;
  gen::require_possible({.n = limits.max_n, .max_colour = limits.max_colour, .max_cost = limits.max_cost});
  if (scope_.min_n > limits.max_n)
    throw InputError(fmt::format("the least n, {}, is above the largest, {}", scope_.min_n, limits.max_n));
}

std::uint64_t Schedule::first_full_position() const {
  const auto is_full = [](const Step& step) { return step.range == Range::full_file; };
  return static_cast<std::uint64_t>(std::find_if(opening_->begin(), opening_->end(), is_full) -
                                    opening_->begin());
}

gen::Id Schedule::id_at(std::uint64_t position) const {
  Random random(scope_.seed, position);
  const Limits& limits = scope_.limits;
  const auto most_cases = static_cast<Index>(std::min<std::uint64_t>(limits.max_cases, 20));
  gen::Id id{.seed = random.next() >> 24U, .max_colour = limits.max_colour, .max_cost = limits.max_cost};

  const Step step = position < opening_->size() ? (*opening_)[position] : Step{};
  const bool sweeping = step.range.has_value();
  const Range drawn =
      step.cheap ? random.pick(std::array{Range::tiny, Range::small}) : draw_range(in_process_, random);
  const Range range = step.range.value_or(drawn);
  id.n = step.n > 0 ? step.n : draw_size(range, limits.max_n, random);
  if (id.n > limits.max_n || id.n < scope_.min_n) id.n = random.between(scope_.min_n, limits.max_n);
  id.cases = draw_cases(id.n, most_cases, random);
  constexpr Index most_cells = 20'000'000;
  if (step.n == 0 && range == Range::full_file)
    id.cases = std::clamp(most_cells / (id.n * id.n), 1U, most_cases);

  id.family = random.pick(scope_.families);
  for (int retries = 4; retries > 0 && id.family->smallest_n > id.n; --retries)
    id.family = random.pick(scope_.families);
  if (all_families_ && id.cases > 1 && (sweeping || random.one_in(2))) id.family = mixed_;
  if (step.family != nullptr) id.family = step.family;
  if (sweeping && range == Range::largest && id.n > 64) id.cases = 1;

  id.colours = sometimes_one_value<gen::Colours>(random);
  id.costs = sometimes_one_value<gen::Costs>(random);
  id.twins = sometimes_one_value<gen::Twins>(random);
  if (id.cases > 1 && scope_.min_n == 1 && !sweeping) id.sizes = sometimes_one_value<gen::Sizes>(random);
  if (step.heaviest) {
    id.colours = gen::Colours::limit;
    id.twins = gen::Twins::all;
  }
  return id;
}

}  // namespace mahjong::campaign
