// Lists of numbers, one for each node, in two flat arrays. Built in O(nodes + arcs).
#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::solver {

struct Arc {
  Index from;
  Index to;
};

class Adjacency {
 public:
  Adjacency() = default;

  // Each list keeps the order of `arcs`.
  Adjacency(Index nodes, std::span<const Arc> arcs) : starts_(std::size_t{nodes} + 2), heads_(arcs.size()) {
    for (const Arc& arc : arcs) ++starts_[arc.from + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Arc& arc : arcs) heads_[starts_[arc.from + 1]++] = arc.to;
    starts_.pop_back();
  }

  Index size() const { return starts_.empty() ? 0 : static_cast<Index>(starts_.size() - 1); }

  std::span<const Index> operator[](Index node) const {
    return {heads_.data() + starts_[node], heads_.data() + starts_[node + 1]};
  }

 private:
  std::vector<Index> starts_;
  std::vector<Index> heads_;
};

}  // namespace mahjong::solver
