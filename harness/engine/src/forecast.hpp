// Predicts how long tests will take, from those so far: a fixed time for each, and a time for its load.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

namespace mahjong::engine {

class Forecast {
 public:
  void add(double seconds, double load) {
    quickest_ = tests_ == 0 ? seconds : std::min(quickest_, seconds);
    ++tests_;
    seconds_ += seconds;
    load_ += load;
  }

  // Returns nothing until a test has been heavy enough to tell the fixed time from the time for load.
  std::optional<double> seconds_for(std::span<const double> loads) const {
    const double load = std::accumulate(loads.begin(), loads.end(), 0.0);
    if (load_ <= load / 1000) return std::nullopt;
    return quickest_ * static_cast<double>(loads.size()) + (seconds_ - quickest_ * tests_) * load / load_;
  }

 private:
  double tests_ = 0;
  double quickest_ = 0;
  double seconds_ = 0;
  double load_ = 0;
};

}  // namespace mahjong::engine
