// Builds a case with chosen features from small blocks, laid along the diagonal of a still board.
#pragma once

#include "draft.hpp"
#include "mahjong/gen/features.hpp"

namespace mahjong::gen {

// Returns whether there are blocks for the aim's class, reasons, twins and extent, and room for them.
bool has_kernels(const Features& aim);

// Lays blocks that nearly always give the aim's features, and more often if `free` is false.
void lay_kernels(Draft& draft, const Features& aim, bool free);

// Returns the side of the smallest board on which an order of phases has this reason.
Index least_n_for(Reason reason);

// Lays one block, for a board with room for no more: `order` gets `reason`; the other works or clashes.
void lay_one_kernel(Draft& draft, Feature order, Reason reason);

}  // namespace mahjong::gen
