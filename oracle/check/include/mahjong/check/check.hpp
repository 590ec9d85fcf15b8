// Decides whether a certificate proves its answer, from the two boards and the statement alone.
#pragma once

#include <optional>
#include <string>

#include "mahjong/problem/certificate.hpp"

namespace mahjong::check {

// Returns nothing if the answer is proved both achievable and least, or else why it is not. Any certificate
// may be given: every number in it is checked before use.
std::optional<std::string> find_flaw(const Case& problem, const Certificate& certificate);

// Applies a phase to the board. Its swaps must lie on the board.
void apply(const Phase& phase, Board& board);

}  // namespace mahjong::check
