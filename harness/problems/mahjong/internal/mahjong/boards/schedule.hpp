// Decides which input a seed gives at each position: first the planned files, and then files drawn so that
// each band of sizes gets a like share of the time.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "mahjong/gen/id.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::boards {

// A resumed run goes on with the schedule that it began with, so a released one never changes.
inline constexpr unsigned newest_schedule = 5;

struct Scope {
  std::uint64_t seed = 0;
  Index min_n = 1;
  Limits limits = {};
  std::vector<const gen::Family*> families = {};  // empty for all that the schedule knows
  unsigned schedule = newest_schedule;
  // The next two fields describe the tested programs. Schedules 1 and 2 ignore both.
  std::vector<std::uint64_t> constants = {};  // to be tried as sizes, colours, costs and counts
  bool starts_slowly = false;                 // so that files should be fewer and longer
};

class Schedule {
 public:
  virtual ~Schedule() = default;

  virtual gen::Id id_at(std::uint64_t position) const = 0;
  // Returns the position before which every family has had a case at the largest n.
  virtual std::uint64_t first_full_position() const = 0;
};

// Tiny inputs cost far less `in_process`, so more are drawn. Throws InputError if no input is in scope.
std::unique_ptr<Schedule> make_schedule(const Scope& scope, bool in_process);

}  // namespace mahjong::boards
