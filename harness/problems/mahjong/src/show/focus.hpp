// Chooses which case and cells of a failing input to show.
#pragma once

#include "mahjong/engine/verdict.hpp"
#include "mahjong/problem/case.hpp"

namespace mahjong::boards {

// Returns the first case with a wrong answer; for a crash or a timeout, the last of the largest.
std::size_t leading_case(const Input& input, const engine::Judgement& judgement);

// Returns the first few cells that decide the case, as row * n + column; or none if the boards are equal.
std::vector<Index> cells_to_show(const Case& problem);

// Draws both boards. Large ones show only the numbered rows and columns that hold cells_to_show().
std::string draw_case(const Case& problem);

}  // namespace mahjong::boards
