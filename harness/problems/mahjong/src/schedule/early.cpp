// Schedules 1 and 2, which only resumed runs use. Small sizes come first, then each family at the largest n.
#include <algorithm>
#include <array>
#include <functional>
#include <optional>

#include "version.hpp"

namespace mahjong::boards {
namespace {

enum class Range : std::uint8_t { tiny, small, medium, large, largest, full_file };

// One step of an early schedule. A field that is not set is drawn.
struct Step {
  Index n = 0;
  std::optional<Range> range = std::nullopt;
  const gen::Family* family = nullptr;
  bool cheap = false;     // tiny or small
  bool heaviest = false;  // the most twins and the longest colours
};

constexpr Step cheap_step{.cheap = true};

Step largest_of(const gen::Family* family) { return {.range = Range::largest, .family = family}; }

std::vector<Step> planned_1(const Families& families) {
  std::vector<Step> steps;
  for (const auto& [n, files] : {std::pair{1U, 2U}, {2U, 8U}, {3U, 18U}, {4U, 20U}})
    steps.insert(steps.end(), files, Step{n});
  for (Index n = 5; n <= 16; ++n) steps.insert(steps.end(), 2, Step{n});
  for (Index n = 24; n <= 64; n += 8) steps.push_back({n});
  const auto sweep = [&] {
    for (auto family = families.rbegin(); family != families.rend(); ++family)
      steps.insert(steps.end(), {largest_of(*family), cheap_step, cheap_step});
  };
  sweep();
  constexpr std::size_t first_full_file = 300;
  steps.resize(first_full_file);
  steps.push_back({.range = Range::full_file});
  sweep();
  return steps;
}

// A case of these families aims at one constant out of dozens, so they need many cases.
constexpr auto aimed_names =
    std::to_array<std::string_view>({"near-hash", "near-hash", "near-hash", "unreachable-hash"});

// Returns schedule 2's planned files. They are few, so that a program which takes a quarter of a second to
// start still meets every family at full size within a minute.
std::vector<Step> planned_2(const Families& families) {
  std::vector<Step> steps;
  for (const auto& [n, files] : {std::pair{1U, 2U}, {2U, 8U}, {3U, 14U}, {4U, 16U}})
    steps.insert(steps.end(), files, Step{n});
  for (Index n = 5; n <= 16; ++n) steps.push_back({n});

  Families heavy = named_among(families, heavy_families);
  Families hardest_first = heavy;
  std::copy_if(families.rbegin(), families.rend(), std::back_inserter(hardest_first), std::not_fn(is_heavy));
  const Families aimed = named_among(families, aimed_names);
  const auto sweep = [&] {
    for (Index turn = 0; turn < hardest_first.size(); ++turn) {
      Step between = cheap_step;
      if (turn % 2 == 0 && !aimed.empty())
        between = {.n = turn % 6 == 0 ? 3U : 2U, .family = aimed[turn / 2 % aimed.size()]};
      if (turn % 6 == 5) between = {.range = Range::medium};
      steps.insert(steps.end(), {largest_of(hardest_first[turn]), cheap_step, between});
    }
  };
  sweep();

  // What is slow, leaks or is never reset may show only on many heavy cases.
  if (heavy.empty()) heavy.push_back(hardest_first.front());
  for (const gen::Family* family : heavy) {
    steps.push_back({.range = Range::full_file, .family = family, .heaviest = true});
    steps.insert(steps.end(), 8, cheap_step);
  }
  sweep();
  return steps;
}

using gen::Random;

// The weights count inputs per 4096 or so. A program costs about 0.5 ms to start, 0.3 microseconds a cell.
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

class EarlySchedule final : public Schedule {
 public:
  EarlySchedule(Scope scope, bool in_process) : scope_(std::move(scope)), in_process_(in_process) {}

  std::uint64_t first_full_position() const override {
    const auto full = std::ranges::find(planned_, Range::full_file, &Step::range);
    return static_cast<std::uint64_t>(full - planned_.begin());
  }

  gen::Id id_at(std::uint64_t position) const override {
    Random random(scope_.seed, position);
    const Limits& limits = scope_.limits;
    const auto most_cases = static_cast<Index>(std::min<std::uint64_t>(limits.max_cases, 20));
    gen::Id id{.seed = random.next() >> 24U, .max_colour = limits.max_colour, .max_cost = limits.max_cost};

    const Step step = position < planned_.size() ? planned_[position] : Step{};
    const bool sweeping = step.range.has_value();
    const Range drawn =
        step.cheap ? random.pick(std::array{Range::tiny, Range::small}) : draw_range(in_process_, random);
    const Range range = step.range.value_or(drawn);
    id.n = step.n > 0 ? step.n : draw_size(range, limits.max_n, random);
    if (id.n > limits.max_n || id.n < scope_.min_n) id.n = random.between(scope_.min_n, limits.max_n);
    id.cases = draw_cases(id.n, most_cases, random);
    if (step.n == 0 && range == Range::full_file)
      id.cases = std::clamp(most_cells_in_a_file / (id.n * id.n), 1U, most_cases);

    id.family = random.pick(families_);
    for (int retries = 4; retries > 0 && id.family->smallest_n > id.n; --retries)
      id.family = random.pick(families_);
    if (scope_.families.empty() && id.cases > 1 && (sweeping || random.one_in(2))) id.family = mixed_;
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

 private:
  const Scope scope_;
  const bool in_process_;
  const Families families_ = families_of(scope_);
  const std::vector<Step> planned_ = scope_.schedule == 1 ? planned_1(families_) : planned_2(families_);
  const gen::Family* mixed_ = &gen::family_named("mixed", 1);
};

}  // namespace

std::unique_ptr<Schedule> early_schedule(const Scope& scope, bool in_process) {
  return std::make_unique<EarlySchedule>(scope, in_process);
}

}  // namespace mahjong::boards
