// Finds the fewest tests that reject those programs that fuzzing can break.
#pragma once

#include <utility>

#include "breaker.hpp"
#include "mahjong/data/subject.hpp"

namespace mahjong::data {

struct Hack {
  std::string text;
  std::vector<std::pair<std::size_t, engine::Signature>> victims;  // by their places among the programs

  bool is_over_a_limit() const;
};

struct Hacks {
  std::vector<Hack> tests;
  std::vector<std::size_t> flaky;  // they failed, but on no test every time
};

Hacks find_hacks(const Subject& subject, const std::vector<engine::Program>& programs, const Rules& rules,
                 const BreakSettings& settings, report::Console& console);

}  // namespace mahjong::data
