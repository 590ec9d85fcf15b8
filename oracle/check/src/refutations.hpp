#pragma once

#include "mahjong/problem/certificate.hpp"

namespace mahjong::check {

// Whether the refutation is true of these boards.
bool holds(const Case& problem, const Refutation& refutation);

}  // namespace mahjong::check
