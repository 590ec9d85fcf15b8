#include "mahjong/boards/referee.hpp"

#include <memory>
#include <stdexcept>

#include "mahjong/check/check.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/solver/fast.hpp"

namespace mahjong::boards {

Method make_fast_method() {
  return
      [fast = std::make_shared<solver::FastSolver>()](const Case& problem) { return fast->solve(problem); };
}

std::optional<Solution> certified_solution(const Case& problem) {
  const solver::Proof proof = solver::prove(problem);
  if (check::find_flaw(problem, proof.certificate)) return std::nullopt;
  return Solution{proof.kind, proof.certificate.answer};
}

Solution require_certified(const Case& problem) {
  if (const std::optional<Solution> solution = certified_solution(problem)) return *solution;
  throw std::runtime_error("mahjong cannot certify its own answer to a case of n = " +
                           std::to_string(problem.n()) + ", so that answer is unknown");
}

Ruling Referee::rule(const Case& problem, CrossCheck cross_check) {
  const Solution fast = fast_(problem);
  const std::optional<Solution> searched = search::solve(problem);
  if (cross_check == CrossCheck::fast_against_search && searched == fast) {
    return {fast, Evidence::exhaustive_search, std::nullopt};
  }
  const Solution two_sat = solver::solve_by_two_sat(problem);
  Ruling ruling{searched.value_or(two_sat), searched ? Evidence::exhaustive_search : Evidence::two_solvers,
                std::nullopt};
  if (cross_check == CrossCheck::certify || fast.answer != two_sat.answer ||
      fast.answer != ruling.truth.answer) {
    const std::optional<Solution> certified = certified_solution(problem);
    if (!certified) {
      // The certificate is the 2-SAT method's own, so that method is at fault whatever it answered.
      if (!searched) ruling.truth = fast;
      ruling.dissent = Dissent{"two-sat, whose certificate fails", two_sat.answer};
      return ruling;
    }
    if (certified->answer != ruling.truth.answer) {
      ruling.dissent = Dissent{searched ? "oracle" : "two-sat", ruling.truth.answer};
      ruling.truth = *certified;
    }
    if (!searched || ruling.dissent) ruling.evidence = Evidence::certificate;
  }
  if (fast.answer != ruling.truth.answer) ruling.dissent = Dissent{"fast", fast.answer};
  return ruling;
}

}  // namespace mahjong::boards
