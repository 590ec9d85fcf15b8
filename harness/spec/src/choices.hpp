#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "mahjong/spec/expression.hpp"

namespace mahjong::spec {

// Runs through every way to make a series of choices, as an odometer does.
class Choices {
 public:
  // Returns a number below `count`.
  std::size_t choose(Int count) {
    if (next_ == wheels_.size()) wheels_.emplace_back(0, count);
    most_options_ = std::max(most_options_, count);
    return wheels_[next_++].first;
  }

  // Starts the next way, and returns false after the last.
  bool go_on() {
    next_ = 0;
    while (!wheels_.empty() && ++wheels_.back().first >= wheels_.back().second) wheels_.pop_back();
    return !wheels_.empty();
  }

  Int most_options() const { return most_options_; }

 private:
  std::vector<std::pair<std::size_t, Int>> wheels_;  // each is a choice, and the number of options for it
  std::size_t next_ = 0;
  Int most_options_ = 0;
};

}  // namespace mahjong::spec
