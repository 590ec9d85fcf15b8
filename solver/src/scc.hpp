#pragma once

#include <vector>

#include "adjacency.hpp"

namespace mahjong::solver {

// Returns a number for each node, equal within a strongly connected component and never rising along an arc.
// Takes O(nodes + arcs), without recursion.
std::vector<Index> strong_components(const Adjacency& graph);

}  // namespace mahjong::solver
