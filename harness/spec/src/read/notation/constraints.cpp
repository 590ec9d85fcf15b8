// Adds parsed constraints to a model that has its format.
#include <algorithm>
#include <utility>

#include "evaluate.hpp"
#include "read/notation/notation.hpp"
#include "read/notation/resolver.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t most_rules = 600;

bool is_whole_string(const Model& model, const Expr& expr) {
  return expr.op == Op::variable && expr.args.size() < model.repeat_of(expr.id()).depth();
}

Expr with_tuples_compared(Expr expr) {
  for (Expr& arg : expr.args) arg = with_tuples_compared(std::move(arg));
  if (expr.op != Op::equal && expr.op != Op::unequal) return expr;
  const Expr& left = expr.args[0];
  const Expr& right = expr.args[1];
  if (left.op != Op::tuple || right.op != Op::tuple || left.args.size() != right.args.size()) return expr;
  Expr parts{expr.op == Op::equal ? Op::all : Op::any};
  for (std::size_t i = 0; i < left.args.size(); ++i)
    parts.args.push_back(binary(expr.op, left.args[i], right.args[i]));
  return parts;
}

std::vector<std::string> letters_in(const Expr& expr) {
  std::vector<std::string> letters;
  expr.each([&](const Expr& part) {
    if (part.op == Op::name) letters.push_back(part.name);
  });
  return letters;
}

Expr without_letters(Expr expr) {
  if (expr.op == Op::name) return name_node("");
  for (Expr& arg : expr.args) arg = without_letters(std::move(arg));
  return expr;
}

// Returns whether a condition only bounds indices, or tells them apart.
bool is_about_letters(const Expr& condition) {
  if (condition.op == Op::any) return std::ranges::all_of(condition.args, is_about_letters);
  const auto is_letter = [](const Expr& side) {
    return is_bare_name(side.op == Op::tuple ? side.args[0] : side);
  };
  return (condition.is_order() || condition.op == Op::unequal) &&
         std::ranges::any_of(condition.args, is_letter);
}

// Returns whether a condition on an index is true of every row on which `holds` applies.
bool is_always_true(const Model& model, const Expr& condition, const Expr& holds, std::size_t repeat) {
  if (!condition.is_order()) return false;
  const std::vector<std::size_t>& path = model.repeats[repeat].path;
  std::vector<Expr> sides = condition.args;
  for (const std::size_t side : {0U, 1U}) {
    const Expr index = sides[side];
    if (index.op != Op::index || index.id() >= path.size()) continue;
    Int shift = 0;
    holds.each([&](const Expr& part) {
      const bool is_shifted = part.op == Op::variable && index.id() < part.args.size();
      const Int offset = is_shifted ? constant_difference(part.args[index.id()], index).value_or(0) : 0;
      shift = side == 0 ? std::max(shift, offset) : std::min(shift, offset);
    });
    const Repeat& level = model.repeats[path[index.id()]];
    sides[side] = (side == 0 ? level.last : number(level.first)) - number(shift);
    return constant_difference(sides[1], sides[0]) >= (condition.op == Op::less ? 1 : 0);
  }
  return false;
}

class Constraints {
 public:
  Constraints(Model& model, std::size_t line) : model_(model), line_(line) {}

  void add(Clause clause, bool is_member = false) {
    const Resolver names(model_);
    clause.body = names.with_all_subscripts(folded(std::move(clause.body)));
    for (auto* const conditions : {&clause.when, &clause.ranges}) {
      for (Expr& condition : *conditions) condition = folded(std::move(condition));
      if (std::ranges::count(*conditions, number(0)) > 0 && is_member) return;
      std::erase(*conditions, number(1));
    }
    if (clause.body.op == Op::call && clause.body.name == "distinct") return add_distinct(clause);
    if (clause.body.has(Op::extreme)) return add_extreme(clause);
    const auto family = names.family_in(clause.body);
    if (!family && is_member && names.passes_family(clause.body)) return;
    if (!family) return clause.body.op == Op::call ? declare(clause) : add_rule(clause);
    count_expansion();
    for (const Expr& value : family->second) {
      Clause member = clause;
      member.body = substituted(clause.body, family->first, value);
      for (auto* const conditions : {&member.when, &member.ranges}) {
        for (Expr& condition : *conditions) condition = substituted(condition, family->first, value);
      }
      add(std::move(member), true);
    }
  }

 private:
  void count_expansion() {
    if (++expansions_ > most_rules) throw Misread("it stands for too many constraints");
  }

  // Takes max(A_i) <= K as A_i <= K, and K <= max(A_i) as count(K <= A_i) >= 1. It takes min likewise.
  void add_extreme(Clause clause) {
    std::vector<Expr>& sides = clause.body.args;
    const std::size_t side = sides[0].op == Op::extreme ? 0 : 1;
    const bool is_equal = clause.body.op == Op::equal;
    const auto is_of_rows = [&](const Expr& part) {
      return part.op == Op::extreme || (part.op == Op::variable && model_.repeat_of(part.id()).depth() > 0 &&
                                        model_.repeat_of(part.id()).name != "case");
    };
    if (!(is_equal || clause.body.is_order()) || sides[side].op != Op::extreme ||
        !Resolver(model_).with_variables(sides[side].args[0]).has(is_of_rows) ||
        Resolver(model_).with_variables(sides[1 - side]).has(is_of_rows))
      throw Misread("max or min over a list can only be compared with a single value");
    const bool is_of_all = (sides[side].name == "max") == (side == 0);
    sides[side] = Expr(sides[side].args[0]);
    Clause some = clause;
    some.body = at_most(number(1), {Op::sum, {clause.body}});
    if (is_equal) clause.body = at_most(sides[is_of_all ? 0 : 1], sides[is_of_all ? 1 : 0]);
    if (is_equal || is_of_all) add(std::move(clause));
    if (is_equal || !is_of_all) add(std::move(some));
  }

  // Returns the conditions that can be false. A range of a letter that the formula lacks says nothing.
  std::vector<Expr> conditions_of(const Clause& clause, Resolver& names, const Expr& holds,
                                  std::size_t& repeat) const {
    std::vector<Expr> conditions;
    conditions.reserve(clause.when.size());
    for (const Expr& condition : clause.when)
      conditions.push_back(names.with_variables(with_tuples_compared(condition)));
    for (const Expr& range : clause.ranges) {
      const Expr condition = names.with_variables(with_tuples_compared(range));
      const auto is_idle = [&](const Expr& side) { return is_bare_name(side) && !names.is_bound(side.name); };
      const bool is_of_queries = std::ranges::any_of(range.args, is_bare_name) && !condition.has(Op::name) &&
                                 range.is_order() && model_.repeats[names.range_of({holds})].name == "query";
      if (std::ranges::any_of(condition.args, is_idle) || is_of_queries) continue;
      const auto is_value = [](const Expr& side) { return side.op == Op::variable || side.op == Op::number; };
      if (!condition.has(Op::name) || std::ranges::all_of(condition.args, is_value))
        throw Misread("the condition in its brackets is not about an index");
      conditions.push_back(condition);
    }
    for (Expr& condition : conditions) condition = folded(names.with_indices(std::move(condition)));
    std::vector<Expr> all = conditions;
    all.push_back(holds);
    repeat = names.range_of(all);
    std::erase_if(conditions,
                  [&](const Expr& condition) { return is_always_true(model_, condition, holds, repeat); });
    return conditions;
  }

  void add_rule(Clause clause) {
    // A_{H,j} is taken as A_{i,j} where i = H, since a rule ranges over whole rows.
    Expr& subject = clause.body.args.empty() ? clause.body : clause.body.args[0];
    Resolver names(model_);
    const auto is_letter = [&](const Expr& part) {
      return is_bare_name(part) && !names.is_variable(part.name);
    };
    const auto has_rows = [&](const Variable& variable) {
      return variable.name == subject.name && !variable.subscripts.empty() && variable.subscripts[0].empty();
    };
    if (subject.op == Op::name && subject.args.size() == 2 && !subject.args[0].has(is_letter) &&
        is_letter(subject.args[1]) && std::ranges::any_of(model_.variables, has_rows))
      clause.when.push_back(
          binary(Op::equal, name_node("@"), std::exchange(subject.args[0], name_node("@"))));
    const Expr body = names.with_variables(clause.body);
    if (add_if_pairwise(clause, body, names)) return;
    Rule rule{folded(names.with_indices(with_tuples_compared(body)))};
    const Expr& holds = rule.holds;
    const bool is_trivial = holds == number(1) || (holds.op == Op::equal && holds.args[0] == holds.args[1]);
    if (is_trivial && clause.body.has(Op::name)) return;  // such as the length that a string was given
    if (holds.op == Op::number) throw Misread("it constrains no variable");
    rule.when = conditions_of(clause, names, holds, rule.repeat);
    if (holds.op != Op::all) return spec::add_rule(model_, line_, std::move(rule));
    for (const Expr& part : holds.args) spec::add_rule(model_, line_, {part, rule.repeat, line_, rule.when});
  }

  // Takes A_i != A_j and its kin as a Distinct.
  bool add_if_pairwise(const Clause& clause, const Expr& body, const Resolver& names) {
    Expr left{Op::tuple};
    Expr right{Op::tuple};
    bool is_unordered = false;
    for (const Expr& part : body.op == Op::any ? body.args : std::vector{body}) {
      if (part.op != Op::unequal) return false;
      is_unordered |= part.args[0].op == Op::set;
      for (const auto& [side, all] : {std::pair{part.args[0], &left}, {part.args[1], &right}}) {
        const bool is_group = side.op == Op::tuple || side.op == Op::set;
        std::ranges::copy(is_group ? side.args : std::vector{side}, std::back_inserter(all->args));
      }
    }
    if (left.args.size() == 2 && without_letters(left) != without_letters(right)) {
      std::ranges::reverse(right.args);
      is_unordered = true;
    }
    const std::vector<std::string> own = letters_in(left);
    const std::vector<std::string> other = letters_in(right);
    const auto is_new = [&](const std::string& letter) { return std::ranges::count(own, letter) == 0; };
    if (without_letters(left) != without_letters(right) || std::ranges::none_of(other, is_new)) return false;

    Resolver kept(model_);
    Distinct distinct{{}, is_unordered, max_depth};
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (!names.is_bound(own[i])) throw Misread("the format has no " + own[i]);
      const std::size_t depth = model_.repeats[names.repeat_of(own[i])].depth() - 1;
      kept.bind(own[i], names.repeat_of(own[i]));
      if (own[i] != other[i]) distinct.fixed = std::min(distinct.fixed, depth);
      if (own[i] == other[i] && depth >= distinct.fixed)
        throw Misread("only the values along a row can be distinct");
    }
    if (!std::ranges::all_of(clause.when, is_about_letters) ||
        !std::ranges::all_of(clause.ranges, is_about_letters))
      throw Misread("values cannot be distinct under a condition");
    const Expr key = kept.with_indices(left);
    distinct.keys = {{key.args, kept.range_of({key})}};
    spec::add_distinct(model_, line_, std::move(distinct));
    return true;
  }

  void add_keys(const Expr& subject, const Clause& clause, Distinct& distinct) {
    Resolver names(model_);
    if (const auto family = names.family_in(subject)) {
      count_expansion();
      for (const Expr& value : family->second)
        add_keys(folded(substituted(subject, family->first, value)), clause, distinct);
      return;
    }
    const Expr lettered = names.with_variables(subject);
    const Expr key = names.with_indices(lettered);
    std::size_t repeat = 0;
    if (!conditions_of(clause, names, key, repeat).empty())
      throw Misread("values cannot be distinct under a condition");
    // In A_{i,1}, ..., A_{i,K} only the last subscript varies.
    const std::vector<std::string> letters = letters_in(lettered);
    const bool has_run =
        std::ranges::any_of(letters, [](const std::string& letter) { return letter[0] == '#'; });
    const std::string each = clause.body.args.size() > 1 ? clause.body.args[1].name : "";
    for (const std::string& letter : letters) {
      const std::size_t depth = model_.repeats[names.repeat_of(letter)].depth() - (letter == each ? 0 : 1);
      if (each.empty() ? !has_run || letter[0] == '#' : letter == each)
        distinct.fixed = std::min(distinct.fixed, depth);
    }
    if (key.has(Op::variable)) distinct.fixed = std::min(distinct.fixed, model_.repeats[repeat].depth());
    distinct.is_unordered |= key.op == Op::set;
    distinct.keys.push_back({key.op == Op::tuple || key.op == Op::set ? key.args : std::vector{key}, repeat});
  }

  void add_distinct(const Clause& clause) {
    Distinct distinct{{}, false, max_depth};
    const Expr& subject = clause.body.args[0];
    for (const Expr& member : subject.op == Op::list ? subject.args : std::vector{subject})
      add_keys(member, clause, distinct);
    // One value in each query can only differ from those of the others.
    if (distinct.keys.size() == 1 && distinct.fixed >= model_.repeats[distinct.keys[0].repeat].depth()) {
      if (distinct.fixed != model_.repeats[distinct.keys[0].repeat].depth() || distinct.fixed == 0 ||
          clause.body.args.size() > 1)
        throw Misread("one value cannot be distinct");
      --distinct.fixed;
    }
    spec::add_distinct(model_, line_, std::move(distinct));
  }

  void declare(const Clause& clause) {
    const Expr& call = clause.body;
    const Expr subject = Resolver(model_).resolved(call.args[0]);
    if (subject.op != Op::variable) throw Misread("it is not about a variable");
    Variable& variable = model_.variables[subject.id()];
    if (call.name == "string" && variable.is_character) return;
    const bool has_places = call.name == "places" && call.args.size() == 2 && call.args[1].op == Op::number;
    if (!has_places || call.args[1].value < 0 || call.args[1].value > 18 || variable.is_character ||
        !clause.when.empty())
      throw Misread("it does not fit the format of " + variable.name);
    variable.places = static_cast<unsigned>(call.args[1].value);
  }

  Model& model_;
  std::size_t line_;
  std::size_t expansions_ = 0;
};

}  // namespace

void require_well_formed(const Model& model, const Expr& expr, bool is_condition) {
  const bool is_equality = expr.op == Op::equal || expr.op == Op::unequal;
  if (is_equality && is_whole_string(model, expr.args[0]) && is_whole_string(model, expr.args[1])) return;
  if (expr.op > Op::any || expr.is_condition() != is_condition)
    throw Misread("it is not a comparison that the notation has");
  if (is_whole_string(model, expr)) throw Misread("a whole string can only be compared with another");
  for (const Expr& arg : expr.args)
    require_well_formed(model, arg, expr.op >= Op::all || (expr.op == Op::sum && arg.is_condition()));
}

void add_rule(Model& model, std::size_t line, Rule rule) {
  require_well_formed(model, rule.holds, true);
  for (const Expr& condition : rule.when) require_well_formed(model, condition, true);
  if (!rule.holds.has(Op::variable)) throw Misread("it constrains no variable");
  rule.line = line;
  const auto is_same = [&](const Rule& other) { return other.is_same(rule); };
  if (model.rules.size() == most_rules) throw Misread("there are too many constraints");
  if (std::ranges::none_of(model.rules, is_same)) model.rules.push_back(std::move(rule));
}

void add_distinct(Model& model, std::size_t line, Distinct distinct) {
  distinct.line = line;
  for (const Distinct::Key& key : distinct.keys) {
    const std::vector<std::size_t>& path = model.repeats[key.repeat].path;
    const std::vector<std::size_t>& first = model.repeats[distinct.keys[0].repeat].path;
    if (path.size() < distinct.fixed || first.size() < distinct.fixed ||
        key.parts.size() != distinct.keys[0].parts.size() ||
        !std::equal(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(distinct.fixed), first.begin()))
      throw Misread("it is not clear what is distinct from what");
    for (const Expr& part : key.parts) {
      if (!is_whole_string(model, part)) require_well_formed(model, part, false);
    }
  }
  const auto same = std::ranges::find_if(model.distincts, [&](const Distinct& other) {
    return other.keys == distinct.keys && other.fixed == distinct.fixed;
  });
  if (same == model.distincts.end()) return model.distincts.push_back(std::move(distinct));
  same->is_unordered |= distinct.is_unordered;
}

void add_constraint(Model& model, const Clause& clause) { Constraints(model, clause.line).add(clause); }

}  // namespace mahjong::spec
