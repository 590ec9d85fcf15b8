// How one variable's values are drawn within one input or case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "evaluate.hpp"
#include "generate/random.hpp"
#include "mahjong/spec/generate.hpp"
#include "sets.hpp"

namespace mahjong::spec {

// Values lie within `width` of a centre.
struct Window {
  enum class Centre : std::uint8_t { zero, least, most, either_end, point, other_variable, previous };
  Centre centre = Centre::zero;
  Int width = unbounded;
  Int point = 0;
  bool is_of_any_size = false;  // each value draws a width of its own, up to that
};

struct Style {
  enum class Order : std::uint8_t { any, rising, falling, periodic, runs };
  enum class Length : std::uint8_t { longest, nearly_longest, any, any_size, shortest, constant, mixed };

  Window window = {};
  std::size_t other = 0;  // the variable that it may lie near
  std::size_t kinds = 0;  // of value, or 0 for as many as chance gives
  Order order = Order::any;
  std::size_t outlier_in = 0;  // one value in this many ignores the style
  Length length = Length::any;
  bool is_sized = false;       // a bound of other variables that is drawn as a length is
  bool shares_evenly = false;  // a limit on its sum is spread over the rows

  // What it has drawn so far.
  std::vector<Int> pool = {};
  std::size_t drawn = 0;
  Int previous = 0;

  // `near` is the other variable's newest value.
  Int draw(Random& random, const Range& range, Int near);
  Int draw_length(Random& random, const Range& range, std::optional<std::uint64_t> near) const;
};

// Returns a style for each variable. Most of them share one window, so that their values meet.
std::vector<Style> draw_styles(const Model& model, const Draw& draw, Random& random);

using Edges = std::vector<std::pair<Int, Int>>;

// Returns the vertices that the list of edges at `at` may join.
Range vertices_of(const Model& model, const Pairs& pairs, Evaluator& evaluator, const Indices& at);

// Up to `count` edges that the pairs allow. Their vertices count from 0 until they are relabelled.
class EdgeList {
 public:
  EdgeList(const Pairs& pairs, const Range& range, std::size_t count)
      : vertices(std::min(range.most - range.least + 1, Int{INT32_MAX})),
        pairs_(pairs),
        first_(range.least),
        count_(count) {}

  void add(Int from, Int to);
  // Adds random edges while there is room. Their ends are at most `near` apart, until those run out.
  void fill(Random& random, std::optional<Int> near = {});
  // A vertex with no label keeps its number. `turned_share` is in percent.
  void relabel(Random& random, const std::vector<Int>& labels, std::size_t turned_share);
  bool may_turn() const { return !pairs_.is_dag && (!pairs_.is_distinct || pairs_.is_unordered); }

  const Int vertices;
  Edges edges;

 private:
  const Pairs& pairs_;
  const Int first_;
  const std::size_t count_;
  NumberSet seen_;
};

// Returns `count` edges on the vertices of `range`: a path, star, caterpillar or other tree, and then more.
// It returns fewer if there is no room for them.
Edges draw_edges(Random& random, const Pairs& pairs, const Range& range, std::size_t count);

// Returns the parents of the vertices from 2, or from 1 with the root's entry: `least` if below 1, else
// itself.
std::vector<Int> draw_parents(Random& random, std::size_t count, bool lists_root, Int least);

}  // namespace mahjong::spec
