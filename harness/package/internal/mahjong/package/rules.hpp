// What a set of judge data asks of its inputs and of programs, and how it is scored.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace mahjong::package {

// Bounds are words of the form KEY=VALUE, which only their problem reads.
struct Subtask {
  std::uint64_t points = 0;
  std::string bounds = {};
  std::set<std::size_t> tests = {};  // by the first number in their names; empty in a recipe
  bool operator==(const Subtask&) const = default;
};

struct Rules {
  std::string bounds;
  double seconds = 0;
  std::uint64_t memory = 0;
  std::vector<Subtask> subtasks = {};
  // The number of cases of the largest size in one file. It is set only if there was no room for all.
  std::optional<std::uint64_t> full_cases = {};

  bool operator==(const Rules&) const = default;

  // Returns the bounds of a subtask, counted from 1; or for 0, those of the whole problem.
  const std::string& bounds_of(std::size_t subtask) const {
    return subtask == 0 ? bounds : subtasks[subtask - 1].bounds;
  }
  // Returns the subtask of the test at this path, or 0 if it is in none.
  std::size_t subtask_of(const std::string& test) const;
  bool has_same_bounds(const Rules& other) const;
  std::uint64_t full_score() const;
};

// Returns the rules as comment lines for a manifest or a zip.
std::string rules_text(const Rules& rules);
// Reads what rules_text() wrote, or nothing if `text` has none. Throws InputError with `name` and the line.
std::optional<Rules> parse_rules(std::string_view text, const std::string& name);

}  // namespace mahjong::package
