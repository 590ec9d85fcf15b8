// Says what each variable is, as far as shapes go. Released schedules and data rest on these roles.
#include "evaluate.hpp"
#include "generate/shapes/table.hpp"

namespace mahjong::spec {
namespace {

// Returns whether a comparison has this variable, and another that passes `test`.
template <class Test>
bool is_compared_with(const Model& model, std::size_t id, Op within, const Test& test) {
  return std::ranges::any_of(model.rules, [&](const Rule& rule) {
    return !rule.is_implied && rule.holds.has([&](const Expr& part) {
      const bool is_within = within == Op::at_most ? part.is_order() : part.op == within;
      return is_within && std::ranges::all_of(part.args, is_plain) && part.mentions(id) &&
             std::ranges::any_of(part.args,
                                 [&](const Expr& arg) { return arg.id() != id && test(arg.id()); });
    });
  });
}

std::size_t list_depth(const Model& model, std::size_t id) {
  const auto is_list = [&](std::size_t repeat) { return model.repeats[repeat].name != "case"; };
  return static_cast<std::size_t>(std::ranges::count_if(model.repeat_of(id).path, is_list));
}

Role role_of_length(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  bool is_side = is_in_product(model, id);
  bool is_part = false;
  for (std::size_t other = 0; other < model.variables.size(); ++other) {
    const Variable& one = model.variables[other];
    is_side |= one.is_length && model.repeat_of(other).last.mentions(id) && one.is_summed;
    is_part |= other < id && one.is_hidden && variable.is_hidden && one.repeat == variable.repeat;
  }
  return is_side ? Role::side : is_part ? Role::part : Role::length;
}

bool is_parent(const Model& model, std::size_t id) {
  const auto lists_parents = [&](const Structure& it) {
    return it.kind == Structure::Kind::parents && it.variables[0] == id;
  };
  const auto is_below_own_index = [&](const Rule& rule) {
    return is_bound_by_index(rule) && rule.holds.args[0].id() == id;
  };
  return std::ranges::any_of(model.structures, lists_parents) ||
         std::ranges::any_of(model.rules, is_below_own_index);
}

}  // namespace

bool is_in_product(const Model& model, std::size_t id) {
  return is_compared_with(model, id, Op::multiply,
                          [&](std::size_t other) { return other > id && model.variables[other].is_length; });
}

// Pairs that come after a graph are its queries.
const Pairs* edges_with(const Model& model, std::size_t id) {
  // Pairs that nothing marks as a graph's or as intervals may be either. Only u <= v marks intervals.
  const auto first = std::ranges::find_if(model.pairs, [](const Pairs& it) {
    return it.is_graph() || it.is_distinct || it.order == 0 || !it.has_loops;
  });
  for (auto pairs = first; pairs != model.pairs.end(); ++pairs) {
    bool is_first_graph = pairs == first;
    for (std::size_t earlier = 0; earlier < first->from; ++earlier)
      is_first_graph &= !is_parent(model, earlier);
    if ((is_first_graph || pairs->is_graph()) && pairs->has(id)) return &*pairs;
  }
  return nullptr;
}

Role role_of(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  const Repeat& rows = model.repeat_of(id);
  const auto is_beside = [&](std::size_t other) { return model.variables[other].repeat == variable.repeat; };
  if (variable.counts_cases) return Role::cases;
  if (variable.is_length || variable.is_long_length) return role_of_length(model, id);
  if (list_depth(model, id) == 0) return Role::number;
  if (rows.type == id) return Role::type;
  if (edges_with(model, id) != nullptr) return Role::edge;
  if (list_depth(model, id) == 1 && is_parent(model, id)) return Role::parent;
  if (list_depth(model, id) >= 2) {
    const auto is_own_length = [&](const Expr& part) {
      return part.op == Op::variable && list_depth(model, part.id()) > 0 &&
             !is_compared_with(model, part.id(), Op::equal, [](std::size_t) { return true; }) &&
             !model.variables[part.id()].range.is_known();
    };
    if (!rows.last.has(is_own_length) && !rows.last.has(Op::index) &&
        model.repeats[rows.parent()].name.empty())
      return Role::grid;
  }
  if (rows.is_glued()) return Role::string;
  const bool is_alone = rows.kind == Repeat::Kind::words;
  if ((!variable.points_at.empty() && !is_alone) || is_compared_with(model, id, Op::at_most, is_beside))
    return Role::index;
  const auto is_weighed = [&](const Pairs& pairs) {
    return is_beside(pairs.from) && edges_with(model, pairs.from);
  };
  return std::ranges::any_of(model.pairs, is_weighed) ? Role::weight : Role::row;
}

}  // namespace mahjong::spec
