// Starting a program costs more than a tiny test does, so many such tests are joined and run as one. That
// file is illegal: a pass clears its parts, and anything else only sends them to be run one by one. This
// decides, by measuring, when that pays. Thread-safe.
#pragma once

#include <algorithm>
#include <atomic>
#include <limits>
#include <mutex>
#include <vector>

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

  // Returns whether this program's next joinable test should wait for others. Planned tests are few, and also
  // aim at a case's place in its file, so a quick starter gets them unjoined.
  bool wants(std::size_t program, bool is_planned) {
    const std::lock_guard lock(mutex_);
    Record& record = records_[program];
    if (record.singles.tests < tuning::runs_before_joining ||
        (is_planned && record.least_seconds < tuning::quick_start_seconds))
      return false;
    if (record.tests_to_wait == 0) return true;
    --record.tests_to_wait;
    return false;
  }

  // Returns whether to run the waiting tests now. One is never enough: only a joined run renews the measure.
  bool is_enough(Batch waiting) const {
    return waiting.tests >= tests_to_join_ ||
           (waiting.tests > 1 && static_cast<double>(waiting.cases) >= cases_to_join_);
  }

  // Returns a joined run's time limit, past which joining has clearly not paid. A hang thus costs little.
  double seconds_for(std::size_t program, Batch batch) {
    const std::lock_guard lock(mutex_);
    return tuning::joined_patience * records_[program].seconds_singly(batch);
  }

  void add_single_run(std::size_t program, std::size_t cases, const Judgement& judgement) {
    const std::lock_guard lock(mutex_);
    Record& record = records_[program];
    const double seconds = judgement.wall_seconds;
    record.least_seconds = record.singles.tests == 0 ? seconds : std::min(record.least_seconds, seconds);
    record.seconds += seconds;
    record.singles = {record.singles.tests + 1, record.singles.cases + cases};
  }

  void add_joined_run(std::size_t program, double time_limit, Batch batch, const Judgement& judgement) {
    const std::lock_guard lock(mutex_);
    Record& record = records_[program];
    const double seconds = judgement.wall_seconds;
    const bool is_full = 2 * batch.tests > tests_to_join_;
    if (judgement.failed() || (is_full && seconds > record.seconds_singly(batch))) {
      record.setbacks = std::min(record.setbacks + 1, tuning::most_setbacks);
      record.tests_to_wait = tuning::fewest_joined << (2 * record.setbacks);
    } else if (is_full) {
      record.setbacks = 0;
    }
    const double longest =
        std::min(tuning::joined_share_of_limit * time_limit, tuning::longest_joined_seconds);
    record.cases_to_join = judgement.failed() || seconds <= 0
                               ? any_number
                               : static_cast<double>(batch.cases) * longest / seconds;
    cases_to_join_ = std::ranges::min(records_, {}, &Record::cases_to_join).cases_to_join;
    if (judgement.failed()) {
      tests_to_join_ = std::max(tuning::fewest_joined, tests_to_join_ / 2);
    } else if (is_full) {
      tests_to_join_ = std::min(tuning::most_joined, 2 * tests_to_join_);
    }
  }

 private:
  static constexpr double any_number = std::numeric_limits<double>::infinity();

  struct Record {
    Batch singles;             // the tests that were run one by one
    double seconds = 0;        // of them all
    double least_seconds = 0;  // of one, which is mostly its start
    unsigned setbacks = 0;     // in a row
    std::uint64_t tests_to_wait = 0;
    double cases_to_join = any_number;  // as many as it is quick enough for

    double seconds_singly(Batch batch) const {
      const double working = seconds - least_seconds * static_cast<double>(singles.tests);
      return least_seconds * static_cast<double>(batch.tests) +
             working * static_cast<double>(batch.cases) /
                 static_cast<double>(std::max<std::size_t>(singles.cases, 1));
    }
  };

  std::mutex mutex_;
  std::vector<Record> records_;
  std::atomic<std::size_t> tests_to_join_ = tuning::fewest_joined;
  std::atomic<double> cases_to_join_ = any_number;  // for the slowest program
};

}  // namespace mahjong::engine
