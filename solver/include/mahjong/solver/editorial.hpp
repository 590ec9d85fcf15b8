// The editorial's method: 2-SAT for two phases, perfect matchings for three. It shares no decision
// with the fast method, and unlike it can prove what it says.
#pragma once

#include "mahjong/problem/certificate.hpp"

namespace mahjong::solver {

// O(n^2).
Solution solve_by_two_sat(const Case& problem);

struct Proof {
  Class kind = Class::equal;
  Certificate certificate;
};

// An optimal plan, and a refutation of each class below it. O(n^2 log n).
Proof prove(const Case& problem);

}  // namespace mahjong::solver
