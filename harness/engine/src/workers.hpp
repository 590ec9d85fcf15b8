// Threads that do numbered jobs and hand the results over in order, so that what a run counts and finds
// does not depend on how many threads there are.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include "mahjong/engine/program.hpp"
#include "mahjong/engine/tuning.hpp"

namespace mahjong::engine {

template <class Result>
struct Job {
  Result result = {};
  bool pauses = false;      // no job runs from when this is taken until resume()
  bool is_waiting = false;  // it is not done, and waits for others of its kind
  std::size_t cases = 0;    // if it is waiting
  std::exception_ptr error = nullptr;
};

// `Steps` does the work. Its start() begins each job. Jobs that wait go through its run_joined() together,
// once it says are_enough_waiting(). One that still waits after that goes through its finish() alone.
template <class Steps>
class OrderedWorkers {
 public:
  using Done = typename Steps::Done;  // NOLINT(readability-redundant-typename): clang 14 needs it

  OrderedWorkers(Steps& steps, std::uint64_t first_turn, std::uint64_t end_turn, unsigned count,
                 const Clock& clock)
      : steps_(steps), clock_(clock), window_start_(first_turn), end_turn_(end_turn) {
    try {
      for (unsigned worker = 0; worker < count; ++worker)
        threads_.emplace_back([this, worker] { work(worker); });
    } catch (...) {
      join();
      throw;
    }
  }
  ~OrderedWorkers() { join(); }

  // Returns the next results in order, after a short wait at most. A result that pauses ends the list.
  std::vector<Done> take() {
    std::unique_lock lock(mutex_);
    // Waking for every result would cost the workers more than small jobs do.
    result_ready_.wait_for(lock, std::chrono::milliseconds(50), [&] {
      return is_idle() ||
             (window_.size() >= longest_window / 2 && !window_.front().is_waiting && pauses_.empty());
    });
    std::vector<Done> results;
    while (!window_.empty() && (results.empty() || !results.back().pauses)) {
      Done& next = window_.front();
      if (next.is_waiting || (next.pauses && busy_ > 0)) break;
      results.push_back(std::move(next));
      window_.pop_front();
      ++window_start_;
    }
    work_ready_.notify_all();
    return results;
  }

  void resume() {
    const std::lock_guard lock(mutex_);
    pauses_.erase(pauses_.begin());
    work_ready_.notify_all();
  }

  // Stops the workers from starting more jobs.
  void wind_down() {
    const std::lock_guard lock(mutex_);
    end_turn_ = 0;
    work_ready_.notify_all();
  }

  // Returns whether the result of every job that will be started has been taken.
  bool finished() {
    const std::lock_guard lock(mutex_);
    return window_.empty() && all_started();
  }

 private:
  static constexpr std::size_t longest_window = tuning::most_results_ahead;

  Done& slot(std::uint64_t turn) { return window_[turn - window_start_]; }
  bool all_started() const { return window_start_ + window_.size() >= end_turn_; }
  // What comes before a pause must be done, or the pause could not be taken.
  bool is_due(const std::set<std::uint64_t>& turns) const {
    return !turns.empty() && (pauses_.empty() || *turns.begin() < *pauses_.begin());
  }
  bool may_start() const { return !all_started() && pauses_.empty() && window_.size() < longest_window; }
  bool may_finish() const { return is_due(left_by_join_); }
  bool may_join() const {
    return is_due(waiting_) && (steps_.are_enough_waiting({waiting_.size(), waiting_cases_}) ||
                                !may_start() || clock_.now() - waiting_since_ > tuning::longest_wait_to_join);
  }
  bool has_work() const { return may_finish() || may_join() || may_start(); }
  bool is_idle() const { return busy_ == 0 && !has_work(); }

  void work(unsigned worker) {
    std::unique_lock lock(mutex_);
    for (;;) {
      work_ready_.wait(lock, [&] { return is_closed_ || has_work(); });
      if (is_closed_) return;
      if (may_finish()) {
        const std::uint64_t turn = left_by_join_.extract(left_by_join_.begin()).value();
        auto result = std::move(slot(turn).result);
        put(turn, unlocked(lock, [&] { return steps_.finish(std::move(result), worker); }), left_by_join_);
      } else if (may_join()) {
        run_joined(lock, worker);
      } else {
        const std::uint64_t turn = window_start_ + window_.size();
        window_.push_back({.is_waiting = true});  // until it has a result
        Done done = unlocked(lock, [&] { return steps_.start(turn, worker); });
        if (done.is_waiting && waiting_.empty()) waiting_since_ = clock_.now();
        waiting_cases_ += done.cases;
        put(turn, std::move(done), waiting_);
      }
      if (!may_start() || window_.size() == longest_window / 2) result_ready_.notify_one();
    }
  }

  void run_joined(std::unique_lock<std::mutex>& lock, unsigned worker) {
    const std::set<std::uint64_t> turns = std::exchange(waiting_, {});
    waiting_cases_ = 0;
    std::vector<Done> jobs;
    jobs.reserve(turns.size());
    for (const std::uint64_t turn : turns) jobs.push_back(std::move(slot(turn)));
    Done outcome = unlocked(lock, [&] {
      steps_.run_joined(jobs, worker);
      return Done{};
    });
    if (outcome.error) jobs.front() = std::move(outcome);
    for (auto job = jobs.begin(); const std::uint64_t turn : turns)
      put(turn, std::move(*job++), left_by_join_);
    work_ready_.notify_all();
  }

  template <class Step>
  Done unlocked(std::unique_lock<std::mutex>& lock, const Step& step) {
    ++busy_;
    lock.unlock();
    Done done;
    try {
      done = step();
    } catch (...) {
      done = {.pauses = true, .error = std::current_exception()};
    }
    lock.lock();
    --busy_;
    return done;
  }

  void put(std::uint64_t turn, Done done, std::set<std::uint64_t>& queue_if_waiting) {
    if (done.is_waiting) queue_if_waiting.insert(turn);
    if (done.pauses) pauses_.insert(turn);
    slot(turn) = std::move(done);
  }

  void join() {
    {
      const std::lock_guard lock(mutex_);
      is_closed_ = true;
    }
    work_ready_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  Steps& steps_;
  const Clock& clock_;
  std::mutex mutex_;
  std::condition_variable work_ready_;
  std::condition_variable result_ready_;
  std::deque<Done> window_;  // turns from window_start_ on, finished or not
  std::uint64_t window_start_;
  std::uint64_t end_turn_;
  std::set<std::uint64_t> waiting_;
  std::size_t waiting_cases_ = 0;
  double waiting_since_ = 0;
  std::set<std::uint64_t> left_by_join_;
  std::set<std::uint64_t> pauses_;  // until they are resumed
  unsigned busy_ = 0;
  bool is_closed_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace mahjong::engine
