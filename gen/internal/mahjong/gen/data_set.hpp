// Judge data for any bounds and any room: the family `data`. Recipes rest on it, so a version never changes.
#pragma once

#include "mahjong/gen/id.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::gen {

inline constexpr unsigned newest_data = 2;
inline constexpr Index most_cases_in_data = 1000;
inline constexpr Index most_files_in_data = 333;
inline constexpr std::uint64_t most_bytes_in_data = std::uint64_t{1} << 40U;

struct DataRoom {
  Index files = 0;
  std::uint64_t bytes = 0;  // of inputs and answers
  bool operator==(const DataRoom&) const = default;
};

// Returns the least room in which a data set can hit every bound.
DataRoom least_room_for(const Limits& limits);
// Returns the size in bytes beyond which more room adds nothing to the data set.
std::uint64_t bytes_wanted_for(const Limits& limits, unsigned version);

// Returns the data set's files, small before large. `room` must be at least least_room_for(limits).
std::vector<Id> data_set(const Limits& limits, DataRoom room, std::uint64_t seed, unsigned version);

std::size_t parts_of_data(const Id& id);

}  // namespace mahjong::gen
