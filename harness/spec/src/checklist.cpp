// Lists what a thorough run must reach: each bound, each relation at its tightest, and each alternative.
#include <algorithm>
#include <utility>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "print.hpp"

namespace mahjong::spec {
namespace {

class Checklist {
 public:
  explicit Checklist(const Model& model) : model_(model) {}

  void add_value(std::size_t id, Int value) {
    const Variable& variable = model_.variables[id];
    const std::string shown =
        variable.places > 0 ? token_of(model_, value, variable.places) : value_text(model_, value);
    Rule rule{binary(Op::equal, mention_of(model_, id), number(value)), {}, variable.repeat};
    if (variable.places > 0)
      rule.holds.args[1] = binary(Op::divide, number(value), number(variable.range.scale));
    if (variable.places == 0) rule.fixes = id;
    if (!variable.range.is_known()) add({name_of(model_, id) + " = " + shown, std::move(rule)});
  }

  void add_tight(const Rule& rule) {
    const std::vector<Expr>& sides = rule.holds.args;
    const auto has_places = [&](const Expr& part) {
      return part.op == Op::variable && model_.variables[part.id()].places > 0;
    };
    if (rule.fixes) {
      const Range& range = model_.variables[*rule.fixes].range;
      return add_value(*rule.fixes, sides[0].op == Op::number ? range.least : range.most);
    }
    if (rule.holds.has(has_places)) return;
    // The side that is a variable comes first.
    const bool is_turned =
        sides[0].op != Op::variable && (sides[0].op == Op::number || sides[1].op == Op::variable);
    Expr bound = sides[is_turned ? 0 : 1];
    const Int gap = rule.holds.op != Op::less ? 0 : is_turned ? 1 : -1;
    if (gap != 0)
      bound = bound.op == Op::number ? number(bound.value + gap)
                                     : binary(gap > 0 ? Op::add : Op::subtract, bound, number(1));
    Rule tight{binary(Op::equal, sides[is_turned ? 1 : 0], std::move(bound)), {}, rule.repeat};
    if (!rule.when.empty()) {
      std::vector<Expr> parts = rule.when;
      parts.push_back(std::move(tight.holds));
      tight.holds = {Op::all, std::move(parts)};
    }
    if (Evaluator(model_, nothing_).truth_of(tight) == Truth::maybe)
      add({text_of(model_, tight), std::move(tight)});
  }

  std::vector<Situation> situations;

 private:
  void add(Situation situation) {
    if (std::ranges::count(situations, situation.text, &Situation::text) == 0)
      situations.push_back(std::move(situation));
  }

  const Model& model_;
  const Input nothing_{model_};
};

}  // namespace

std::vector<Situation> checklist_of(const Model& model) {
  constexpr std::size_t most_members_each = 8;
  Checklist checklist(model);
  for (const Rule& rule : model.rules) {
    if (rule.holds.is_order()) checklist.add_tight(rule);
  }
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    std::vector<Int> members = model.variables[id].members;
    std::erase_if(members, [&](Int member) { return !model.variables[id].range.holds(member); });
    if (members.size() > most_members_each && model.repeat_of(id).type != id)
      members = {members.front(), members.back()};
    for (const Int member : members) checklist.add_value(id, member);
  }
  return std::move(checklist.situations);
}

}  // namespace mahjong::spec
