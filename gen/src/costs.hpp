#pragma once

#include "mahjong/gen/axes.hpp"
#include "mahjong/gen/random.hpp"

namespace mahjong::gen {

// Sets the case's two costs. `kind` must not be `mixed`.
void set_costs(Costs kind, Cost limit, Random& random, Case& problem);

}  // namespace mahjong::gen
