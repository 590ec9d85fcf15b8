// Shrinks a timeout by measuring. Each step of a search that only hears "too slow" or "fast enough" costs
// about a whole time limit; the growth of the time on small boards says where to look for a fraction of one.
#include <algorithm>
#include <cmath>

#include "heavy.hpp"
#include "mahjong/gen/generate.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

using engine::TestPointer;

struct Timing {
  Index n = 0;
  double seconds = 0;  // beyond starting up
};

class SlownessSearch {
 public:
  // The result must outlast `too_slow`. No run starts that could end later than `seconds` from now.
  SlownessSearch(const Input& bound, const engine::Timer& timer, const Limits& limits, double too_slow,
                 double seconds, const engine::Clock& clock)
      : bound_(bound),
        timer_(timer),
        limits_(limits),
        too_slow_(too_slow),
        seconds_(seconds),
        clock_(clock) {}

  TestPointer run(const std::string& origin) {
    std::vector<Shape> shapes = all_shapes(limits_);
    // The heavy shapes go first, in case time runs out. Half of them differ mostly in their colours, so those
    // come last.
    const auto middle = shapes.begin() + std::ssize(shapes) / 2;
    const auto has_heavy_family = [](const Shape& shape) { return is_heavy(shape.family); };
    std::reverse(shapes.begin(), shapes.end());
    std::rotate(shapes.begin(), middle, shapes.end());
    std::stable_partition(shapes.begin(), middle, has_heavy_family);
    std::stable_partition(middle, shapes.end(), has_heavy_family);
    if (!origin.empty() && gen::parse_id(origin).family->build != nullptr)
      shapes.insert(shapes.begin(), gen::parse_id(origin));
    if (!has_time_for(too_slow_)) return nullptr;
    start_up_ = timer_(test_of({case_of(shapes.front(), 1)}), too_slow_ / 4).value_or(0);
    if (TestPointer single = grow(slowest_of(shapes))) return single;
    if (bound_.size() == 1) return nullptr;
    // The shapes may all lack what makes one of the failing input's cases slow.
    for (const Case& problem : bound_) {
      if (is_slow_enough(slowest_seconds_) || !has_time_for(1.5 * too_slow_)) break;
      time_briefly(problem);
    }
    return repeat_slowest();
  }

 private:
  double seconds_used() const { return clock_.now() - start_; }

  static constexpr Index first_n = 8;

  Case case_of(Shape shape, Index n) const {
    shape.n = n;
    shape.max_colour = limits_.max_colour;
    shape.cases = 1;
    Case problem;
    gen::generate_case(shape, 0, problem);
    problem.row_cost = problem.column_cost = 1;
    return problem;
  }

  bool has_time_for(double seconds) const { return seconds_used() + seconds < seconds_; }

  // The target time is a little high, since a miss costs another long run; much higher if none would follow.
  double wanted() const { return (has_time_for(2 * too_slow_) ? 1.25 : 2.5) * too_slow_; }

  // Times shorter than this are mostly noise.
  double measurable() const { return std::max(too_slow_ / 60, start_up_ / 2); }

  Index next_size(Index n) const { return std::min(max_n_, n * 7 / 5); }

  // Returns whether a few copies of a case that takes `seconds` would be too slow.
  bool is_slow_enough(double seconds) const { return seconds + start_up_ > too_slow_ / 3; }

  // Returns the seconds that the case takes, or nothing if it outlasts `patience`.
  std::optional<double> time(const Case& problem, double patience) {
    const std::optional<double> total = timer_(test_of({problem}), patience);
    const double seconds = std::max(total.value_or(patience) - start_up_, 1e-6);
    if (seconds > slowest_seconds_) {
      slowest_case_ = problem;
      slowest_seconds_ = seconds;
    }
    return total ? std::optional(seconds) : std::nullopt;
  }

  double time_briefly(const Case& problem) {
    const double patience = too_slow_ / 2;
    return time(problem, patience).value_or(patience);
  }

  // Returns the slowest shape, compared at the size where the first begins to be slow.
  Shape slowest_of(const std::vector<Shape>& shapes) {
    Shape slowest = shapes.front();
    Index n = std::min(first_n, max_n_);
    double most = time_briefly(case_of(slowest, n));
    while (most < measurable() && n < max_n_) most = time_briefly(case_of(slowest, n = next_size(n)));
    const double deadline = seconds_used() + seconds_ / 6;
    for (std::size_t i = 1; i < shapes.size() && seconds_used() < deadline && !is_slow_enough(most); ++i) {
      constexpr double clear_lead = 1.5;
      if (const double seconds = time_briefly(case_of(shapes[i], n)); seconds > clear_lead * most) {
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

  TestPointer grow(const Shape& shape) {
    Timing earlier;
    for (Index n = std::min(first_n, max_n_); earlier.n < n && has_time_for(too_slow_);) {
      Input input{case_of(shape, n)};
      if (!simpler(input, bound_)) break;
      const std::optional<double> seconds = time(input.front(), too_slow_);
      if (!seconds) return test_of(std::move(input));
      const Timing now{n, *seconds};
      n = now.seconds < 3 * measurable() ? next_size(n) : std::min(max_n_, size_for(earlier, now));
      earlier = now;
    }
    return nullptr;
  }

  TestPointer repeat_slowest() const {
    for (double each = slowest_seconds_, copies = 0; each > 0 && has_time_for(too_slow_);) {
      copies = std::max(copies + 1, std::ceil(wanted() / each));
      if (copies >= static_cast<double>(bound_.size())) break;
      TestPointer test = test_of(Input(static_cast<std::size_t>(copies), slowest_case_));
      const std::optional<double> seconds = timer_(test, too_slow_);
      if (!seconds) return test;
      each = (*seconds - start_up_) / copies;
    }
    return nullptr;
  }

  const Input& bound_;
  const engine::Timer& timer_;
  const Limits& limits_;
  const double too_slow_;
  const double seconds_;
  const engine::Clock& clock_;
  double start_ = clock_.now();
  Index max_n_ = std::min(bound_.size() == 1 ? largest_n(bound_) : limits_.max_n,
                          gen::largest_n_for(limits_.max_colour));
  double start_up_ = 0;
  Case slowest_case_;  // of all that were timed
  double slowest_seconds_ = 0;
};

}  // namespace

TestPointer BoardPasses::find_slow_test(const engine::Test& bound, const std::string& origin,
                                        const engine::Timer& timer, double too_slow, double seconds,
                                        const engine::Clock& clock) const {
  return SlownessSearch(input_of(bound), timer, limits_, too_slow, seconds, clock).run(origin);
}

}  // namespace mahjong::boards
