// Constraints that say what one variable's list is as a whole.
#include <algorithm>
#include <string>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "read/notation/constraints.hpp"
#include "read/notation/resolver.hpp"

namespace mahjong::spec {
namespace {

// In a list from p_1, the lower bound is the root's entry. A bound of 1 means that the root is its own
// parent.
void add_parents(Model& model, std::size_t id, std::size_t line) {
  const Repeat& rows = model.repeat_of(id);
  const Expr least = stated_bound(model, id, Side::below).value_or(number(1));
  const bool lists_root =
      rows.first == 1 && is_plain(rows.last) && least.op == Op::number && magnitude(least.value) <= 1;
  if (!lists_root && (rows.first != 2 || least != number(1)))
    throw Misread("its root is not clear; write the list as p_2 ... p_n, with 1 <= p_i <= n");
  const Expr parent = mention_of(model, id);
  const Expr& vertex = parent.args.back();
  const auto add = [&](Op op, const Expr& left, const Expr& right) {
    add_rule(model, line,
             {binary(op, left, right), {}, left.op == Op::sum ? rows.parent() : rows.path.back()});
  };
  add(Op::at_most, least, parent);
  if (!lists_root && std::ranges::count(model.rules, binary(Op::less, parent, vertex), &Rule::holds) > 0)
    return;
  add(Op::at_most, parent, rows.last);
  if (least.value < rows.first) add(Op::unequal, parent, vertex);
  if (least.value < 0) add(Op::unequal, parent, number(0));
  const Expr is_root = binary(Op::equal, parent, least.value < 1 ? least : vertex);
  if (lists_root) add(Op::equal, {Op::sum, {is_root, number(rows.depth() - 1)}, rows.path.back()}, number(1));
  add_structure(model, {Structure::Kind::parents, {id}, {}, line});
}

void add_palindrome(Model& model, std::size_t id, std::size_t line) {
  const Repeat& rows = model.repeat_of(id);
  Expr mirrored = mention_of(model, id);
  const Expr ends = rows.first == 0 ? rows.last : folded(binary(Op::add, rows.last, number(rows.first)));
  mirrored.args.back() = binary(Op::subtract, ends, mirrored.args.back());
  add_rule(model, line, {binary(Op::equal, mention_of(model, id), mirrored), {}, rows.path.back()});
}

}  // namespace

void add_structure(Model& model, const Structure& structure) {
  for (const std::size_t id : structure.variables) {
    if (model.repeat_of(id).type || model.variables[id].places > 0)
      throw Misread("it is not about a list of whole values");
  }
  const auto is_same = [&](const Structure& other) {
    return other.kind == structure.kind && other.variables == structure.variables &&
           other.times == structure.times;
  };
  if (std::ranges::none_of(model.structures, is_same)) model.structures.push_back(structure);
}

bool add_if_about_list(Model& model, const Clause& clause) {
  const std::string& name = clause.body.name;
  const bool is_of_each_row = name == "brackets" || name == "palindrome";
  if (!is_of_each_row && name != "parents" && name != "occurs") return false;
  Resolver names(model);
  const Expr call = names.with_indices(names.with_variables(names.with_all_subscripts(clause.body)));
  if (!is_plain(call.args[0]) || !clause.when.empty() || !clause.ranges.empty())
    throw Misread("it must be about the whole of one list");
  const std::size_t id = call.args[0].id();
  const Repeat& rows = model.repeat_of(id);
  const bool is_one_list = rows.parent() == 0 || !model.repeats[rows.parent()].name.empty();
  if (rows.depth() == 0 || !rows.name.empty() || !(is_one_list || is_of_each_row))
    throw Misread("it does not fit the format of " + model.variables[id].name);
  if (name == "parents") add_parents(model, id, clause.line);
  if (name == "palindrome") add_palindrome(model, id, clause.line);
  if (name == "brackets") add_structure(model, {Structure::Kind::brackets, {id}, {}, clause.line});
  if (name != "occurs") return true;
  const Expr& times = call.args.back();
  if (times.op != Op::number && !(is_plain(times) && times.id() < id && times.args.size() < rows.depth()))
    throw Misread("the number of times must be a constant, or a variable that comes before the list");
  add_structure(model, {Structure::Kind::occurrences, {id}, times, clause.line});
  return true;
}

}  // namespace mahjong::spec
