// Tries every case of one small size, up to renaming colours, with unequal costs both ways round.
#pragma once

#include "mahjong/boards/test.hpp"

namespace mahjong::boards {

struct ExhaustSettings {
  Index n = 1;                             // at most 3
  bool symmetric = false;                  // one case from each class of row and column symmetry
  std::optional<std::size_t> sample = {};  // only this many source patterns,
  std::uint64_t seed = 0;                  // chosen by this
  unsigned jobs = 1;
};

using ClassCounts = std::array<std::uint64_t, all_classes.size()>;

struct ExhaustResult {
  std::size_t patterns = 0;
  ClassCounts pairs{};                     // unreachable ones are tried for n <= 2 only
  std::optional<engine::Failure> failure;  // the search ended there, so the counts are partial
};

ExhaustResult exhaust(const engine::Program& program, const ExhaustSettings& what,
                      const engine::Observer& observer);

}  // namespace mahjong::boards
