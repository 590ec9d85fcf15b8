// An even degree is halved along closed trails (Euler splitting). An odd one first loses a perfect
// matching, found by random walks as Goel, Kapralov and Khanna describe.
#include "matchings.hpp"

#include <algorithm>
#include <utility>

namespace mahjong::solver {
namespace {

constexpr Index none = ~Index{0};

struct Edge {
  std::uint16_t right;
  std::uint16_t slot;  // its place among its left node's edges in the whole graph
};

// A regular subgraph that will become matchings first .. first + degree - 1.
// Its edges lie at first * nodes, `degree` for each left node in turn.
struct Part {
  Index first;
  Index degree;
};

class Splitter {
 public:
  Splitter(Index nodes, std::span<const std::uint16_t> right_ends)
      : nodes_(nodes), edges_(right_ends.size()), spare_(right_ends.size()), partner_(right_ends.size()) {
    const std::size_t degree = right_ends.size() / nodes;
    for (std::size_t start = 0; start < edges_.size(); start += degree) {
      for (std::size_t slot = 0; slot < degree; ++slot)
        edges_[start + slot] = {right_ends[start + slot], static_cast<std::uint16_t>(slot)};
    }
  }

  std::vector<std::uint16_t> split() {
    const auto degree = static_cast<Index>(edges_.size() / nodes_);
    std::vector<std::uint16_t> matching_of(edges_.size());
    for (std::vector<Part> parts{{0, degree}}; !parts.empty();) {
      const Part part = parts.back();
      parts.pop_back();
      Edge* const edges = &edges_[std::size_t{part.first} * nodes_];
      if (part.degree == 1) {
        for (Index left = 0; left < nodes_; ++left) {
          matching_of[left * degree + edges[left].slot] = static_cast<std::uint16_t>(part.first);
        }
        continue;
      }
      const Index front =
          part.degree % 2 == 0 ? halve(edges, part.degree) : peel_matching(edges, part.degree);
      std::copy_n(spare_.begin(), nodes_ * part.degree, edges);
      parts.push_back({part.first, front});
      parts.push_back({part.first + front, part.degree - front});
    }
    return matching_of;
  }

 private:
  // Pairs the edges at every node; on the left, edge e with e ^ 1. The pairs chain into even cycles,
  // whose edges go to the two halves in turn. Writes both to spare_, and returns the first's degree.
  Index halve(const Edge* edges, Index degree) {
    const Index count = nodes_ * degree;
    Index* const partner = partner_.data();
    waiting_.assign(nodes_, none);
    for (Index edge = 0; edge < count; ++edge) {
      // Without a branch: an edge with nobody to meet is its own partner until the next one comes.
      Index& waiting = waiting_[edges[edge].right];
      const Index alone = 0U - (waiting >> 31U);
      const Index met = (waiting & ~alone) | (edge & alone);
      partner[edge] = met;
      partner[met] = edge;
      waiting = edge | ~alone;
    }
    for (Index start = 0; start < count; start += 2) {
      for (Index edge = start; partner[edge] != none;) {
        spare_[edge / 2] = edges[edge];
        spare_[count / 2 + edge / 2] = edges[edge ^ 1U];
        partner[edge] = none;
        edge = std::exchange(partner[edge ^ 1U], none);
      }
    }
    return degree / 2;
  }

  // Writes a perfect matching to spare_ and the other edges after it, and returns its degree: 1.
  Index peel_matching(const Edge* edges, Index degree) {
    std::vector<Index> left_of(nodes_, none);
    std::vector<Index> matched_edge(nodes_, none);
    std::vector<Index> last_exit(nodes_);
    std::vector<Index> unmatched(nodes_);
    for (Index left = 0; left < nodes_; ++left) unmatched[left] = left;
    for (Index remaining = nodes_; remaining > 0; --remaining) {
      const Index start = std::exchange(unmatched[random_below(remaining)], unmatched[remaining - 1]);
      for (Index left = start; left != none; left = left_of[edges[last_exit[left]].right]) {
        last_exit[left] = left * degree + random_below(degree);
      }
      // Last exits are the walk without its loops: an augmenting path.
      for (Index left = start; left != none;) {
        matched_edge[left] = last_exit[left];
        left = std::exchange(left_of[edges[last_exit[left]].right], left);
      }
    }
    Edge* rest = &spare_[nodes_];
    for (Index left = 0; left < nodes_; ++left) {
      spare_[left] = edges[matched_edge[left]];
      rest = std::copy(edges + left * degree, edges + matched_edge[left], rest);
      rest = std::copy(edges + matched_edge[left] + 1, edges + (left + 1) * degree, rest);
    }
    return 1;
  }

  Index random_below(Index bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<Index>((state_ >> 32U) * bound >> 32U);
  }

  Index nodes_;
  std::vector<Edge> edges_;
  std::vector<Edge> spare_;
  std::vector<Index> partner_;
  std::vector<Index> waiting_;
  std::uint64_t state_ = 0;
};

}  // namespace

std::vector<std::uint16_t> split_into_matchings(Index nodes, std::span<const std::uint16_t> right_ends) {
  return Splitter(nodes, right_ends).split();
}

}  // namespace mahjong::solver
