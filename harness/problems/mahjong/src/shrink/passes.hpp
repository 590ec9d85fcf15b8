// Each pass proposes simpler inputs to the gate. passes.cpp lists them in the order they run.
#pragma once

#include "gate.hpp"

namespace mahjong::shrink {

// catalogue.cpp
inline constexpr Index largest_tiny_n = 4;
std::optional<engine::Failure> search_catalogue(Gate& gate,
                                                const std::function<bool(const engine::Signature&)>& wanted);

// sizes.cpp
void drop_cases(Gate& gate);
void rebuild_smaller(Gate& gate);
// The next two passes stay above the tiny sizes, which belong to the catalogue.
void rebuild_above_tiny(Gate& gate);
void regenerate_smaller(Gate& gate, const std::function<Input(Index)>& regenerate);

// trades.cpp
void keep_trades(Gate& gate);

// crop.cpp
void crop_boards(Gate& gate);

// routes.cpp
void cut_routes(Gate& gate);

// boards.cpp
std::vector<Index> misplaced_cells(const Case& problem);
void settle_tiles(Gate& gate);
void split_twins(Gate& gate);
void rearrange(Gate& gate);

// numbers.cpp
void lower_colours(Gate& gate);
void lower_costs(Gate& gate);

// Renumbers the colours 1, 2, 3, ... in the order that they are written.
Case with_plain_colours(Case problem);

// Returns `count` colours, from 1 up, that neither board has.
std::vector<Colour> unused_colours(const Case& problem, std::size_t count);

}  // namespace mahjong::shrink
