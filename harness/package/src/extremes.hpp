// Which bounds and classes a set of tests has not reached.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "mahjong/boards/test.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::package {

class Extremes {
 public:
  explicit Extremes(const Limits& limits);

  void add(const boards::Test& test);

  // "n = 300", "class either"
  std::vector<std::string> never_hit() const;

 private:
  struct Bound {
    std::string_view quantity;
    std::uint64_t value;
  };

  void see(std::string_view quantity, std::uint64_t value);

  Limits limits_;
  std::vector<Bound> bounds_left_;
  std::set<Class> classes_left_{all_classes.begin(), all_classes.end()};
};

}  // namespace mahjong::package
