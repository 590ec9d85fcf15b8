// Decides how long to wait for a reference that may be a brute force. Thread-safe.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "mahjong/spec/input.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::given {

// Runs that end in a timeout may take about a fifth of the time. Within that, an input like one that timed
// out is tried again only when it can have twice as long.
class Patience {
 public:
  // Returns the seconds to allow, or nothing if the reference should not be asked.
  std::optional<double> seconds_for(const spec::Weight& weight, double start_up_seconds);
  // Does the same for a run whose verdict must not depend on the clock. The reference gets its `whole_limit`
  // until it has once passed that, and then `least`.
  std::optional<double> seconds_when_waiting(const spec::Weight& weight, double whole_limit, double least);
  // Returns the seconds to allow an input that is simpler than one which was answered.
  double seconds_when_shrinking(double start_up_seconds);

  bool has_timed_out();

  void add_answer(const spec::Weight& weight, double seconds);
  void add_timeout(const spec::Weight& weight, double seconds);

 private:
  struct Run {
    spec::Weight weight;
    double seconds;
  };

  std::mutex mutex_;
  support::Stopwatch clock_;
  std::vector<Run> answers_;   // the heaviest
  std::vector<Run> timeouts_;  // the lightest
  double lost_seconds_ = 0;
  double slowest_answer_ = 0;
};

}  // namespace mahjong::given
