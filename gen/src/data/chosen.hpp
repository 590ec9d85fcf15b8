// The cases that judge data should have beside the checklist's.
#pragma once

#include "hash_aim.hpp"
#include "mahjong/gen/features.hpp"
#include "mahjong/gen/id.hpp"

namespace mahjong::gen {

inline constexpr Index after_checklist = 500;
inline constexpr Index last_rank = 1000;

// A case of an ID whose seed is yet to be mixed with the set's; or, with no family, one built to an aim.
struct DataCase {
  Id id;
  Index index = 0;
  Features aim = {};
  Index rank = 0;                    // where room is short, the highest go first
  std::optional<HashAim> hash = {};  // built in place of the ID's family

  Index n() const { return id.family != nullptr ? id.n : aim.n; }
};

// For the file that takes the most time and memory.
std::vector<DataCase> heaviest_cases(const Limits& limits);

// Aimed at hashes, narrow types, memos and the like.
std::vector<DataCase> other_cases(const Limits& limits);

// Any small case. Each `number` gives another.
DataCase filling_case(const Limits& limits, Index number);

}  // namespace mahjong::gen
