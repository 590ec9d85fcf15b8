// Checks and mends the lists that have a structure.
#include <map>
#include <span>
#include <vector>

#include "sets.hpp"
#include "validate.hpp"

namespace mahjong::spec {
namespace {

using List = std::vector<Int>;

// Takes away each vertex with no edge into it, or in a forest with one edge at most. Only cycles are left.
bool has_no_cycle(const List& from, const List& to, bool is_directed) {
  std::map<Int, std::size_t> places;
  std::vector<std::vector<std::size_t>> neighbours(2 * from.size());
  std::vector<int> spare(neighbours.size(), is_directed ? 0 : -1);
  for (std::size_t i = 0; i < from.size(); ++i) {
    const std::size_t one = places.try_emplace(from[i], places.size()).first->second;
    const std::size_t other = places.try_emplace(to[i], places.size()).first->second;
    if (one == other) continue;
    neighbours[one].push_back(other);
    ++spare[other];
    if (is_directed) continue;
    neighbours[other].push_back(one);
    ++spare[one];
  }
  std::vector<std::size_t> taken;
  for (std::size_t vertex = 0; vertex < spare.size(); ++vertex) {
    if (spare[vertex] <= 0) taken.push_back(vertex);
  }
  for (std::size_t i = 0; i < taken.size(); ++i) {
    for (const std::size_t vertex : neighbours[taken[i]]) {
      if (--spare[vertex] == 0) taken.push_back(vertex);
    }
  }
  return taken.size() == spare.size();
}

// A vertex that would close a cycle becomes a child of the root.
void mend_parents(std::span<Int> parents, Int first) {
  const auto is_top = [&](std::size_t i) {
    return parents[i] < first || parents[i] >= first + parents.size() || parents[i] == first + i;
  };
  Int root = 1;
  for (std::size_t i = 0; i < parents.size() && first == 1; ++i) root = is_top(i) ? first + i : root;
  Components trees(parents.size());
  for (std::size_t i = 0; i < parents.size(); ++i) {
    if (is_top(i)) continue;
    const auto parent = static_cast<std::size_t>(parents[i] - first);
    if (trees.find_set(i) == trees.find_set(parent)) parents[i] = root;
    trees.union_set(i, parent);
  }
}

void mend_brackets(std::span<Int> brackets) {
  std::size_t depth = 0;
  for (std::size_t i = 0; i < brackets.size(); ++i) {
    const bool opens = depth < brackets.size() - i && (depth == 0 || brackets[i] == symbol_for('('));
    brackets[i] = symbol_for(opens ? '(' : ')');
    depth = opens ? depth + 1 : depth - 1;
  }
}

// The values that come first are kept. A place that they do not need goes to the least one that is short.
void mend_occurrences(std::span<Int> values, Int times, const Variable& variable) {
  const Int kinds = values.size() / times;
  std::map<Int, Int> counts;
  std::vector<Int*> spare;
  for (Int& value : values) {
    const bool has_room = counts.contains(value) || counts.size() < kinds;
    if (!has_room || ++counts[value] > times) spare.push_back(&value);
  }
  for (std::size_t i = 0; counts.size() < kinds; ++i)
    counts.try_emplace(i < variable.members.size() ? variable.members[i] : variable.range.least + i, 0);
  auto place = spare.begin();
  for (const auto& [value, count] : counts) {
    for (Int lacking = times - count; lacking > 0; --lacking) **place++ = value;
  }
}

}  // namespace

void mend(const Model& model, const Structure& structure, std::span<Int> list, Int times) {
  const std::size_t id = structure.variables[0];
  if (structure.kind == Structure::Kind::parents) mend_parents(list, model.repeat_of(id).first);
  if (structure.kind == Structure::Kind::brackets) mend_brackets(list);
  if (structure.kind == Structure::Kind::occurrences && times > 0)
    mend_occurrences(list, times, model.variables[id]);
}

bool has_structure(const Model& model, const Input& input, const Structure& structure, Rows rows, Int times) {
  const auto list_of = [&](std::size_t id) {
    return List(input.columns[id].data() + rows.begin, input.columns[id].data() + rows.end);
  };
  List first = list_of(structure.variables.front());
  const List last = list_of(structure.variables.back());
  if (structure.variables.size() == 2)
    return has_no_cycle(first, last, structure.kind == Structure::Kind::dag);
  mend(model, structure, first, times);
  return first == last && (structure.kind != Structure::Kind::occurrences || last.empty() ||
                           (times > 0 && last.size() % times == 0));
}

}  // namespace mahjong::spec
