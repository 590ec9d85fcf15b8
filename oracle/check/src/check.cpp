#include "mahjong/check/check.hpp"

#include <algorithm>
#include <utility>

#include "refutations.hpp"

namespace mahjong::check {
namespace {

std::optional<std::string> plan_flaw(const Case& problem, const Plan& plan, Cost claimed) {
  Board board = problem.source;
  std::optional<Line> last_move;
  Cost cost = 0;
  for (const Phase& phase : plan) {
    for (const Swap& swap : phase.swaps) {
      if (std::max({swap.line, swap.first, swap.second}) >= board.n) return "a swap lies outside the board";
      if (swap.first == swap.second) return "a swap names one cell twice";
      if (last_move != phase.within)
        cost += phase.within == Line::row ? problem.row_cost : problem.column_cost;
      if (cost > claimed || cost > 3 * (problem.row_cost + problem.column_cost)) {
        return "the plan costs more than the answer claimed, or than any answer";
      }
      last_move = phase.within;
    }
    apply(phase, board);
  }
  if (board != problem.target) return "the plan does not end at the target";
  if (cost != claimed) return "the plan costs " + std::to_string(cost) + ", not " + std::to_string(claimed);
  return std::nullopt;
}

// Returns whether a refutation rules out the plans of `phases` phases that start within `first` lines.
bool rules_out(const std::vector<Refutation>& refutations, int phases, Line first) {
  return std::any_of(refutations.begin(), refutations.end(), [&](const Refutation& refutation) {
    if (const auto* line = std::get_if<LineDiffers>(&refutation)) return phases == 1 && line->within == first;
    if (const auto* clash = std::get_if<Clash>(&refutation))
      return phases == 2 && clash->first_phase == first;
    if (const auto* chains = std::get_if<Contradiction>(&refutation)) {
      return phases == 2 && chains->first_phase == first;
    }
    return phases == 0 || std::holds_alternative<CountDiffers>(refutation);
  });
}

// Phases alternate, so a first kind and a count describe every plan. Nothing refutes three phases
// once the tiles match, which bounds the claim by their cost; longer plans cost at least as much.
std::optional<std::string> cheaper_plan_flaw(const Case& problem, const Certificate& certificate) {
  for (const Line first : {Line::row, Line::column}) {
    Cost cost = 0;
    Line next = first;
    for (int phases = 0; phases <= 3; ++phases) {
      if ((!certificate.answer || cost < *certificate.answer) &&
          !rules_out(certificate.refutations, phases, first)) {
        if (phases == 0) return "nothing shows that the boards differ";
        return "nothing rules out " + std::to_string(phases) + (phases == 1 ? " phase" : " phases") +
               " starting within " + std::string(name_of(first)) + "s, at cost " + std::to_string(cost);
      }
      cost += next == Line::row ? problem.row_cost : problem.column_cost;
      next = other(next);
    }
  }
  return std::nullopt;
}

}  // namespace

void apply(const Phase& phase, Board& board) {
  for (const Swap& swap : phase.swaps) {
    if (phase.within == Line::row) {
      std::swap(board[{swap.line, swap.first}], board[{swap.line, swap.second}]);
    } else {
      std::swap(board[{swap.first, swap.line}], board[{swap.second, swap.line}]);
    }
  }
}

std::optional<std::string> find_flaw(const Case& problem, const Certificate& certificate) {
  for (std::size_t i = 0; i < certificate.refutations.size(); ++i) {
    if (!holds(problem, certificate.refutations[i])) {
      return "refutation " + std::to_string(i + 1) + " is not true of these boards";
    }
  }
  if (certificate.answer) {
    if (auto flaw = plan_flaw(problem, certificate.plan, *certificate.answer)) return flaw;
  }
  return cheaper_plan_flaw(problem, certificate);
}

}  // namespace mahjong::check
