// What a set of tests asks of its inputs and of programs, and how it is scored. A test is named by its
// input's path below the data's folder.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "mahjong/engine/program.hpp"

namespace mahjong::description {

// A group of tests that scores all or nothing. A test that has points of its own is a subtask by itself.
struct Subtask {
  double points = 0;
  std::set<std::string> all_of = {};  // with those of the subtasks that it depends on
  std::set<std::string> one_of = {};  // if not empty, one of these must pass as well
  std::string bounds = {};            // as in Rules
  bool includes_earlier = false;      // so a build adds their tests to `all_of`

  bool has(const std::string& test) const { return all_of.contains(test) || one_of.contains(test); }
  bool operator==(const Subtask&) const = default;
};

struct Rules {
  engine::Resources limits{process::Limits{}.seconds, process::Limits{}.memory};  // the largest of any test
  std::string bounds = {};             // words of the form KEY=VALUE, which only their problem reads
  std::vector<Subtask> subtasks = {};  // with none, all the tests together are worth 100
  // The number of cases of the largest size in one file. It is set only if there was no room for all.
  std::optional<std::uint64_t> full_cases = {};
  std::map<std::string, engine::Resources> test_limits = {};
  bool is_scored = true;      // false where the data scores in a way that is not followed here
  double timeout_margin = 1;  // a run is measured up to this many times its limit
  std::optional<std::uint64_t> output_limit = {};

  bool operator==(const Rules&) const = default;

  engine::Resources limits_of(const std::string& test) const {
    return test_limits.contains(test) ? test_limits.at(test) : limits;
  }

  // Returns the bounds of a subtask, counted from 1; or for 0, those of the whole problem.
  const std::string& bounds_of(std::size_t subtask) const {
    return subtask == 0 ? bounds : subtasks[subtask - 1].bounds;
  }

  // Returns the first subtask that has the test, counted from 1; or 0 if none has.
  std::size_t subtask_of(const std::string& test) const {
    const auto found = std::ranges::find_if(subtasks, [&](const Subtask& one) { return one.has(test); });
    return found == subtasks.end() ? 0 : static_cast<std::size_t>(found - subtasks.begin()) + 1;
  }

  double full_score() const {
    double score = subtasks.empty() ? 100 : 0;
    for (const Subtask& subtask : subtasks) score += subtask.points;
    return score;
  }
};

}  // namespace mahjong::description
