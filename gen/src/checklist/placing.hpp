// Edits that renumber lines or colours, so that a case keeps its class and its reasons.
#pragma once

#include "analysis.hpp"
#include "mahjong/gen/random.hpp"

namespace mahjong::gen {

// Moves the deciding cells to `where`. The cells in `analysis` are out of date afterwards.
void move_deciders(Case& problem, const Analysis& analysis, Where where, Random& random);

// The colour edits keep `analysis` up to date. `other` need not be on the boards.
void exchange_colours(Case& problem, Analysis& analysis, Colour one, Colour other);
void rank_deciders(Case& problem, Analysis& analysis, Rank rank);
void reach_ends(Case& problem, Analysis& analysis, Ends ends, Colour max_colour);

}  // namespace mahjong::gen
