// Tracks which bounds, classes and situations a set of tests has not reached.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "mahjong/board_data/problem.hpp"
#include "mahjong/boards/test.hpp"
#include "mahjong/gen/checklist.hpp"

namespace mahjong::board_data {

struct ListCoverage {
  std::size_t total = 0;
  std::vector<std::string> missing;
};

class Extremes {
 public:
  explicit Extremes(const Rules& rules);

  void add(const boards::Test& test);

  // Returns what no test has reached, such as "n = 300" or "class either".
  std::vector<std::string> never_hit() const;
  ListCoverage short_list() const;
  ListCoverage checklist() const;

 private:
  struct Bound {
    std::string_view quantity;
    std::uint64_t value;
  };

  void see(std::string_view quantity, std::uint64_t value);

  Limits limits_;
  std::vector<Bound> bounds_left_;
  std::set<Class> classes_left_;
  gen::Situations possible_;
  gen::Situations reached_;
};

}  // namespace mahjong::board_data
