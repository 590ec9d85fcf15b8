// Finds the fewest tests that reject those programs that fuzzing can break.
#pragma once

#include "breaker.hpp"
#include "mahjong/package/rules.hpp"

namespace mahjong::package {

struct Hack {
  Input input;
  std::vector<std::pair<std::size_t, engine::Signature>> victims;  // by their places among the programs
};

struct Hacks {
  std::vector<Hack> tests;
  std::vector<std::size_t> flaky;  // they failed, but on no test every time
};

Hacks find_hacks(const std::vector<engine::Program>& programs, const Rules& rules,
                 const BreakSettings& settings, const grading::Progress& progress);

}  // namespace mahjong::package
