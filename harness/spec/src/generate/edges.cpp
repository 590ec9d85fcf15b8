// Draws the shapes of trees and graphs.
#include <algorithm>
#include <numeric>

#include "analyse.hpp"
#include "generate/style.hpp"

namespace mahjong::spec {
namespace {

enum class Tree : std::uint8_t { path, star, caterpillar, binary, broom, deep, any };

Int parent_of(Int vertex, Int vertices, Tree shape, Random& random) {
  if (shape == Tree::path) return vertex - 1;
  if (shape == Tree::star) return 0;
  if (shape == Tree::caterpillar)
    return vertex <= vertices / 2 ? vertex - 1 : random.between(0, vertices / 2);
  if (shape == Tree::binary) return (vertex - 1) / 2;
  if (shape == Tree::broom) return std::min(vertex - 1, vertices / 2);
  return random.between(shape == Tree::deep ? std::max(Int{0}, vertex - 3) : 0, vertex - 1);
}

Tree any_tree(Random& random) {
  return random.pick({Tree::path, Tree::path, Tree::star, Tree::caterpillar, Tree::binary, Tree::broom,
                      Tree::deep, Tree::any, Tree::any, Tree::any});
}

}  // namespace

std::vector<Int> draw_parents(Random& random, std::size_t count, bool lists_root, Int least) {
  const Tree shape = any_tree(random);
  std::vector<std::size_t> labels(lists_root ? count : count + 1);
  std::iota(labels.begin(), labels.end(), 1);
  if (random.percent(75)) random.shuffle(labels);
  if (!lists_root) std::iter_swap(labels.begin(), std::ranges::min_element(labels));
  std::vector<Int> parents(labels.size(), least < 1 ? least : Int{labels[0]});
  for (std::size_t i = 1; i < labels.size(); ++i)
    parents[labels[i] - 1] = labels[static_cast<std::size_t>(parent_of(i, labels.size(), shape, random))];
  return {parents.begin() + (lists_root ? 0 : 1), parents.end()};
}

Range vertices_of(const Model& model, const Pairs& pairs, Evaluator& evaluator, const Indices& at) {
  evaluator.at = at;
  if (pairs.vertices) return {pairs.first_vertex, pairs.first_vertex + evaluator(*pairs.vertices).least - 1};
  return {evaluator(stated_bound(model, pairs.from, Side::below).value_or(Expr{})).least,
          evaluator(stated_bound(model, pairs.to, Side::above).value_or(Expr{})).least};
}

void EdgeList::add(Int from, Int to) {
  if (pairs_.is_dag && from > to) std::swap(from, to);
  const Int key =
      pairs_.is_unordered ? std::min(from, to) * vertices + std::max(from, to) : from * vertices + to;
  if (edges.size() < count_ && (pairs_.has_loops || from != to) && (!pairs_.is_distinct || seen_.insert(key)))
    edges.emplace_back(from, to);
}

void EdgeList::fill(Random& random, std::optional<Int> near) {
  if (pairs_.is_distinct && vertices * vertices <= 8 * Int{count_}) {
    Edges all;
    for (Int key = 0; key < vertices * vertices; ++key) all.emplace_back(key / vertices, key % vertices);
    random.shuffle(all);
    for (const auto& [from, to] : all) add(from, to);
  }
  // The other edges join near vertices, or any.
  const Int reach = near ? *near : random.pick<Int>({2, 5, vertices, vertices, vertices});
  for (std::size_t tries = 0; edges.size() < count_ && tries < 8 * count_ + 32; ++tries) {
    const Int from = random.between(0, vertices - 1);
    const Int width = tries < 2 * count_ ? reach : vertices;
    add(from, random.between(std::max(Int{0}, from - width), std::min(vertices - 1, from + width)));
  }
}

void EdgeList::relabel(Random& random, const std::vector<Int>& labels, std::size_t turned_share) {
  for (auto& [from, to] : edges) {
    for (Int* const end : {&from, &to})
      *end = first_ + (*end < labels.size() ? labels[static_cast<std::size_t>(*end)] : *end);
    if (pairs_.order != 0 ? (from < to) != (pairs_.order > 0) : random.percent(turned_share) && may_turn())
      std::swap(from, to);
  }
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
  EdgeList list(pairs, range, count);
  const Int spanned = std::min(vertices, Int{count} + 1);
  if (pairs.vertices || random.percent(60)) {
    const Tree shape = any_tree(random);
    // A path is closed to a cycle, if there is an edge to spare.
    const bool is_cycle = shape == Tree::path && random.one_in(2);
    const Int size = is_cycle && !pairs.vertices ? std::min(vertices, Int{count}) : spanned;
    for (Int vertex = 1; vertex < size; ++vertex) list.add(parent_of(vertex, size, shape, random), vertex);
    if (is_cycle && size > 0) list.add(size - 1, 0);
  }
  list.fill(random);

  std::vector<Int> labels(static_cast<std::size_t>(vertices <= 2 * spanned ? vertices : spanned));
  std::iota(labels.begin(), labels.end(), 0);
  if (random.percent(65)) random.shuffle(labels);
  if (random.percent(65)) random.shuffle(list.edges);
  list.relabel(random, labels, list.may_turn() ? random.pick<std::size_t>({0, 50, 50, 100}) : 0);
  return std::move(list.edges);
}

}  // namespace mahjong::spec
