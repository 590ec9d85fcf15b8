#include "two_sat.hpp"

#include "scc.hpp"

namespace mahjong::solver {

void TwoSat::require_either(Literal a, Literal b) {
  implications_.push_back({negated(a), b});
  implications_.push_back({negated(b), a});
}

void TwoSat::require_at_most_one(std::span<const Literal> literals) {
  constexpr std::size_t few_enough_for_pairs = 5;
  if (literals.size() <= few_enough_for_pairs) {
    for (std::size_t i = 1; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) require_either(negated(literals[i]), negated(literals[j]));
    }
    return;
  }
  Literal some_earlier = literals.front();
  for (const Literal literal : literals.subspan(1)) {
    const Literal some_so_far = 2 * with_helpers_++ + 1;
    require_either(negated(some_earlier), negated(literal));
    require_either(negated(some_earlier), some_so_far);
    require_either(negated(literal), some_so_far);
    some_earlier = some_so_far;
  }
}

std::variant<std::vector<bool>, Paradox> TwoSat::solve() const {
  const std::vector<Index> component = strong_components(Adjacency(2 * with_helpers_, implications_));
  // Helpers form no cycle among themselves, so every paradox takes in one of the caller's variables.
  std::vector<bool> values(variables_);
  for (Index variable = 0; variable < variables_; ++variable) {
    if (component[2 * variable] == component[2 * variable + 1]) return Paradox{variable};
    values[variable] = component[2 * variable + 1] < component[2 * variable];
  }
  return values;
}

}  // namespace mahjong::solver
