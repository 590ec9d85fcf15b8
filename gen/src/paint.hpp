#pragma once

#include "draft.hpp"

namespace mahjong::gen {

// Gives each label a colour and fills both boards. `kind` is not `mixed`.
void paint(const Draft& draft, Colours kind, Case& problem);

}  // namespace mahjong::gen
