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
  Timing before;
  // Between two sizes that are close, the noise would outweigh the growth.
  for (const Timing& earlier : growth.timings) before = 6 * earlier.n <= 5 * timing.n ? earlier : before;
  growth.timings.push_back(timing);
  const double least = std::max(tuning::measurable_seconds, start_up / 4);
  if (before.n == 0 || std::min(before.seconds, timing.seconds) - start_up < least) return;
  growth.power = std::log(std::max((timing.seconds - start_up) / (before.seconds - start_up), 1.0)) /
                 std::log(static_cast<double>(timing.n) / static_cast<double>(before.n));
}

std::pair<Growth, TestPointer> measure_growth(const Problem& problem, const std::string& id,
                                              const Test& bound, const Timer& timer, double too_slow,
                                              const std::function<double()>& seconds_left) {
  const HeavyInputs& heavy = *problem.heavy_inputs();
  Growth growth{id, heavy.shape_of(id)};
  double start_up = too_slow;
  double cases = 1;
  std::string last = id;
  for (std::uint64_t n = 2; seconds_left() > too_slow;) {
    const std::string next = heavy.with_cases(heavy.resized(id, n), static_cast<std::size_t>(cases));
    if (next == id || (std::exchange(last, next) == next && n == heavy.largest_n())) break;
    const TestPointer test = problem.generate(next);
    if (!problem.is_simpler(*test, bound)) break;
    const std::optional<double> seconds = timer(test, too_slow);
    if (!seconds) return {growth, test};
    start_up = std::min(start_up, *seconds);
    if (cases == 1) add_timing(growth, {n, *seconds}, start_up);

    // The aim is a little high, since a miss costs a whole run; much higher if no run could follow.
    const double aim = (seconds_left() > 2 * too_slow ? 1.3 : 2.5) * too_slow;
    const double short_by = aim / std::max(*seconds - start_up, 1e-6);
    if (n == heavy.largest_n()) {
      cases = std::min(std::ceil(cases * short_by), 1e9);
    } else if (*seconds - start_up < too_slow / 8 || !growth.power) {
      n = std::min(n + (n < 256 ? n / 4 + 1 : n), heavy.largest_n());
    } else if (*growth.power >= 1) {
      const double wanted = std::ceil(static_cast<double>(n) * std::pow(short_by, 1 / *growth.power));
      n = std::min(static_cast<std::uint64_t>(std::min(wanted, 1e18)), heavy.largest_n());
    } else {
      break;
    }
  }
  return {growth, nullptr};
}

}  // namespace mahjong::engine
