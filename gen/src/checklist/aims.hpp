// An aim is a class, a size and some features, for the generator to meet.
#pragma once

#include "analysis.hpp"
#include "draft.hpp"
#include "mahjong/gen/id.hpp"

namespace mahjong::gen {

// Returns every feasible aim of size n that gives only structure: reasons, twins and extent.
std::vector<Features> structures_of_size(Index n, Colour max_colour);

// Draws one aim of structures_of_size(), or nothing if the board is too small for detail.
std::optional<Features> draw_structure(Index n, Colour max_colour, Random& random);

template <class Value = Index>
Value any_value_of(Feature feature, Random& random) {
  return static_cast<Value>(random.below(values_by_feature[static_cast<std::size_t>(feature)]));
}

// Returns the values that can be added to `structure` for the case's own colours, costs and deciding cells.
Values free_values_of(const Features& structure, const Limits& limits);

void build_aimed(const Features& aim, const Id& id, Random& random, Case& problem);
// These two are its halves: whether a case has the aim's class and structure, and giving such a case the
// rest.
bool has_structure(const Features& aim, const Case& problem, const Analysis& analysis);
void finish_aimed(const Features& aim, Analysis analysis, const Id& id, Random& random, Case& problem);

// kernels.cpp
// Returns whether there are blocks for the aim's class, reasons, twins and extent, and room for them.
bool has_kernels(const Features& aim);
// Lays blocks that nearly always give the aim's features, and more often if `free` is false.
void lay_kernels(Draft& draft, const Features& aim, bool free);
// Returns the side of the smallest board on which an order of phases has this reason.
Index least_n_for(Reason reason);
// Lays one block, for a board with room for no more: `order` gets `reason`; the other works or clashes.
void lay_one_kernel(Draft& draft, Feature order, Reason reason);

}  // namespace mahjong::gen
