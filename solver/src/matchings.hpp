#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::solver {

// Splits a regular bipartite multigraph into perfect matchings. Each side has `nodes` nodes; edge e
// joins left node e / degree to right node right_ends[e]. Returns each edge's matching, 0 to degree - 1.
// Expected O(edges * log(nodes * degree)), and the same result on every run.
std::vector<std::uint16_t> split_into_matchings(Index nodes, std::span<const std::uint16_t> right_ends);

}  // namespace mahjong::solver
