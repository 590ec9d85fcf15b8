// Builds a case with chosen features from small blocks, laid along the diagonal of a still board.
#pragma once

#include "draft.hpp"
#include "mahjong/gen/features.hpp"

namespace mahjong::gen {

// Whether there are blocks for the aim's class, reasons, twins and extent, and room for them.
bool has_kernels(const Features& aim);

// Meets those features nearly always, and more often the less it is `free`.
void lay_kernels(Draft& draft, const Features& aim, bool free);

// The side of the smallest board on which an order of phases has this reason.
Index least_n_for(Reason reason);

// For a board with room for only one block: one order gets the reason, and the other works or clashes.
void lay_one_kernel(Draft& draft, Feature order, Reason reason);

}  // namespace mahjong::gen
