#include "mahjong/engine/growth.hpp"

#include <fmt/format.h>

#include <cmath>

#include "mahjong/engine/slowness.hpp"
#include "mahjong/engine/tuning.hpp"

namespace mahjong::engine {

std::string to_string(const Growth& growth) {
  if (!growth.power) return growth.shape;
  return fmt::format("{}{}time grows as n^{:.1f}", growth.shape, growth.shape.empty() ? "" : "; ",
                     *growth.power);
}

void add_timing(Growth& growth, Timing timing, double start_up) {
  const Timing before = growth.timings.empty() ? Timing{} : growth.timings.back();
  growth.timings.push_back(timing);
  if (before.n == 0 || before.n >= timing.n ||
      std::min(before.seconds, timing.seconds) - start_up <
          std::max(tuning::measurable_seconds, start_up / 4))
    return;
  growth.power = std::log((timing.seconds - start_up) / (before.seconds - start_up)) /
                 std::log(static_cast<double>(timing.n) / static_cast<double>(before.n));
}

std::pair<Growth, TestPointer> measure_growth(const Problem& problem, const std::string& id,
                                              const Test& bound, const Timer& timer, double too_slow,
                                              const std::function<bool()>& has_time) {
  const HeavyInputs& heavy = *problem.heavy_inputs();
  Growth growth{id, heavy.shape_of(id)};
  const auto simpler_test = [&](std::uint64_t n) -> TestPointer {
    const std::string resized = heavy.resized(id, n);
    TestPointer test =
        n > heavy.largest_n() || resized == id || !has_time() ? nullptr : problem.generate(resized);
    return test && problem.is_simpler(*test, bound) ? test : nullptr;
  };
  double start_up = too_slow;
  for (std::uint64_t n = 2; growth.seconds() - start_up < too_slow / 8; n += n < 64 ? n / 4 + 1 : n) {
    const TestPointer test = simpler_test(n);
    if (!test) break;
    const std::optional<double> seconds = timer(test, too_slow);
    if (!seconds) return {growth, test};
    start_up = std::min(start_up, *seconds);
    add_timing(growth, {n, *seconds}, start_up);
  }
  if (!growth.power || *growth.power < 1) return {growth, nullptr};

  // The guess is a little high, since a miss costs a whole run.
  const auto [last, seconds] = growth.timings.back();
  const double n =
      static_cast<double>(last) * std::pow(1.3 * too_slow / (seconds - start_up), 1 / *growth.power);
  const TestPointer test = simpler_test(static_cast<std::uint64_t>(std::min(std::ceil(n), 1e18)));
  return {growth, test && !timer(test, too_slow) ? test : nullptr};
}

}  // namespace mahjong::engine
