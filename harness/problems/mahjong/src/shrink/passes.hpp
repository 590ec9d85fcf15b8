// Each pass proposes simpler inputs to the gate. One with an `index` changes only that case. passes.cpp lists
// them in the order they run.
#pragma once

#include "gate.hpp"
#include "mahjong/boards/passes.hpp"
#include "mahjong/gen/features.hpp"

namespace mahjong::boards {

template <void (*pass)(Gate&, std::size_t)>
void on_each_case(Gate& gate) {
  for (std::size_t index = 0; index < gate.best().size(); ++index) pass(gate, index);
}

// catalogue.cpp
inline constexpr Index largest_tiny_n = 4;

// sizes.cpp

void drop_cases(Gate& gate);
void rebuild_smaller(Gate& gate);
// The next two passes stay above the tiny sizes, which belong to the catalogue.
void rebuild_above_tiny(Gate& gate);
void regenerate_smaller(Gate& gate, gen::Id id);

// trades.cpp
void keep_trades(Gate& gate);

// crop.cpp
using Lines = std::vector<Index>;  // rising
// Returns the lines of a board of size n, without `count` of them from `begin` on.
Lines all_but(Index n, Index begin, Index count);
// The rows and columns of a case to keep.
struct Cut {
  Lines rows;
  Lines columns;
};
// How a crop repairs what is left of the boards, so that the target holds the source's tiles.
enum class Repair : std::uint8_t { rows_first, columns_first, none };
Case cropped(const Case& problem, const Cut& cut, Repair repair);
// Returns ever finer deletions of as many rows as columns.
std::vector<Cut> cuts_of(Index n);
void crop_boards(Gate& gate, std::size_t index);

// routes.cpp
void cut_routes(Gate& gate, std::size_t index);

// boards.cpp
void settle_tiles(Gate& gate, std::size_t index);
void split_twins(Gate& gate, std::size_t index);
void rearrange(Gate& gate, std::size_t index);

// numbers.cpp
void lower_colours(Gate& gate);
void lower_costs(Gate& gate, std::size_t index);

// Returns the whole file's colours in rising order, since a fault may need two cases to share a colour.
std::vector<Colour> colours_in(const Input& input);
// Replaces colour from[i] with to[i]. `from` must be in rising order.
Input replaced(const Input& input, const std::vector<Colour>& from, const std::vector<Colour>& to);
// Renumbers the colours 1, 2, 3, ... in the order that they are written.
Case with_plain_colours(Case problem);
// Returns `count` colours, from 1 up, that neither board has.
std::vector<Colour> unused_colours(const Case& problem, std::size_t count);

}  // namespace mahjong::boards
