// Looks for a legal input on which a program fails. Nothing is stored.
#pragma once

#include "mahjong/data/submissions.hpp"
#include "mahjong/engine/failure.hpp"

namespace mahjong::data {

struct BreakSettings {
  double seconds = 0;  // a thorough run lasts at least this long
  double shrink_seconds = 0;
  std::uint64_t seed = 1;
  unsigned jobs = 1;
};

// Returns a steady failure of the program if it finds one, or else a flaky one, or else nothing.
std::optional<engine::Finding> try_to_break(const OpenProblem& open, const Rules& rules,
                                            const engine::Program& program, const BreakSettings& settings,
                                            report::Console& console);

}  // namespace mahjong::data
