// Each case of a planned file asks for the plan, so the last few plans are kept.
#pragma once

#include <deque>
#include <memory>
#include <mutex>

namespace mahjong::gen {

// A cache of the last few plans. It is thread-safe.
template <class Key, class Plan>
class RecentPlans {
 public:
  template <class Make>
  std::shared_ptr<const Plan> get(const Key& key, const Make& make) {
    constexpr std::size_t most_kept = 8;
    const std::lock_guard lock(mutex_);
    for (const auto& [other, plan] : kept_) {
      if (other == key) return plan;
    }
    if (kept_.size() == most_kept) kept_.pop_front();
    return kept_.emplace_back(key, std::make_shared<const Plan>(make())).second;
  }

 private:
  std::mutex mutex_;
  std::deque<std::pair<Key, std::shared_ptr<const Plan>>> kept_;
};

}  // namespace mahjong::gen
