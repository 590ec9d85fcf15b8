// Draws the shapes of trees and graphs.
#include <algorithm>
#include <numeric>

#include "generate/style.hpp"
#include "sets.hpp"

namespace mahjong::spec {
namespace {

enum class Shape : std::uint8_t { path, star, caterpillar, binary, broom, deep, any };

Int parent_of(Int vertex, Int vertices, Shape shape, Random& random) {
  switch (shape) {
    case Shape::path:
      return vertex - 1;
    case Shape::star:
      return 0;
    case Shape::caterpillar:
      return vertex <= vertices / 2 ? vertex - 1 : random.between(0, vertices / 2);
    case Shape::binary:
      return (vertex - 1) / 2;
    case Shape::broom:
      return std::min(vertex - 1, vertices / 2);
    case Shape::deep:
      return random.between(std::max(Int{0}, vertex - 3), vertex - 1);
    default:
      return random.between(0, vertex - 1);
  }
}

Shape any_shape(Random& random) {
  return random.pick({Shape::path, Shape::path, Shape::star, Shape::caterpillar, Shape::binary, Shape::broom,
                      Shape::deep, Shape::any, Shape::any, Shape::any});
}

}  // namespace

std::vector<Int> draw_parents(Random& random, std::size_t count, bool lists_root, Int least) {
  const Shape shape = any_shape(random);
  std::vector<std::size_t> labels(lists_root ? count : count + 1);
  std::iota(labels.begin(), labels.end(), 1);
  if (random.percent(75)) random.shuffle(labels);
  if (!lists_root) std::iter_swap(labels.begin(), std::ranges::min_element(labels));
  std::vector<Int> parents(labels.size(), least < 1 ? least : Int{labels[0]});
  for (std::size_t i = 1; i < labels.size(); ++i)
    parents[labels[i] - 1] = labels[static_cast<std::size_t>(parent_of(i, labels.size(), shape, random))];
  return {parents.begin() + (lists_root ? 0 : 1), parents.end()};
}

Edges draw_edges(Random& random, const Pairs& pairs, const Range& range, std::size_t count) {
  const Int vertices = std::min(range.most - range.least + 1, Int{INT32_MAX});
  // A forest is a part of a larger tree.
  if (pairs.is_forest && !pairs.vertices && count < vertices) {
    const Pairs tree{.from = pairs.from, .to = pairs.to, .vertices = Expr{}, .order = pairs.order};
    const Int size = random.between(count, std::min(vertices - 1, 2 * Int{count}));
    Edges edges = draw_edges(random, tree, range, static_cast<std::size_t>(size));
    random.shuffle(edges);
    edges.resize(count);
    return edges;
  }
  Edges edges;
  NumberSet seen;
  const auto add = [&](Int from, Int to) {
    if (pairs.is_dag && from > to) std::swap(from, to);
    const Int key =
        pairs.is_unordered ? std::min(from, to) * vertices + std::max(from, to) : from * vertices + to;
    if (edges.size() < count && (pairs.has_loops || from != to) && (!pairs.is_distinct || seen.insert(key)))
      edges.emplace_back(from, to);
  };
  const Int spanned = std::min(vertices, Int{count} + 1);
  if (pairs.vertices || random.percent(60)) {
    const Shape shape = any_shape(random);
    // A path is closed to a cycle, if there is an edge to spare.
    const bool is_cycle = shape == Shape::path && random.one_in(2);
    const Int size = is_cycle && !pairs.vertices ? std::min(vertices, Int{count}) : spanned;
    for (Int vertex = 1; vertex < size; ++vertex) add(parent_of(vertex, size, shape, random), vertex);
    if (is_cycle && size > 0) add(size - 1, 0);
  }
  if (pairs.is_distinct && vertices * vertices <= 8 * Int{count}) {
    Edges all;
    for (Int key = 0; key < vertices * vertices; ++key) all.emplace_back(key / vertices, key % vertices);
    random.shuffle(all);
    for (const auto& [from, to] : all) add(from, to);
  }
  // The other edges join near vertices, or any.
  const Int reach = random.pick<Int>({2, 5, vertices, vertices, vertices});
  for (std::size_t tries = 0; edges.size() < count && tries < 8 * count + 32; ++tries) {
    const Int from = random.between(0, vertices - 1);
    const Int width = tries < 2 * count ? reach : vertices;
    add(from, random.between(std::max(Int{0}, from - width), std::min(vertices - 1, from + width)));
  }

  std::vector<Int> labels(static_cast<std::size_t>(vertices <= 2 * spanned ? vertices : spanned));
  std::iota(labels.begin(), labels.end(), 0);
  if (random.percent(65)) random.shuffle(labels);
  if (random.percent(65)) random.shuffle(edges);
  const bool may_turn = !pairs.is_dag && (!pairs.is_distinct || pairs.is_unordered);
  const std::size_t turned_share = may_turn ? random.pick<std::size_t>({0, 50, 50, 100}) : 0;
  for (auto& [from, to] : edges) {
    for (Int* const end : {&from, &to})
      *end = range.least + (*end < labels.size() ? labels[static_cast<std::size_t>(*end)] : *end);
    if (pairs.order != 0 ? (from < to) != (pairs.order > 0) : random.percent(turned_share))
      std::swap(from, to);
  }
  return edges;
}

}  // namespace mahjong::spec
