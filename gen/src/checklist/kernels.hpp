// Builds a case with chosen traits from small blocks, laid along the diagonal of a still board.
#pragma once

#include "draft.hpp"
#include "mahjong/gen/traits.hpp"

namespace mahjong::gen {

// Whether there are blocks for the aim's class, reasons, twins and extent, and room for them.
bool has_kernels(const Traits& aim);

// Meets those traits nearly always, and more often the less it is `free`.
void lay_kernels(Draft& draft, const Traits& aim, bool free);

// The side of the smallest board on which an order of phases has this reason.
Index least_n_for(Reason reason);

// For a board with room for only one block: one order gets the reason, and the other works or clashes.
void lay_one_kernel(Draft& draft, Trait order, Reason reason);

}  // namespace mahjong::gen
