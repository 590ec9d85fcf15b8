// Lists what a thorough run must reach: each bound, each relation at its tightest, and each alternative.
#include <algorithm>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "print.hpp"

namespace mahjong::spec {
namespace {

using Checklist = std::vector<Situation>;

void add_situation(const std::string& text, const Rule& rule, Checklist& list) {
  if (std::ranges::count(list, text, &Situation::text) == 0) list.push_back({text, rule});
}

void add_value_of(const Model& model, std::size_t id, Int value, Checklist& list) {
  const Variable& variable = model.variables[id];
  if (variable.range.is_known()) return;
  const bool is_whole = variable.places == 0;
  const Expr exact =
      is_whole ? number(value) : binary(Op::divide, number(value), number(variable.range.scale));
  Rule rule{binary(Op::equal, mention_of(model, id), exact), variable.repeat};
  if (is_whole) rule.fixes = id;
  const std::string shown = is_whole ? value_text(model, value) : token_of(model, value, variable.places);
  add_situation(name_of(model, id) + " = " + shown, rule, list);
}

void add_tight(const Model& model, const Rule& rule, Checklist& list) {
  const std::vector<Expr>& sides = rule.holds.args;
  const auto has_places = [&](const Expr& part) {
    return part.op == Op::variable && model.variables[part.id()].places > 0;
  };
  if (rule.fixes) {
    const Range& range = model.variables[*rule.fixes].range;
    return add_value_of(model, *rule.fixes, sides[0].op == Op::number ? range.least : range.most, list);
  }
  if (rule.holds.has(has_places)) return;
  // The side that is a variable comes first.
  const bool is_turned =
      sides[0].op != Op::variable && (sides[0].op == Op::number || sides[1].op == Op::variable);
  Expr bound = sides[is_turned ? 0 : 1];
  if (rule.holds.op == Op::less) bound = next_to(bound, is_turned ? 1 : -1);
  std::vector<Expr> parts = rule.when;
  parts.push_back(binary(Op::equal, sides[is_turned ? 1 : 0], bound));
  const Rule tight{parts.size() == 1 ? parts[0] : Expr{Op::all, parts}, rule.repeat};
  if (Evaluator(model, Input(model)).truth_of(tight) == Truth::maybe)
    add_situation(text_of(model, tight), tight, list);
}

}  // namespace

std::vector<Situation> checklist_of(const Model& model) {
  constexpr std::size_t most_members_each = 8;
  Checklist list;
  for (const Rule& rule : model.rules) {
    if (rule.holds.is_order()) add_tight(model, rule, list);
  }
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    std::vector<Int> members = model.variables[id].members;
    std::erase_if(members, [&](Int member) { return !model.variables[id].range.holds(member); });
    if (members.size() > most_members_each && model.repeat_of(id).type != id)
      members = {members.front(), members.back()};
    for (const Int member : members) add_value_of(model, id, member, list);
  }
  return list;
}

}  // namespace mahjong::spec
