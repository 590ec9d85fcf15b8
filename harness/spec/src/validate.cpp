#include "validate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "print.hpp"
#include "sets.hpp"

namespace mahjong::spec {
namespace {

class Validator {
 public:
  Validator(const Model& model, const Input& input) : model_(model), input_(input) {}

  std::optional<Violation> check(const Rule& rule) {
    if (rule.is_implied || (rule.fixes && is_within_range(*rule.fixes))) return std::nullopt;
    for (std::size_t row = 0; row < input_.rows(rule.repeat); ++row) {
      evaluator_.go_to(rule.repeat, row);
      if (evaluator_.truth_of(rule) == Truth::no)
        return violation({rule.holds}, text_of(model_, rule), rule.line);
    }
    return std::nullopt;
  }

  std::optional<Violation> check(const Distinct& distinct) {
    const std::size_t scope =
        distinct.fixed == 0 ? 0 : model_.repeats[distinct.keys[0].repeat].path[distinct.fixed - 1];
    for (std::size_t scope_row = 0; scope_row < input_.rows(scope); ++scope_row) {
      NumberSet seen;
      for (const Distinct::Key& key : distinct.keys) {
        evaluator_.go_to(scope, scope_row);
        const Rows rows = evaluator_.rows_within(key.repeat, distinct.fixed);
        for (std::size_t row = rows.begin; row < rows.end; ++row) {
          evaluator_.go_to(key.repeat, row);
          if (const std::optional<Int> digest = evaluator_.digest_of(key, distinct.is_unordered);
              digest && !seen.insert(*digest))
            return violation(key.parts, text_of(model_, distinct), distinct.line);
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Violation> check(const Pairs& graph) {
    const Repeat& edges = model_.repeat_of(graph.from);
    for (std::size_t outer = 0; graph.vertices && outer < input_.rows(edges.parent()); ++outer) {
      evaluator_.go_to(edges.parent(), outer);
      const Rows rows = evaluator_.rows_within(model_.variables[graph.from].repeat, edges.depth() - 1);
      if (is_connected(graph, rows, evaluator_(*graph.vertices).least)) continue;
      Violation broken = violation({}, graph_text(model_, graph), graph.line);
      if (rows.begin < rows.end) broken.cell = Cell{graph.from, rows.begin};
      return broken;
    }
    return std::nullopt;
  }

  std::optional<Violation> check(const Structure& structure) {
    const Repeat& level = model_.repeat_of(structure.variables[0]);
    const std::vector<std::size_t>& starts = input_.starts[level.id()];
    for (std::size_t outer = 0; outer + 1 < starts.size(); ++outer) {
      evaluator_.go_to(level.parent(), outer);
      const Rows rows{starts[outer], starts[outer + 1]};
      if (has_structure(model_, input_, structure, rows, evaluator_(structure.times).least)) continue;
      Violation broken = violation({}, text_of(model_, structure), structure.line);
      broken.cell = Cell{structure.variables[0], rows.begin};
      return broken;
    }
    return std::nullopt;
  }

 private:
  bool is_within_range(std::size_t id) {
    const auto is_allowed = [&](Int value) { return value == absent || model_.variables[id].allows(value); };
    if (!is_within_range_[id]) is_within_range_[id] = std::ranges::all_of(input_.columns[id], is_allowed);
    return is_within_range_[id];
  }

  bool is_connected(const Pairs& graph, Rows rows, Int vertices) const {
    if (vertices < 0 || vertices > rows.end - rows.begin + 1) return false;
    Components components(static_cast<std::size_t>(vertices));
    Int parts = vertices;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      const Int from = input_.columns[graph.from][row] - graph.first_vertex;
      const Int to = input_.columns[graph.to][row] - graph.first_vertex;
      if (std::min(from, to) < 0 || std::max(from, to) >= vertices) return false;
      const std::size_t one = components.find_set(static_cast<std::size_t>(from));
      const std::size_t other = components.find_set(static_cast<std::size_t>(to));
      parts -= one == other ? 0 : 1;
      components.link(one, other);
    }
    return parts <= 1;
  }

  void describe(const Expr& expr, std::vector<std::string>& values, std::optional<Cell>& last) {
    if (expr.op == Op::sum) {
      const Range total = evaluator_(expr);
      if (total.scale == 1) values.push_back(fmt::format("{} = {}", text_of(model_, expr, 0), total.least));
      return;
    }
    for (const Expr& arg : expr.args) describe(arg, values, last);
    std::optional<Cell> cell = expr.op == Op::variable ? evaluator_.cell_of(expr) : std::nullopt;
    if (!cell) return;
    const Variable& variable = model_.variables[cell->variable];
    // A whole string is shown by its first character.
    if (expr.args.size() < model_.repeats[variable.repeat].depth()) {
      if (cell->row + 1 < input_.starts[variable.repeat].size())
        last = Cell{cell->variable, input_.starts[variable.repeat][cell->row]};
      return;
    }
    if (cell->row >= input_.columns[cell->variable].size()) return;
    const std::string value = cell_name(model_, input_, *cell) + " = " +
                              token_of(model_, input_.columns[cell->variable][cell->row], variable.places);
    if (std::ranges::count(values, value) == 0) values.push_back(value);
    if (!last || last->variable <= cell->variable) last = cell;
  }

  Violation violation(const std::vector<Expr>& parts, const std::string& constraint, std::size_t line) {
    std::vector<std::string> values;
    std::optional<Cell> last;
    for (const Expr& part : parts) describe(part, values, last);
    if (values.empty()) values.emplace_back("the input");
    return {fmt::format("{} breaks \"{}\" ({})", fmt::join(values, " with "), constraint,
                        place_of(model_.file, line)),
            constraint, last};
  }

  const Model& model_;
  const Input& input_;
  Evaluator evaluator_{model_, input_};
  std::vector<bool> is_within_range_ = std::vector<bool>(model_.variables.size());
};

}  // namespace

std::optional<Violation> first_violation(const Model& model, const Input& input, bool is_finished) {
  std::optional<Violation> found;
  Validator validator(model, input);
  const auto check_each = [&](const auto& constraints) {
    for (std::size_t i = 0; i < constraints.size() && !found; ++i) found = validator.check(constraints[i]);
  };
  check_each(model.rules);
  if (!is_finished) return found;
  check_each(model.distincts);
  check_each(model.pairs);
  check_each(model.structures);
  return found;
}

bool is_legal(const Model& model, const Input& input) {
  Evaluator evaluator(model, input);
  for (std::size_t id = 1; id < model.repeats.size(); ++id) {
    const Repeat& repeat = model.repeats[id];
    const std::vector<std::size_t>& starts = input.starts[id];
    const bool may_be_absent = model.repeats[repeat.parent()].forms.size() > 1;
    for (std::size_t row = 0; row + 1 < starts.size(); ++row) {
      evaluator.go_to(repeat.parent(), row);
      const Range last = evaluator(repeat.last);
      const std::size_t count = starts[row + 1] - starts[row];
      if (last.least - repeat.first + 1 != count && !(may_be_absent && count == 0 && !last.is_known()))
        return false;
    }
  }
  return !first_violation(model, input);
}

bool reaches(const Model& model, const Input& input, const Rule& rule) {
  if (rule.fixes) {
    const std::vector<Int>& column = input.columns[*rule.fixes];
    return std::ranges::find(column, rule.holds.args[1].value) != column.end();
  }
  Evaluator evaluator(model, input);
  for (std::size_t row = 0; row < input.rows(rule.repeat); ++row) {
    evaluator.go_to(rule.repeat, row);
    if (evaluator.is_reached(rule)) return true;
  }
  return false;
}

std::vector<std::uint32_t> situations_of(const Model& model, const Input& input) {
  std::vector<std::uint32_t> reached;
  for (std::uint32_t i = 0; i < model.checklist.size(); ++i) {
    if (reaches(model, input, model.checklist[i].rule)) reached.push_back(i);
  }
  return reached;
}

std::string cell_name(const Model& model, const Input& input, Cell cell) {
  Evaluator evaluator(model, input);
  evaluator.go_to(model.variables[cell.variable].repeat, cell.row);
  Expr mention{Op::variable, {}, cell.variable};
  std::string blocks;
  for (const std::size_t id : model.repeat_of(cell.variable).path) {
    const std::int64_t index = evaluator.at[mention.args.size()];
    mention.args.push_back(number(index));
    if (!model.repeats[id].name.empty())
      blocks.insert(0, fmt::format(" of {} {}", model.repeats[id].name, index));
  }
  return text_of(model, mention, 0) + blocks;
}

Weight weight_of(const Model& model, const Input& input) {
  Weight weight;
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    weight.values += input.columns[id].size();
    std::uint64_t largest = 0;
    for (const Int value : input.columns[id]) {
      if (value != absent && value < first_symbol)
        largest = std::max(largest, static_cast<std::uint64_t>(std::min(magnitude(value), Int{UINT64_MAX})));
    }
    if (variable.counts_cases) continue;
    if (variable.is_length) weight.longest = std::max(weight.longest, largest);
    weight.bits = std::max(weight.bits, static_cast<std::uint64_t>(std::bit_width(largest)));
  }
  return weight;
}

}  // namespace mahjong::spec
