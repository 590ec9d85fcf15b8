// The cases that judge data should have beside the checklist's.
#pragma once

#include "hash_aim.hpp"
#include "mahjong/gen/features.hpp"
#include "mahjong/gen/id.hpp"

namespace mahjong::gen {

inline constexpr Index after_checklist = 500;
inline constexpr Index last_rank = 1000;

// One case of a data set: an ID whose seed is yet to be mixed with the set's, or an aim if it has no family.
struct DataCase {
  Id id;
  Index index = 0;
  Features aim = {};
  Index rank = 0;                     // where room is short, the highest go first
  std::optional<HashAim> hash = {};   // built in place of the ID's family
  std::optional<Index> pattern = {};  // of `corner`, which gives an aim its boards

  Index n() const { return id.family != nullptr ? id.n : aim.n; }
};

// Returns the cases for the file that takes the most time and memory.
std::vector<DataCase> heaviest_cases(const Limits& limits, unsigned version);

// Returns the cases aimed at hashes, narrow types, memos and the like.
std::vector<DataCase> other_cases(const Limits& limits, unsigned version);

// Returns the runs of cases that version 2 keeps together and in order: the tour, and cases of one answer.
std::vector<std::vector<DataCase>> runs_of_cases(const Limits& limits);
// Returns one of the 2 x 2 patterns.
DataCase pattern_case(const Limits& limits, Index pattern);

// Returns a small case to fill a spare place. Each `number` gives a different one.
DataCase filling_case(const Limits& limits, Index number);

}  // namespace mahjong::gen
