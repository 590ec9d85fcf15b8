// Worker threads that try a shard's inputs and hand the results over in the schedule's order, so that
// what a run counts and finds does not depend on how many there are.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <thread>

#include "mahjong/campaign/coverage.hpp"
#include "mahjong/campaign/schedule.hpp"
#include "mahjong/judge/verdict.hpp"

namespace mahjong::campaign {

struct Hit {
  std::size_t program;
  gen::Id id;
  judge::Judgement judgement;
};

struct Explored {
  std::vector<CoveredCase> cases;
  std::vector<Hit> hits;
  std::exception_ptr error;
  bool holds_workers = false;
};

// What has been investigated about one program.
struct Known {
  std::set<std::string> signatures;
  bool hangs = false;  // so its runs get a short limit, or the night would go on waiting
};

struct Exploration {
  const Schedule& schedule;
  Shard shard;
  const std::vector<judge::CandidatePointer>& candidates;  // our own solver first
  const judge::MethodMaker& make_fast;
  bool in_process;
};

class Explorer {
 public:
  Explorer(const Exploration& what, std::uint64_t first_turn, std::uint64_t end_turn, unsigned jobs,
           std::vector<Known> known);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  ~Explorer();

  // The results that come next in order, after a short wait at most. A failure that is not known ends
  // the list, and keeps the workers idle until release().
  std::vector<Explored> take();
  void release(std::vector<Known> known);

  // Starts nothing more. finished() once all that was started has been taken.
  void wind_down();
  bool finished();

 private:
  void work();
  void join();

  Exploration what_;
  std::mutex mutex_;
  std::condition_variable work_ready_;
  std::condition_variable result_ready_;
  std::deque<std::optional<Explored>> window_;  // turns from window_start_ on, finished or not
  std::uint64_t window_start_;
  std::uint64_t end_turn_;
  unsigned busy_ = 0;
  unsigned holds_ = 0;
  std::shared_ptr<const std::vector<Known>> known_;
  std::vector<std::thread> workers_;
};

}  // namespace mahjong::campaign
