// What a set of judge data asks of its inputs and of programs, and how it is scored.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "mahjong/problem/limits.hpp"

namespace mahjong::package {

struct Subtask {
  std::uint64_t points = 0;
  Limits limits;
  std::set<std::size_t> tests = {};  // by the first number in their names; empty in a recipe
  bool operator==(const Subtask&) const = default;
};

struct Rules {
  Limits limits;
  double seconds = 0;
  std::uint64_t memory = 0;
  std::vector<Subtask> subtasks = {};
  // The number of cases of the largest n in one file. It is set only if there was no room for all.
  std::optional<std::uint64_t> full_cases = {};

  bool operator==(const Rules&) const = default;

  // Returns the index in `subtasks` of the test at this path, or nothing if it is in no subtask.
  std::optional<std::size_t> subtask_of(const std::string& test) const;
  std::uint64_t full_score() const;
};

// Returns the rules of the original contest.
Rules contest_rules();

// Returns the rules as comment lines for a manifest or a zip.
std::string rules_text(const Rules& rules);
// Reads what rules_text() wrote, or nothing if `text` has none. Throws InputError with `name` and the line.
std::optional<Rules> parse_rules(std::string_view text, const std::string& name);

}  // namespace mahjong::package
