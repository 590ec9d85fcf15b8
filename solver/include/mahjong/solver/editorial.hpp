// The editorial's method: 2-SAT for two phases, perfect matchings for three. It shares no decision
// with the fast method, and unlike it can prove what it says.
#pragma once

#include "mahjong/problem/certificate.hpp"

namespace mahjong::solver {

// Solves a case by the editorial's method in O(n^2).
Solution solve_by_two_sat(const Case& problem);

struct Proof {
  Class kind = Class::equal;
  Certificate certificate;
};

// Returns an optimal plan, and a refutation of each class below it, in O(n^2 log n).
Proof prove(const Case& problem);

}  // namespace mahjong::solver
