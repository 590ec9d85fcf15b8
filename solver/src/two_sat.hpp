// 2-SAT in time linear in the clauses.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "adjacency.hpp"

namespace mahjong::solver {

// Literal 2v says that variable v is false, and 2v + 1 that it is true.
using Literal = Index;

constexpr Literal negated(Literal literal) { return literal ^ 1U; }

// The first variable of which each value implies the other.
struct Paradox {
  Index variable;
};

class TwoSat {
 public:
  explicit TwoSat(Index variables) : variables_(variables), with_helpers_(variables) {
    implications_.reserve(std::size_t{variables} * 6);
  }

  void require_either(Literal a, Literal b);

  // Allows at most one of `literals` to be true, using fewer than three clauses for each.
  void require_at_most_one(std::span<const Literal> literals);

  std::variant<std::vector<bool>, Paradox> solve() const;

  std::size_t clause_count() const { return implications_.size() / 2; }

 private:
  Index variables_;
  Index with_helpers_;
  std::vector<Arc> implications_;
};

}  // namespace mahjong::solver
