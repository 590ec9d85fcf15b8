// Adds rules that follow from the stated ones, so that an early value leaves room for the later ones.
#include <algorithm>
#include <array>
#include <utility>

#include "analyse.hpp"
#include "evaluate.hpp"

namespace mahjong::spec {
namespace {

void imply(Model& model, Rule rule) {
  constexpr std::size_t most_rules = 1000;
  const auto is_same = [&](const Rule& other) { return other.is_same(rule); };
  rule.is_implied = true;
  if (rule.holds.has(Op::variable) && model.rules.size() < most_rules &&
      std::ranges::none_of(model.rules, is_same))
    model.rules.push_back(std::move(rule));
}

// From a <= x and x <= b follows a <= b, where x is the last of them to be chosen.
void eliminate(Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  const Expr own = mention_of(model, id);
  const auto is_later = [&](const Expr& part) { return part.op == Op::variable && part.id() >= id; };
  std::array<std::vector<Rule>, 2> sides;
  for (const Rule& rule : model.rules) {
    for (std::size_t side = 0; side < 2 && (rule.holds.is_order() || rule.holds.op == Op::equal); ++side) {
      if (rule.holds.args[1 - side] != own || rule.holds.args[side].has(is_later)) continue;
      sides[side].push_back(rule);
      if (rule.holds.op == Op::equal) std::ranges::reverse(sides[1 - side].emplace_back(rule).holds.args);
    }
  }
  for (const Rule& low : sides[0]) {
    for (const Rule& high : sides[1]) {
      const std::vector<Expr>& when = low.when.empty() ? high.when : low.when;
      if ((!high.when.empty() && high.when != when) || (variable.is_optional && when.empty()) ||
          low.holds.args[0] == high.holds.args[1])
        continue;
      const int gaps = (low.holds.op == Op::less ? 1 : 0) + (high.holds.op == Op::less ? 1 : 0);
      const Expr& least = low.holds.args[0];
      const bool needs_room = gaps == 2 && variable.places == 0 && !least.has(Op::divide);
      const Expr holds = binary(gaps > 0 ? Op::less : Op::at_most, needs_room ? least + number(1) : least,
                                high.holds.args[1]);
      imply(model, {holds, variable.repeat, high.line, when});
    }
  }
}

// Returns an expression for at least the number of values that the variable can have in one list.
Expr span_of(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  if (!variable.members.empty()) return number(variable.members.size());
  if (variable.places > 0) return number(unbounded);
  const Expr least = stated_bound(model, id, Side::below).value_or(number(variable.range.least));
  const Expr most = stated_bound(model, id, Side::above).value_or(number(variable.range.most));
  return most - least + number(1);
}

void imply_rows_within(Model& model, std::size_t repeat, Expr room, std::size_t line) {
  const Repeat& rows = model.repeats[repeat];
  imply(model, {at_most(count_of(rows), binary(Op::max, std::move(room), number(0))), rows.parent(), line});
}

void imply_room_for(Model& model, const Distinct& distinct) {
  const auto is_column = [&](const Expr& part) {
    return is_plain(part) && !model.variables[part.id()].is_optional &&
           part.args.size() == model.repeat_of(part.id()).depth();
  };
  for (auto key = distinct.keys.begin(); key != distinct.keys.end(); ++key) {
    if (!std::ranges::all_of(key->parts, is_column)) continue;
    if (model.repeats[key->repeat].depth() == distinct.fixed) {
      for (auto other = distinct.keys.begin();
           other != key && key->parts.size() == 1 && other->repeat == key->repeat; ++other)
        imply(model, {binary(Op::unequal, other->parts[0], key->parts[0]), key->repeat, distinct.line});
      continue;
    }
    Expr room = number(1);
    for (const Expr& part : key->parts) room = std::move(room) * span_of(model, part.id());
    imply_rows_within(model, key->repeat, std::move(room), distinct.line);
  }
}

void imply_room_for(Model& model, const Pairs& pairs) {
  const std::size_t repeat = model.variables[pairs.from].repeat;
  const Repeat& rows = model.repeats[repeat];
  if (pairs.vertices)
    imply(model, {at_most(*pairs.vertices, count_of(rows) + number(1)), rows.parent(), pairs.line});
  const Expr n = span_of(model, pairs.from);
  if (pairs.is_forest) imply_rows_within(model, repeat, n - number(1), pairs.line);
  if (!pairs.is_distinct || n != span_of(model, pairs.to)) return;
  const Expr others = n + number(!pairs.has_loops ? -1 : pairs.is_unordered ? 1 : 0);
  const Expr room = binary(Op::divide, n * others, number(pairs.is_unordered ? 2 : 1));
  imply_rows_within(model, repeat, room, pairs.line);
}

void imply_room_for(Model& model, const Structure& structure) {
  if (structure.kind != Structure::Kind::occurrences) return;
  const Repeat& rows = model.repeat_of(structure.variables[0]);
  const Expr rest = binary(Op::modulo, count_of(rows), structure.times);
  imply(model, {binary(Op::equal, rest, number(0)), rows.parent(), structure.line});
  imply_rows_within(model, rows.id(), structure.times * span_of(model, structure.variables[0]),
                    structure.line);
}

// Terms that are each at least 1 cannot outnumber a limit on their sum.
void imply_room_for(Model& model, const Rule& rule) {
  const Expr& total = rule.holds.args[0];
  if (!rule.when.empty() || !(rule.holds.is_order() || rule.holds.op == Op::equal) || total.op != Op::sum ||
      model.repeats[total.id()].depth() != total.args[1].id() + 1 || !is_plain(total.args[0]))
    return;
  const Variable& term = model.variables[total.args[0].id()];
  if (term.range.least >= 1 && term.places == 0 && !term.is_optional)
    imply_rows_within(model, total.id(), binary(Op::divide, rule.holds.args[1], number(term.range.least)),
                      rule.line);
}

}  // namespace

void add_implied_rules(Model& model) {
  for (std::size_t id = 1; id < model.repeats.size(); ++id) {
    const Repeat& rows = model.repeats[id];
    if (model.repeats[rows.parent()].forms.size() == 1 &&
        Evaluator(model, Input(model))(count_of(rows)).least < 0)
      imply(model, {at_most(number(0), count_of(rows)), rows.parent()});
  }
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    if (variable.order == 2 || variable.order == -2)
      imply_rows_within(model, variable.repeat, span_of(model, id), variable.line);
  }
  for (const Rule& rule : std::vector(model.rules)) imply_room_for(model, rule);
  for (const Distinct& distinct : model.distincts) imply_room_for(model, distinct);
  for (const Pairs& pairs : model.pairs) imply_room_for(model, pairs);
  for (const Structure& structure : model.structures) imply_room_for(model, structure);
  for (std::size_t id = model.variables.size(); id-- > 0;) eliminate(model, id);
}

}  // namespace mahjong::spec
