#pragma once

#include <future>

#include "mahjong/support/parallel.hpp"

namespace mahjong::given {

// Works ahead of a choice that takes the results one by one. Returns work(item) for each item, or what that
// threw. The items after an error are not worked on, so the results must be taken in order.
template <class Work>
auto results_of(std::size_t items, unsigned jobs, const Work& work) {
  std::vector<std::promise<std::invoke_result_t<Work, std::size_t>>> results(items);
  std::atomic<std::size_t> failed = items;
  support::parallel_for(items, jobs, [&](std::size_t item, unsigned /*worker*/) {
    try {
      if (item < failed) results[item].set_value(work(item));
    } catch (...) {
      failed = item;
      results[item].set_exception(std::current_exception());
    }
  });
  return results;
}

}  // namespace mahjong::given
