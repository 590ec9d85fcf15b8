#include "mahjong/boards/slowness.hpp"

#include <algorithm>
#include <cmath>

#include "heavy.hpp"
#include "mahjong/boards/order.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/support/units.hpp"
#include "shapes.hpp"

namespace mahjong::shrink {
namespace {

struct Timing {
  Index n = 0;
  double seconds = 0;  // beyond starting up
};

class SlownessSearch {
 public:
  SlownessSearch(const Input& bound, const Timer& timer, const Slowness& slowness, const engine::Clock& clock)
      : bound_(bound),
        timer_(timer),
        slowness_(slowness),
        clock_(clock),
        max_n_(std::min(bound.size() == 1 ? largest_n(bound) : slowness.limits.max_n,
                        gen::largest_n_for(slowness.limits.max_colour))) {}

  std::optional<Input> run() {
    std::vector<Shape> shapes = all_shapes(slowness_.limits);
    // The heavy shapes go first, in case time runs out. Half of them differ mostly in their colours, so those
    // come last.
    const auto middle = shapes.begin() + std::ssize(shapes) / 2;
    const auto is_heavy = [](const Shape& shape) { return boards::is_heavy(shape.family); };
    std::reverse(shapes.begin(), shapes.end());
    std::rotate(shapes.begin(), middle, shapes.end());
    std::stable_partition(shapes.begin(), middle, is_heavy);
    std::stable_partition(middle, shapes.end(), is_heavy);
    if (slowness_.origin && slowness_.origin->family->build != nullptr)
      shapes.insert(shapes.begin(), *slowness_.origin);
    if (!has_time_for(slowness_.too_slow)) return std::nullopt;
    start_up_ = timer_({case_of(shapes.front(), 1)}, slowness_.too_slow / 4).value_or(0);
    if (std::optional<Input> single = grow(slowest_of(shapes))) return single;
    if (bound_.size() == 1) return std::nullopt;
    // The shapes may all lack what makes one of the failing input's cases slow.
    for (const Case& problem : bound_) {
      if (is_slow_enough(slowest_seconds_) || !has_time_for(1.5 * slowness_.too_slow)) break;
      glance(problem);
    }
    return repeat_slowest();
  }

 private:
  double seconds_used() const { return clock_.now() - start_; }

  static constexpr Index first_n = 8;

  Case case_of(Shape shape, Index n) const {
    shape.n = n;
    shape.max_colour = slowness_.limits.max_colour;
    shape.cases = 1;
    Case problem;
    gen::generate_case(shape, 0, problem);
    problem.row_cost = problem.column_cost = 1;
    return problem;
  }

  bool has_time_for(double seconds) const { return seconds_used() + seconds < slowness_.seconds; }

  // The target time is a little high, since a miss costs another long run; much higher if none would follow.
  double wanted() const { return (has_time_for(2 * slowness_.too_slow) ? 1.25 : 2.5) * slowness_.too_slow; }

  // Times shorter than this are mostly noise.
  double measurable() const { return std::max(slowness_.too_slow / 60, start_up_ / 2); }

  Index next_rung(Index n) const { return std::min(max_n_, n * 7 / 5); }

  // Returns whether a few copies of a case that takes `seconds` would be too slow.
  bool is_slow_enough(double seconds) const { return seconds + start_up_ > slowness_.too_slow / 3; }

  // Returns the seconds that the case takes, or nothing if it outlasts `patience`.
  std::optional<double> time(const Case& problem, double patience) {
    const std::optional<double> total = timer_({problem}, patience);
    const double seconds = std::max(total.value_or(patience) - start_up_, 1e-6);
    if (seconds > slowest_seconds_) {
      slowest_case_ = problem;
      slowest_seconds_ = seconds;
    }
    return total ? std::optional(seconds) : std::nullopt;
  }

  double glance(const Case& problem) {
    const double patience = slowness_.too_slow / 2;
    return time(problem, patience).value_or(patience);
  }

  // Returns the slowest shape, compared at the size where the first begins to be slow.
  Shape slowest_of(const std::vector<Shape>& shapes) {
    Shape slowest = shapes.front();
    Index n = std::min(first_n, max_n_);
    double most = glance(case_of(slowest, n));
    while (most < measurable() && n < max_n_) most = glance(case_of(slowest, n = next_rung(n)));
    const double deadline = seconds_used() + slowness_.seconds / 6;
    for (std::size_t i = 1; i < shapes.size() && seconds_used() < deadline && !is_slow_enough(most); ++i) {
      constexpr double clear_lead = 1.5;
      if (const double seconds = glance(case_of(shapes[i], n)); seconds > clear_lead * most) {
        slowest = shapes[i];
        most = seconds;
      }
    }
    return slowest;
  }

  // Returns the n at which the growth between two timings reaches wanted(). Guessing high costs a little
  // size, while guessing low costs another run, so the growth is taken to be no steeper than n^4.
  Index size_for(Timing earlier, Timing later) const {
    const double growth = std::log(later.seconds / std::max(earlier.seconds, 1e-6)) /
                          std::log(static_cast<double>(later.n) / std::max(earlier.n, 1U));
    const double n = later.n * std::pow(wanted() / later.seconds, 1 / std::clamp(growth, 2.0, 4.0));
    return std::max(later.n + 1, static_cast<Index>(std::min<double>(std::ceil(n), max_n_)));
  }

  std::optional<Input> grow(const Shape& shape) {
    Timing earlier;
    for (Index n = std::min(first_n, max_n_); earlier.n < n && has_time_for(slowness_.too_slow);) {
      Input input{case_of(shape, n)};
      if (!simpler(input, bound_)) break;
      const std::optional<double> seconds = time(input.front(), slowness_.too_slow);
      if (!seconds) return input;
      const Timing now{n, *seconds};
      n = now.seconds < 3 * measurable() ? next_rung(n) : std::min(max_n_, size_for(earlier, now));
      earlier = now;
    }
    return std::nullopt;
  }

  std::optional<Input> repeat_slowest() const {
    for (double each = slowest_seconds_, copies = 0; each > 0 && has_time_for(slowness_.too_slow);) {
      copies = std::max(copies + 1, std::ceil(wanted() / each));
      if (copies >= static_cast<double>(bound_.size())) break;
      Input input(static_cast<std::size_t>(copies), slowest_case_);
      const std::optional<double> seconds = timer_(input, slowness_.too_slow);
      if (!seconds) return input;
      each = (*seconds - start_up_) / copies;
    }
    return std::nullopt;
  }

  const Input& bound_;
  const Timer& timer_;
  const Slowness& slowness_;
  const engine::Clock& clock_;
  double start_ = clock_.now();
  Index max_n_;
  double start_up_ = 0;
  Case slowest_case_;  // of all that were timed
  double slowest_seconds_ = 0;
};

}  // namespace

std::optional<Input> small_slow_input(const Input& bound, const Timer& timer, const Slowness& slowness,
                                      const engine::Clock& clock) {
  return SlownessSearch(bound, timer, slowness, clock).run();
}

}  // namespace mahjong::shrink
