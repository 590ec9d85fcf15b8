// Where to look in a failing input.
#pragma once

#include "mahjong/engine/verdict.hpp"
#include "mahjong/problem/case.hpp"

namespace mahjong::boards {

// The first case with a wrong answer; for a crash or a timeout, the last of the largest.
std::size_t leading_case(const Input& input, const engine::Judgement& judgement);

// Cells are row * n + column.
std::vector<Index> differing_cells(const Case& problem);
// The first few cells that decide the case. None if the boards are equal.
std::vector<Index> cells_to_show(const Case& problem);

// The source and the target. Of large ones, the rows and columns that hold those cells, with their numbers.
std::string draw_case(const Case& problem);

}  // namespace mahjong::boards
