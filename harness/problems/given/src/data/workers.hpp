#pragma once

#include <deque>
#include <future>

#include "mahjong/support/parallel.hpp"
#include "parts.hpp"

namespace mahjong::given {

// Makes and answers tests ahead of a choice that takes them one by one.
class Workers {
 public:
  Workers(Parts& parts, unsigned jobs) {
    while (callers_.size() < jobs) callers_.emplace_back(parts.problem, parts.helpers, parts.trust);
  }

  // Returns a caller for the thread that owns the workers.
  Caller& first() { return callers_.front(); }

  // Returns work(item, caller) for each item, or what that threw. The items after an error are not worked on,
  // so the results must be taken in order.
  template <class Work>
  auto results_of(std::size_t items, const Work& work) {
    std::vector<std::promise<std::invoke_result_t<Work, std::size_t, Caller&>>> results(items);
    std::atomic<std::size_t> failed = items;
    support::parallel_for(items, static_cast<unsigned>(callers_.size()),
                          [&](std::size_t item, unsigned worker) {
                            try {
                              if (item < failed) results[item].set_value(work(item, callers_[worker]));
                            } catch (...) {
                              failed = item;
                              results[item].set_exception(std::current_exception());
                            }
                          });
    return results;
  }

 private:
  std::deque<Caller> callers_;
};

}  // namespace mahjong::given
