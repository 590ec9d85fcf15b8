// Each case of a planned file asks for the plan, so the last few plans are kept.
#pragma once

#include <deque>
#include <memory>
#include <mutex>

namespace mahjong::gen {

// Returns the plan for `key`, and calls `make` unless it is among that caller's last few. Thread-safe.
template <class Key, class Make>
auto recent_plan(const Key& key, const Make& make) {
  using Plan = const decltype(make());
  constexpr std::size_t most_kept = 8;
  static std::mutex mutex;
  static std::deque<std::pair<Key, std::shared_ptr<Plan>>> kept;
  const std::lock_guard lock(mutex);
  for (const auto& [other, plan] : kept) {
    if (other == key) return plan;
  }
  if (kept.size() == most_kept) kept.pop_front();
  return kept.emplace_back(key, std::make_shared<Plan>(make())).second;
}

}  // namespace mahjong::gen
