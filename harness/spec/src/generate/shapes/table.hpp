// A shape gives one value of a list from its place there, so that it means the same at every size.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "generate/random.hpp"
#include "mahjong/spec/model.hpp"

namespace mahjong::spec {

// All that a shape may go by. For a variable with members, values are places among those.
struct Place {
  Random& random;
  Int least;
  Int most;
  Int index;  // from 0, through all rows of a grid; for a graph it is a vertex
  Int count;
  unsigned variant;
  Int column = 0;  // how many variables before this one in its row have the same shape
  Int width = 1;   // of a grid
  Int round = 0;   // of a graph's edges: round 0 makes a tree, and each later one may add an edge to a vertex
  Int room = most;  // what a limit on a product leaves for this size and the next
  Int low = least;  // the two values of a shape that has only two; in a maze, the floor and the wall
  Int high = most;
  double reach = 0;                 // the distance between the ends of this row's edge, from 0 to 1
  std::span<const Int> own = {};    // the list so far
  std::span<const Int> other = {};  // the list before it
  std::span<const Int> word = {};

  Int span() const { return most - least; }
  Int row() const { return index / width; }
  Int cell() const { return index % width; }
  Int any() const { return random.between(least, most); }
  Int either(bool is_high) const { return is_high ? high : low; }
  // Returns the k-th of `steps` rising values. They span the range, or for an odd variant count from 1.
  Int step(Int k, Int steps) const {
    if (variant % 2 == 1 && steps <= span()) return std::clamp(Int{1}, least, most - steps + 1) + k;
    return least + (span() < steps ? (span() + 1) * k / steps : span() * k / std::max(steps - 1, Int{1}));
  }
};

// Steps of a large prime visit each place once.
inline Int scattered(Int index, Int count) { return (index * 1'000'000'007 + 12'345) % count; }

// A graph's shape returns this for a vertex that gets no edge in a round.
inline constexpr Int no_vertex = -1;

struct Shape {
  std::string_view name;
  std::string_view words;  // for a person; those of the variants follow, each after a `|`
  Int (*value)(const Place&);
  Int least_span = 0;  // of the values that it needs
  bool is_graph = false;
};

struct Variant {
  const Shape* shape;
  unsigned number;
};

// Reads a name such as "path2".
std::optional<Variant> variant_named(std::string_view name);

// What a variable is, as far as shapes go.
enum class Role : std::uint8_t {
  cases,
  length,
  side,  // a length that shares a limit with a later one, as in H * W <= 4e5
  part,  // a length that is measured against an earlier one, as a pattern's is against its text's
  number,
  row,
  weight,  // of an edge
  type,    // of a query
  index,   // into a list, or an end of an interval
  string,
  grid,
  edge,  // both ends
  parent,
};

Role role_of(const Model& model, std::size_t id);
// Returns whether the length is multiplied by a later one in some rule.
bool is_in_product(const Model& model, std::size_t id);
// Returns the graph of which the variable is an end, or null.
const Pairs* edges_with(const Model& model, std::size_t id);

}  // namespace mahjong::spec
