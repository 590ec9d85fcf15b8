// Finds what changed between two sets of one problem's tests.
#pragma once

#include <array>
#include <set>
#include <utility>

#include "mahjong/data/judge.hpp"

namespace mahjong::data {

// The texts are not yet printable.
struct Diff {
  enum class Change : std::uint8_t { kept, renumbered, added, dropped, new_answer };

  std::vector<std::pair<Change, std::string>> tests = {};
  std::vector<std::string> settings = {};  // those that differ, each as in "time 1s -> 2s"
  std::vector<std::string> checklist = {};
  std::array<std::set<std::uint32_t>, 2> reached = {};  // of it, by the old tests and by the new
  std::size_t illegal = 0;
};

// Throws InputError if the two are not of one problem.
Diff diff(const OpenProblem& old, const OpenProblem& now, report::Console& console);

// Grades the programs on both sets, each without sight of the other.
std::array<Results, 2> grade_on_both(const OpenProblem& old, const OpenProblem& now,
                                     const std::vector<Entry>& entries, unsigned jobs,
                                     report::Console& console);

inline bool is_let_through(const Grade& old, const Grade& now) {
  return old.is_judged() && !old.passed() && now.passed();
}

}  // namespace mahjong::data
