// Constraints that say what kind of graph a list of edges makes.
#include <algorithm>
#include <optional>
#include <utility>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "read/notation/constraints.hpp"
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
  return Pairs{from, to,
               is_shifted           ? most->args[0]
               : least == number(0) ? binary(Op::add, *most, number(1))
                                    : *most,
               least->value};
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
    if (graph && (!is_tree || constant_difference(graph->vertices.value_or(Expr{}), count_of(rows)) == 1))
      return graph;
  }
  return std::nullopt;
}

Pairs named_graph(Model& model, const Clause& clause) {
  const Expr& call = clause.body;
  Resolver names(model);
  const Expr ends = names.with_indices(names.with_variables(names.with_all_subscripts(call.args[0])));
  if (ends.op != Op::tuple || ends.args.size() != 2 || !std::ranges::all_of(ends.args, is_plain) ||
      ends.args[0].args.empty() || ends.args[0].id() >= ends.args[1].id() ||
      model.variables[ends.args[0].id()].repeat != model.variables[ends.args[1].id()].repeat)
    throw Misread("a graph's edges are two variables of one row, as in (u_i, v_i)");
  Pairs graph = as_graph(model, ends.args[0].id(), ends.args[1].id())
                    .value_or(Pairs{ends.args[0].id(), ends.args[1].id()});
  const std::size_t rows = model.variables[graph.from].repeat;
  const bool is_bounded = graph.vertices.has_value();
  if (call.args.size() > 1) {
    Resolver outer(model);
    graph.vertices = outer.with_indices(outer.with_variables(call.args[1]));
    require_well_formed(model, *graph.vertices, false);
    const std::size_t scope = outer.range_of({*graph.vertices});
    if (scope == rows || (scope != 0 && std::ranges::count(model.repeats[rows].path, scope) == 0))
      throw Misread("the number of vertices must stand outside the edges");
  }
  if (!graph.vertices && call.name == "tree")
    graph.vertices = binary(Op::add, count_of(model.repeats[rows]), number(1));
  for (const Expr& end : is_bounded || !graph.vertices ? std::vector<Expr>{} : ends.args) {
    if (stated_bound(model, end.id(), Side::below) == number(0)) graph.first_vertex = 0;
    add_rule(model, clause.line, {binary(Op::at_most, number(graph.first_vertex), end), {}, rows});
    add_rule(model, clause.line,
             {binary(graph.first_vertex == 0 ? Op::less : Op::at_most, end, *graph.vertices), {}, rows});
  }
  return graph;
}

}  // namespace

void add_graph(Model& model, const Clause& clause, bool is_directed) {
  const std::string& property = clause.body.name;
  if (property == "directed" || add_if_about_list(model, clause)) return;
  const bool is_named = clause.body.args[0] != name_node("graph");
  const std::optional<Pairs> found =
      is_named ? named_graph(model, clause) : the_graph(model, property == "tree");
  // Parents that come before their children make a tree as they are.
  const auto is_parent = [](const Rule& rule) {
    return rule.holds.is_order() && is_plain(rule.holds.args[0]) && rule.holds.args[1].has(Op::index) &&
           !rule.holds.args[1].has(Op::variable);
  };
  if (!found && property == "tree" && std::ranges::any_of(model.rules, is_parent)) return;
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
      add_rule(model, clause.line, {{Op::unequal, ends}, {}, rows});
    return;
  }
  const Expr edges = count_of(model.repeats[rows]);
  if (property == "tree" && constant_difference(*graph.vertices, edges) != 1)
    add_rule(model, clause.line,
             {binary(Op::equal, edges, binary(Op::subtract, *graph.vertices, number(1))),
              {},
              model.repeats[rows].parent()});
  graph.line = clause.line;
  if (std::ranges::count(model.pairs, graph.from, &Pairs::from) == 0) model.pairs.push_back(std::move(graph));
}

bool is_about_graph(const Clause& clause) {
  const Expr& call = clause.body;
  return call.op == Op::call && call.name != "string" && call.name != "places" && call.name != "distinct";
}

}  // namespace mahjong::spec
