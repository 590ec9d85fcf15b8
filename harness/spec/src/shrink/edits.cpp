#include "shrink/edits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "generate/builder.hpp"
#include "sets.hpp"

namespace mahjong::spec {
namespace {

class Repairer final : public Builder {
 public:
  Repairer(const Model& model, const Input& wished) : Builder(model, true), wished_(wished) {
    for (std::size_t id = 0; id < model.variables.size(); ++id) mentions_.push_back(mention_of(model, id));
    most_rows_ = 100;
    for (const std::vector<std::size_t>& starts : wished.starts)
      most_rows_ = std::max(most_rows_, 2 * starts.back());
  }

 private:
  Int choose(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    finder_.at = at_;
    const std::optional<Cell> cell = finder_.cell_of(mentions_[id]);
    Int wish = cell ? wished_.columns[id][cell->row] : absent;
    if (wish == absent) wish = simplest_of(variable);
    if (!variable.members.empty()) wish = choices_in(id, {wish, wish}).least;
    // A row that repeats another moves on to other values.
    if (is_retrying_ && !variable.is_count)
      return range.least + ++turns_ * 7 / 5 % (range.most - range.least + 1);
    return std::clamp(wish, range.least, range.most);
  }

  const Input& wished_;
  Evaluator finder_{model_, wished_};
  std::vector<Expr> mentions_;
  Int turns_ = 0;
};

class Cutter {
 public:
  Cutter(const Model& model, const Input& input, Cell size, Int begin, Int end)
      : model_(model), source_(input), size_(size), begin_(begin), end_(end) {
    input_.starts = input.starts;
    for (std::size_t id = 0; id < model.variables.size(); ++id) {
      if (!is_only_dropped(id)) input_.columns[id] = input.columns[id];
    }
    for (std::size_t repeat = 0; repeat < model.repeats.size(); ++repeat)
      kept_.emplace_back(input.rows(repeat), true);
  }

  Input cut(Orphans orphans) {
    input_.columns[size_.variable][size_.row] -= end_ - begin_;
    const auto is_graph = [&](const Pairs& pairs) {
      return pairs.vertices && pairs.vertices->mentions(size_.variable);
    };
    const auto graph = std::ranges::find_if(model_.pairs, is_graph);
    const std::size_t edges = graph == model_.pairs.end() ? 0 : model_.variables[graph->from].repeat;
    if (edges != 0) contract(*graph);
    for (std::size_t repeat = 1; repeat < model_.repeats.size(); ++repeat) {
      if (repeat != edges && is_counted(repeat)) drop_places(repeat);
    }
    for (std::size_t id = 0; id < model_.variables.size(); ++id) {
      if (points_at_it(id)) renumber(id, edges != 0 ? Orphans::moved : orphans);
    }
    for (const Pairs& pairs : model_.pairs) {
      if (points_at_it(pairs.from)) tidy(pairs);
    }
    lower_other_counts();
    return kept_rows();
  }

 private:
  // Such a column is not copied, since it may be most of a large input.
  bool is_only_dropped(std::size_t id) const {
    const Variable& variable = model_.variables[id];
    return variable.repeat != 0 && id != size_.variable && !variable.is_count && variable.points_at.empty() &&
           std::ranges::none_of(model_.pairs, [&](const Pairs& pairs) { return pairs.has(id); });
  }
  bool is_counted(std::size_t repeat) const { return model_.repeats[repeat].last.mentions(size_.variable); }
  bool points_at_it(std::size_t id) const {
    return std::ranges::count(model_.variables[id].points_at, size_.variable) > 0;
  }

  // Returns the rows of a repeat that lie in the same case or row as the size.
  Rows rows_of(std::size_t repeat) {
    evaluator_.go_to(model_.variables[size_.variable].repeat, size_.row);
    return evaluator_.rows_within(repeat, model_.repeat_of(size_.variable).depth());
  }

  // In P_2 ... P_N, as in A_1 ... A_N, the place of row i is i - 1.
  void drop_places(std::size_t repeat) {
    const Repeat& level = model_.repeats[repeat];
    const Rows lists = rows_of(level.parent());
    const std::vector<std::size_t>& starts = input_.starts[repeat];
    for (std::size_t list = lists.begin; list < lists.end; ++list) {
      for (std::size_t row = starts[list]; row < starts[list + 1]; ++row) {
        const Int place = row - starts[list] + std::max(level.first - 1, Int{0});
        if (place >= begin_ && place < end_) kept_[repeat][row] = false;
      }
    }
  }

  // Each vertex that is cut is merged into a neighbour, so that the graph stays connected.
  void contract(const Pairs& graph) {
    const Rows rows = rows_of(model_.variables[graph.from].repeat);
    const std::size_t vertices = rows.end - rows.begin + 1;
    Components parts(vertices);
    std::vector<Int> survivor(vertices);
    for (std::size_t vertex = 0; vertex < vertices; ++vertex)
      survivor[vertex] = vertex >= begin_ && vertex < end_ ? -1 : Int{vertex};
    const auto part_at = [&](std::size_t id, std::size_t row) {
      return parts.find_set(
          std::min(static_cast<std::size_t>(input_.columns[id][row] - graph.first_vertex), vertices - 1));
    };
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      const std::size_t one = part_at(graph.from, row);
      const std::size_t other = part_at(graph.to, row);
      if (one == other || std::min(survivor[one], survivor[other]) >= 0) continue;
      parts.link(one, other);
      survivor[one] = survivor[other] = std::max(survivor[one], survivor[other]);
    }
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      for (const std::size_t id : {graph.from, graph.to})
        input_.columns[id][row] = graph.first_vertex + std::max(survivor[part_at(id, row)], Int{0});
    }
  }

  void renumber(std::size_t id, Orphans orphans) {
    const Variable& variable = model_.variables[id];
    const Int first = std::clamp(variable.range.least, Int{0}, Int{1});
    const Rows rows = rows_of(variable.repeat);
    const bool is_counted_list = is_counted(variable.repeat);
    std::vector<Int>& column = input_.columns[id];
    // What is left of a permutation is numbered by rank.
    std::vector<Int> left;
    for (std::size_t row = rows.begin; row < rows.end && variable.is_distinct && is_counted_list; ++row) {
      if (kept_[variable.repeat][row]) left.push_back(column[row]);
    }
    std::ranges::sort(left);
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      Int& value = column[row];
      if (!left.empty()) {
        value = first + (std::ranges::lower_bound(left, value) - left.begin());
      } else if (value - first >= end_) {
        value -= end_ - begin_;
      } else if (value - first >= begin_) {
        value = first + std::max(begin_ - 1, Int{0});
        if (orphans == Orphans::dropped && !is_counted_list &&
            variable.repeat != model_.variables[size_.variable].repeat)
          kept_[variable.repeat][row] = false;
      }
    }
  }

  // Merging vertices makes loops and repeated edges.
  void tidy(const Pairs& pairs) {
    const std::size_t repeat = model_.variables[pairs.from].repeat;
    const Rows rows = rows_of(repeat);
    NumberSet seen;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      Int& from = input_.columns[pairs.from][row];
      Int& to = input_.columns[pairs.to][row];
      if (pairs.order != 0 && (from < to) != (pairs.order > 0)) std::swap(from, to);
      const Int key = plus(times(pairs.is_unordered ? std::min(from, to) : from, Int{1} << 60),
                           pairs.is_unordered ? std::max(from, to) : to);
      if (from == to && (!pairs.has_loops || pairs.vertices)) kept_[repeat][row] = false;
      if (kept_[repeat][row] && pairs.is_distinct && !seen.insert(key & (unbounded - 1)))
        kept_[repeat][row] = false;
    }
  }

  void lower_other_counts() {
    for (std::size_t repeat = 1; repeat < model_.repeats.size(); ++repeat) {
      const Repeat& level = model_.repeats[repeat];
      const Expr& count =
          level.last.args.size() == 2 && level.last.op != Op::variable ? level.last.args[0] : level.last;
      if (count.op != Op::variable || is_counted(repeat)) continue;
      const Rows lists = rows_of(level.parent());
      for (std::size_t list = lists.begin; list < lists.end; ++list) {
        const auto at = [&](std::size_t place) {
          return kept_[repeat].begin() + static_cast<std::ptrdiff_t>(input_.starts[repeat][place]);
        };
        const auto dropped = std::count(at(list), at(list + 1), false);
        if (dropped == 0) continue;
        evaluator_.go_to(level.parent(), list);
        if (const std::optional<Cell> cell = evaluator_.cell_of(count))
          input_.columns[cell->variable][cell->row] -= dropped;
      }
    }
  }

  Input kept_rows() {
    Input result(model_);
    for (std::size_t repeat = 1; repeat < model_.repeats.size(); ++repeat) {
      const std::vector<bool>& lists = kept_[model_.repeats[repeat].parent()];
      std::size_t rows = 0;
      for (std::size_t list = 0; list < lists.size(); ++list) {
        for (std::size_t row = input_.starts[repeat][list]; row < input_.starts[repeat][list + 1]; ++row) {
          kept_[repeat][row] = kept_[repeat][row] && lists[list];
          rows += kept_[repeat][row] ? 1U : 0U;
        }
        if (lists[list]) result.starts[repeat].push_back(rows);
      }
    }
    for (std::size_t id = 0; id < model_.variables.size(); ++id) {
      const std::vector<bool>& kept = kept_[model_.variables[id].repeat];
      const std::vector<Int>& column = (is_only_dropped(id) ? source_ : input_).columns[id];
      result.columns[id].reserve(result.rows(model_.variables[id].repeat));
      for (std::size_t row = 0; row < kept.size(); ++row) {
        if (kept[row]) result.columns[id].push_back(column[row]);
      }
    }
    return result;
  }

  const Model& model_;
  const Input& source_;
  Input input_{model_};
  Evaluator evaluator_{model_, input_};
  const Cell size_;
  const Int begin_;
  const Int end_;
  std::vector<std::vector<bool>> kept_;  // by repeat, and then by row
};

}  // namespace

std::optional<Input> repaired(const Model& model, Input input) {
  if (is_legal(model, input)) return input;
  return Repairer(model, input).build();
}

std::optional<Input> cut(const Model& model, const Input& input, Cell size, Int begin, Int end,
                         Orphans orphans) {
  return repaired(model, Cutter(model, input, size, begin, end).cut(orphans));
}

Int simplest_of(const Variable& variable) {
  const Int value = std::clamp(Int{0}, variable.range.least, variable.range.most);
  const auto member = std::ranges::lower_bound(variable.members, value);
  return member == variable.members.end() ? value : *member;
}

}  // namespace mahjong::spec
