// Tries every case of one small size, up to renaming colours, with unequal costs both ways round.
#pragma once

#include <optional>

#include "mahjong/campaign/coverage.hpp"
#include "mahjong/campaign/investigator.hpp"

namespace mahjong::campaign {

struct Exhaustion {
  Index n = 1;                        // at most 3
  bool symmetric = false;             // one case from each class of row and column symmetry
  std::optional<std::size_t> sample;  // only this many source patterns,
  std::uint64_t seed = 0;             // chosen by this
  unsigned jobs = 1;
  judge::MethodMaker make_fast = judge::make_fast_method;
};

struct Exhausted {
  std::size_t patterns = 0;
  ClassCounts pairs{};             // unreachable ones are tried for n <= 2 only
  std::optional<Suspect> failure;  // the search ended there, so the counts are partial
};

Exhausted exhaust(const judge::Candidate& candidate, const Exhaustion& what, const Observer& observer = {});

}  // namespace mahjong::campaign
