// The start of a schedule, where inputs are planned and not left to chance.
#pragma once

#include <optional>
#include <vector>

#include "mahjong/gen/family.hpp"

namespace mahjong::campaign {

enum class Range : std::uint8_t { tiny, small, medium, large, largest, full_file };

// What is not set here is drawn.
struct Step {
  Index n = 0;
  std::optional<Range> range = std::nullopt;
  const gen::Family* family = nullptr;
  bool cheap = false;     // tiny or small
  bool heaviest = false;  // the most twins and the longest colours
};

using Families = std::vector<const gen::Family*>;

Families families_of(unsigned schedule);
std::vector<Step> opening_of(unsigned schedule, const Families& families);

}  // namespace mahjong::campaign
