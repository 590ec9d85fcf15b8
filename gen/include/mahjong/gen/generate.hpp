#pragma once

#include <optional>
#include <vector>

#include "mahjong/gen/id.hpp"

namespace mahjong::gen {

struct Origin {
  const Family* family = nullptr;  // never `mixed`
  std::optional<Class> planted;
};

struct Generated {
  Input input;
  std::vector<Origin> origins;
};

// Generates case `index` (from 0) of a file, reusing the memory of `problem`. The ID must be possible.
Origin generate_case(const Id& id, Index index, Case& problem);

Generated generate(const Id& id);

}  // namespace mahjong::gen
