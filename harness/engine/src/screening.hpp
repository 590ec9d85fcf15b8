// Starting a program costs more than a tiny test does, so many such tests are joined and run as one. That
// file is illegal: a pass clears its parts, and anything else only sends them to be run one by one. This
// decides, by measuring, when that pays. Safe on several threads.
#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "mahjong/engine/program.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/engine/verdict.hpp"

namespace mahjong::engine {

class Screening {
 public:
  explicit Screening(std::size_t programs) : records_(programs) {}

  // Whether this program's next joinable test should wait for others.
  bool wants(std::size_t program, bool is_planned);
  std::size_t tests_to_join() const { return tests_to_join_; }
  // Beyond it, joining them would not have paid. So a program that hangs on a long file costs little.
  double seconds_for(std::size_t program, std::size_t tests);

  void add_single_run(std::size_t program, const Judgement& judgement);
  void add_joined_run(std::size_t program, double time_limit, std::size_t tests, const Judgement& judgement);

 private:
  struct Record {
    unsigned single_runs = 0;
    double single_seconds = 0;  // the quickest, which is mostly its start
    unsigned setbacks = 0;      // in a row
    std::uint64_t tests_to_wait = 0;

    double seconds_singly(std::size_t tests) const { return single_seconds * static_cast<double>(tests); }
  };

  std::mutex mutex_;
  std::vector<Record> records_;
  std::atomic<std::size_t> tests_to_join_ = tuning::fewest_joined;
};

}  // namespace mahjong::engine
