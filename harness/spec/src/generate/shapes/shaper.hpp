#pragma once

#include <optional>

#include "mahjong/spec/generate.hpp"

namespace mahjong::spec {

// Builds an input in the draw's shapes, as far as the constraints allow. Returns nothing at a dead end.
std::optional<Input> shaped(const Model& model, const Draw& draw);

}  // namespace mahjong::spec
