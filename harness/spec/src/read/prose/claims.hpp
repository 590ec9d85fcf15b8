// Turns an outline's assertions into constraints in the plain notation.
#pragma once

#include <vector>

#include "read/prose/variables.hpp"
#include "read/sentences.hpp"

namespace mahjong::spec {

Claims claims_of(const Outline& outline, const Variables& variables,
                 const std::vector<Understood>& sentences);

}  // namespace mahjong::spec
