// Constraints that say what a list is as a whole: the kind of graph that its edges make, or its structure.
#include <algorithm>
#include <optional>
#include <utility>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "read/notation/notation.hpp"
#include "read/notation/resolver.hpp"

namespace mahjong::spec {
namespace {

// Returns the pair of variables as a graph, if both are vertices.
std::optional<Pairs> as_graph(const Model& model, std::size_t from, std::size_t to) {
  const std::optional<Expr> least = stated_bound(model, from, Side::below);
  const std::optional<Expr> most = stated_bound(model, from, Side::above);
  if (!most || !most->has(Op::variable) || most != stated_bound(model, to, Side::above) ||
      (least != number(0) && least != number(1)))
    return std::nullopt;
  const bool is_shifted = least == number(0) && most->op == Op::subtract && most->args[1] == number(1);
  const Expr vertices = is_shifted ? most->args[0] : least == number(0) ? *most + number(1) : *most;
  return Pairs{from, to, vertices, least->value};
}

// "The graph" is the first list of pairs of vertices; for a tree, the first that has one row fewer than
// vertices.
std::optional<Pairs> the_graph(const Model& model, bool is_tree) {
  for (std::size_t from = 0; from + 1 < model.variables.size(); ++from) {
    const Repeat& rows = model.repeat_of(from);
    if (rows.depth() == 0 || rows.kind == Repeat::Kind::block ||
        model.variables[from].repeat != model.variables[from + 1].repeat)
      continue;
    std::optional<Pairs> graph = as_graph(model, from, from + 1);
    if (graph && (!is_tree || spec::is_tree(model, *graph))) return graph;
  }
  return std::nullopt;
}

Pairs named_graph(Model& model, const Clause& clause) {
  const Expr& call = clause.body;
  Resolver names(model);
  const Expr ends = names.resolved(names.with_all_subscripts(call.args[0]));
  if (ends.op != Op::tuple || ends.args.size() != 2 || !std::ranges::all_of(ends.args, is_plain) ||
      ends.args[0].args.empty() || ends.args[0].id() >= ends.args[1].id() ||
      model.variables[ends.args[0].id()].repeat != model.variables[ends.args[1].id()].repeat)
    throw Misread("a graph's edges are two variables of one row, as in (u_i, v_i)");
  const Pairs unbounded_graph{ends.args[0].id(), ends.args[1].id()};
  Pairs graph = as_graph(model, unbounded_graph.from, unbounded_graph.to).value_or(unbounded_graph);
  const std::size_t rows = model.variables[graph.from].repeat;
  const bool is_bounded = graph.vertices.has_value();
  if (call.args.size() > 1) {
    Resolver outer(model);
    graph.vertices = outer.resolved(call.args[1]);
    require_well_formed(model, *graph.vertices, false);
    const std::size_t scope = outer.range_of({*graph.vertices});
    if (scope == rows || (scope != 0 && std::ranges::count(model.repeats[rows].path, scope) == 0))
      throw Misread("the number of vertices must stand outside the edges");
  }
  if (!graph.vertices && call.name == "tree") graph.vertices = count_of(model.repeats[rows]) + number(1);
  for (const Expr& end : is_bounded || !graph.vertices ? std::vector<Expr>{} : ends.args) {
    if (stated_bound(model, end.id(), Side::below) == number(0)) graph.first_vertex = 0;
    add_rule(model, clause.line, {at_most(number(graph.first_vertex), end), rows});
    add_rule(model, clause.line,
             {binary(graph.first_vertex == 0 ? Op::less : Op::at_most, end, *graph.vertices), rows});
  }
  return graph;
}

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
    add_rule(model, line, {binary(op, left, right), left.op == Op::sum ? rows.parent() : rows.id()});
  };
  add(Op::at_most, least, parent);
  if (!lists_root && std::ranges::count(model.rules, binary(Op::less, parent, vertex), &Rule::holds) > 0)
    return;
  add(Op::at_most, parent, rows.last);
  if (least.value < rows.first) add(Op::unequal, parent, vertex);
  if (least.value < 0) add(Op::unequal, parent, number(0));
  const Expr is_root = binary(Op::equal, parent, least.value < 1 ? least : vertex);
  if (lists_root) add(Op::equal, {Op::sum, {is_root, number(rows.depth() - 1)}, rows.id()}, number(1));
  add_structure(model, {Structure::Kind::parents, {id}, {}, line});
}

void add_palindrome(Model& model, std::size_t id, std::size_t line) {
  const Repeat& rows = model.repeat_of(id);
  Expr mirrored = mention_of(model, id);
  const Expr ends = rows.first == 0 ? rows.last : folded(rows.last + number(rows.first));
  mirrored.args.back() = ends - mirrored.args.back();
  add_rule(model, line, {binary(Op::equal, mention_of(model, id), mirrored), rows.id()});
}

// Returns false, and adds nothing, unless the clause is about the list of one variable.
bool add_if_about_list(Model& model, const Clause& clause) {
  const std::string& name = clause.body.name;
  const bool is_of_each_row = name == "brackets" || name == "palindrome";
  if (!is_of_each_row && name != "parents" && name != "occurs") return false;
  Resolver names(model);
  const Expr call = names.resolved(names.with_all_subscripts(clause.body));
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

}  // namespace

void add_graph(Model& model, const Clause& clause, bool is_directed) {
  const std::string& property = clause.body.name;
  if (property == "directed" || add_if_about_list(model, clause)) return;
  const bool is_named = clause.body.args[0] != name_node("graph");
  const std::optional<Pairs> found =
      is_named ? named_graph(model, clause) : the_graph(model, property == "tree");
  // Parents that come before their children make a tree as they are.
  if (!found && property == "tree" && std::ranges::any_of(model.rules, is_bound_by_index)) return;
  if (!found || !clause.when.empty())
    throw Misread(
        "it is not clear which variables are the edges; write, say, \"(u_i, v_i) is a tree on N vertices\"");
  Pairs graph = *found;
  const std::size_t rows = model.variables[graph.from].repeat;
  const std::vector ends{mention_of(model, graph.from), mention_of(model, graph.to)};
  if (property == "single")
    return add_distinct(model, clause.line, {{{ends, rows}}, !is_directed, model.repeats[rows].depth() - 1});
  if (!graph.vertices && property != "loopless")
    throw Misread("the number of vertices is not clear; add \"on N vertices\"");
  const bool is_acyclic = property == "dag" || property == "forest" || property == "acyclic";
  const bool is_dag = property == "dag" || (property == "acyclic" && is_directed);
  using enum Structure::Kind;
  if (is_acyclic) add_structure(model, {is_dag ? dag : forest, {graph.from, graph.to}, {}, clause.line});
  if (property == "loopless" || is_acyclic) {
    const auto is_strict = [&](const Rule& rule) {
      return rule.when.empty() && rule.holds == Expr{Op::less, ends};
    };
    if (std::ranges::none_of(model.rules, is_strict))
      add_rule(model, clause.line, {{Op::unequal, ends}, rows});
    return;
  }
  const Expr edges = count_of(model.repeats[rows]);
  if (property == "tree" && constant_difference(*graph.vertices, edges) != 1)
    add_rule(model, clause.line,
             {binary(Op::equal, edges, *graph.vertices - number(1)), model.repeats[rows].parent()});
  graph.line = clause.line;
  if (std::ranges::count(model.pairs, graph.from, &Pairs::from) == 0) model.pairs.push_back(std::move(graph));
}

bool is_about_graph(const Clause& clause) {
  const Expr& call = clause.body;
  return call.op == Op::call && call.name != "string" && call.name != "places" && call.name != "distinct";
}

}  // namespace mahjong::spec
