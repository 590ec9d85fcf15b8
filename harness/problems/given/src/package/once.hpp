#pragma once

#include <mutex>
#include <optional>

namespace mahjong::given {

// A value that is computed once, by the first thread that needs it.
template <class Value>
class Once {
 public:
  template <class Compute>
  const Value& get(const Compute& compute) {
    const std::lock_guard lock(mutex_);
    return value_ ? *value_ : value_.emplace(compute());
  }

 private:
  std::mutex mutex_;
  std::optional<Value> value_;
};

}  // namespace mahjong::given
