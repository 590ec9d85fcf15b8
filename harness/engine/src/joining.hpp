// Starting a program costs more than a tiny test does, so many such tests are joined and run as one. That
// file is illegal: a pass clears its parts, and anything else only sends them to be run one by one. This
// decides, by measuring, when that pays. Thread-safe.
#pragma once

#include <atomic>
#include <limits>
#include <mutex>
#include <vector>

#include "mahjong/engine/program.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/engine/verdict.hpp"

namespace mahjong::engine {

class Joining {
 public:
  struct Batch {
    std::size_t tests = 0;
    std::size_t cases = 0;  // of them all
  };

  explicit Joining(std::size_t programs) : records_(programs) {}

  // Returns whether this program's next joinable test should wait for others.
  bool wants(std::size_t program, bool is_planned);
  // Returns whether to run the waiting tests now. One is never enough: only a joined run renews the measure.
  bool is_enough(Batch waiting) const {
    return waiting.tests >= tests_to_join_ ||
           (waiting.tests > 1 && static_cast<double>(waiting.cases) >= cases_to_join_);
  }
  // Returns a joined run's time limit, past which joining has clearly not paid. A hang thus costs little.
  double seconds_for(std::size_t program, Batch batch);

  void add_single_run(std::size_t program, std::size_t cases, const Judgement& judgement);
  void add_joined_run(std::size_t program, double time_limit, Batch batch, const Judgement& judgement);

 private:
  static constexpr double any_number = std::numeric_limits<double>::infinity();

  struct Record {
    Batch singles;             // the tests that were run one by one
    double seconds = 0;        // of them all
    double least_seconds = 0;  // of one, which is mostly its start
    unsigned setbacks = 0;     // in a row
    std::uint64_t tests_to_wait = 0;
    double cases_to_join = any_number;  // as many as it is quick enough for

    double seconds_singly(Batch batch) const;
  };

  std::mutex mutex_;
  std::vector<Record> records_;
  std::atomic<std::size_t> tests_to_join_ = tuning::fewest_joined;
  std::atomic<double> cases_to_join_ = any_number;  // for the slowest program
};

}  // namespace mahjong::engine
