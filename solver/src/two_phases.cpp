#include "two_phases.hpp"

#include <stdexcept>

namespace mahjong::solver {

TwoPhases::TwoPhases(Index n, const std::vector<Group>& groups, Line first_phase)
    : n_(n), groups_(groups), first_phase_(first_phase), fixed_group_(std::size_t{n} * n, nobody) {
  place_fixed_tiles();
  if (!clash_ && !undecided_.empty()) solve();
}

Index TwoPhases::stop(const Group& group, Index tile, bool crossed) const {
  const Place from = group.from[tile];
  const Place to = group.to[crossed ? 1 - tile : tile];
  return first_phase_ == Line::row ? from[Line::row] * n_ + to[Line::column]
                                   : to[Line::row] * n_ + from[Line::column];
}

std::array<Index, 2> TwoPhases::stops(Literal choice) const {
  const Group& group = groups_[undecided_[choice / 2]];
  return {stop(group, 0, choice % 2 == 1), stop(group, 1, choice % 2 == 1)};
}

void TwoPhases::place_fixed_tiles() {
  const Line second_phase = other(first_phase_);
  undecided_.reserve(fixed_group_.size() / 2);
  for (Index index = 0; index < groups_.size(); ++index) {
    const Group& group = groups_[index];
    if (group.from[0][first_phase_] != group.from[1][first_phase_] &&
        group.to[0][second_phase] != group.to[1][second_phase]) {
      undecided_.push_back(index);
      continue;
    }
    for (Index tile = 0; tile < group.tiles; ++tile) {
      const Index cell = stop(group, tile, false);
      if (fixed_group_[cell] != nobody) {
        clash_ = Clash{first_phase_, cell_at(cell), {groups_[fixed_group_[cell]].colour, group.colour}};
        return;
      }
      fixed_group_[cell] = index;
    }
  }
}

void TwoPhases::solve() {
  const auto variables = static_cast<Index>(undecided_.size());
  TwoSat formula(variables);
  std::vector<Arc> claims;
  claims.reserve(std::size_t{variables} * 4);
  for (Literal choice = 0; choice < 2 * variables; ++choice) {
    for (const Index cell : stops(choice)) {
      if (fixed_group_[cell] == nobody) {
        claims.push_back({cell, choice});
      } else {
        formula.require_either(negated(choice), negated(choice));
      }
    }
  }
  choices_ = Adjacency(n_ * n_, claims);
  claims = std::vector<Arc>();
  for (Index cell = 0; cell < choices_.size(); ++cell) formula.require_at_most_one(choices_[cell]);
  auto outcome = formula.solve();
  if (const Paradox* paradox = std::get_if<Paradox>(&outcome)) {
    paradox_ = *paradox;
  } else {
    values_ = std::get<std::vector<bool>>(std::move(outcome));
  }
}

std::vector<bool> TwoPhases::crossed() const {
  std::vector<bool> crossed(groups_.size());
  for (Index variable = 0; variable < undecided_.size(); ++variable)
    crossed[undecided_[variable]] = values_[variable];
  return crossed;
}

Refutation TwoPhases::refutation() const {
  if (clash_) return *clash_;
  const Literal straight = 2 * paradox_.value().variable;
  return Contradiction{
      first_phase_, colour_of(straight), {chain_from(straight), chain_from(negated(straight))}};
}

// Follows forced choices breadth first, so that the chain is short, and keeps those the conflict needs.
std::vector<Link> TwoPhases::chain_from(Literal assumed) const {
  struct Step {
    Literal choice;
    Index cause;  // an earlier step
    Index cell;
  };
  std::vector<Step> steps{{assumed, 0, 0}};
  std::vector<Index> step_of(2 * undecided_.size(), nobody);
  step_of[assumed] = 0;
  const auto chain_to = [&](std::initializer_list<Index> ends, Link last) {
    std::vector<bool> needed(steps.size());
    for (Index step : ends) {
      for (; step != 0; step = steps[step].cause) needed[step] = true;
    }
    std::vector<Link> chain;
    for (Index step = 1; step < steps.size(); ++step) {
      if (needed[step]) chain.push_back({cell_at(steps[step].cell), colour_of(steps[step].choice)});
    }
    chain.push_back(last);
    return chain;
  };
  for (Index step = 0; step < steps.size(); ++step) {
    const Literal choice = steps[step].choice;
    for (const Index cell : stops(choice)) {
      if (fixed_group_[cell] != nobody)
        return chain_to({step}, {cell_at(cell), groups_[fixed_group_[cell]].colour});
      for (const Literal rival : choices_[cell]) {
        if (rival == choice || step_of[negated(rival)] != nobody) continue;
        if (step_of[rival] != nobody) {
          // The checker credits a cell to the choice that came first, which is this one.
          return chain_to({step, step_of[rival]}, {cell_at(cell), colour_of(rival)});
        }
        step_of[negated(rival)] = static_cast<Index>(steps.size());
        steps.push_back({negated(rival), step, cell});
      }
    }
  }
  throw std::logic_error("a paradox led to no conflict");
}

}  // namespace mahjong::solver
