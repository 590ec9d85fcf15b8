// Threads that do numbered jobs and hand the results over in order, so that what a run counts and finds
// does not depend on how many threads there are.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "mahjong/engine/tuning.hpp"

namespace mahjong::engine {

template <class Result>
class OrderedWorkers {
 public:
  struct Done {
    Result result = {};
    bool pauses = false;  // no job runs from when this is taken until resume()
    std::exception_ptr error = nullptr;
  };
  using Job = std::function<Done(std::uint64_t turn, unsigned worker)>;

  OrderedWorkers(Job job, std::uint64_t first_turn, std::uint64_t end_turn, unsigned count)
      : job_(std::move(job)), window_start_(first_turn), end_turn_(end_turn) {
    try {
      for (unsigned worker = 0; worker < count; ++worker)
        threads_.emplace_back([this, worker] { work(worker); });
    } catch (...) {
      join();
      throw;
    }
  }
  ~OrderedWorkers() { join(); }

  // The results that come next in order, after a short wait at most. One that pauses ends the list.
  std::vector<Done> take() {
    std::unique_lock lock(mutex_);
    // Waking for every result would cost the workers more than small jobs do.
    result_ready_.wait_for(lock, std::chrono::milliseconds(50), [&] {
      return busy_ == 0 ? pauses_ > 0 || all_started() || window_.size() >= longest_window
                        : window_.size() >= longest_window / 2 && window_.front();
    });
    std::vector<Done> results;
    while (!window_.empty() && (results.empty() || !results.back().pauses)) {
      std::optional<Done>& next = window_.front();
      if (!next || (next->pauses && busy_ > 0)) break;
      results.push_back(std::move(*next));
      window_.pop_front();
      ++window_start_;
    }
    work_ready_.notify_all();
    return results;
  }

  void resume() {
    const std::lock_guard lock(mutex_);
    --pauses_;
    work_ready_.notify_all();
  }

  // Starts nothing more.
  void wind_down() {
    const std::lock_guard lock(mutex_);
    end_turn_ = 0;
    work_ready_.notify_all();
  }

  // Whether all that will be started has been taken.
  bool finished() {
    const std::lock_guard lock(mutex_);
    return window_.empty() && all_started();
  }

 private:
  static constexpr std::size_t longest_window = tuning::most_results_ahead;

  bool all_started() const { return window_start_ + window_.size() >= end_turn_; }

  void work(unsigned worker) {
    std::unique_lock lock(mutex_);
    for (;;) {
      work_ready_.wait(lock,
                       [&] { return all_started() || (pauses_ == 0 && window_.size() < longest_window); });
      if (all_started()) return;
      const std::uint64_t turn = window_start_ + window_.size();
      window_.emplace_back();
      ++busy_;
      lock.unlock();
      Done done;
      try {
        done = job_(turn, worker);
      } catch (...) {
        done = {.pauses = true, .error = std::current_exception()};
      }
      lock.lock();
      --busy_;
      pauses_ += done.pauses ? 1 : 0;
      window_[turn - window_start_] = std::move(done);
      if (pauses_ > 0 || all_started() || window_.size() == longest_window / 2) result_ready_.notify_one();
    }
  }

  void join() {
    wind_down();
    for (std::thread& thread : threads_) thread.join();
  }

  Job job_;
  std::mutex mutex_;
  std::condition_variable work_ready_;
  std::condition_variable result_ready_;
  std::deque<std::optional<Done>> window_;  // turns from window_start_ on, finished or not
  std::uint64_t window_start_;
  std::uint64_t end_turn_;
  unsigned busy_ = 0;
  unsigned pauses_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace mahjong::engine
