#pragma once

#include "mahjong/problem/certificate.hpp"

namespace mahjong::check {

// Returns whether the refutation is true of these boards.
bool holds(const Case& problem, const Refutation& refutation);

}  // namespace mahjong::check
