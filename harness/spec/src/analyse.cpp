#include "analyse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "evaluate.hpp"
#include "mahjong/problem/error.hpp"
#include "print.hpp"

namespace mahjong::spec {
namespace {

bool is_number(const Expr& expr) { return expr.op == Op::number; }

void mark_format(Model& model) {
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    Variable& variable = model.variables[id];
    variable.range.scale = power_of(10, variable.places);
    const Repeat& own = model.repeats[variable.repeat];
    const auto is_it = [&](const Item& item) { return item.is_same({Item::Kind::variable, id}); };
    for (const Repeat::Form& form : own.forms) {
      if (own.type == id) variable.members.push_back(form.label);
      variable.is_optional |= own.type != id && std::ranges::none_of(form.items, is_it);
    }
    std::ranges::sort(variable.members);
    for (const Repeat& repeat : model.repeats) {
      variable.is_count |= repeat.last.mentions(id);
      variable.counts_cases |= repeat.last.mentions(id) && repeat.name == "case";
    }
    variable.is_length = variable.is_count;
  }
}

// Returns whether the rule holds of each of the variable's values, whatever row it is on.
bool bounds_every_row(const Model& model, const Rule& rule, std::size_t id) {
  const auto spoils = [&](const Expr& part) {
    if (part.op != Op::variable) return part.op == Op::sum && part.mentions(id);
    const Variable& other = model.variables[part.id()];
    return !is_plain(part) || (part.id() != id && other.is_optional) ||
           part.args.size() < model.repeats[other.repeat].depth() ||
           (!part.args.empty() && model.repeat_of(id).depth() >= part.args.size() &&
            model.repeat_of(id).path[part.args.size() - 1] != other.repeat);
  };
  return rule.when.empty() && rule.repeat == model.variables[id].repeat && rule.holds.mentions(id) &&
         !rule.holds.has(spoils);
}

// Takes a rule that compares a variable with constants into its range or members.
void take_constants(Model& model, Rule& rule) {
  const std::vector<Expr>& args = rule.holds.args;
  const auto subject = std::ranges::find_if_not(args, is_number);
  const bool is_member = rule.holds.op == Op::member && subject == args.begin();
  if (subject == args.end() || !is_plain(*subject) || !std::all_of(subject + 1, args.end(), is_number) ||
      !(is_member || rule.holds.is_order() || rule.holds.op == Op::equal) ||
      !bounds_every_row(model, rule, subject->id()))
    return;
  Variable& variable = model.variables[subject->id()];
  if (is_member && variable.places > 0) return;
  rule.fixes = subject->id();
  if (!is_member) return;
  std::set<Int> members;
  for (auto arg = subject + 1; arg != args.end(); ++arg) {
    if (variable.members.empty() || std::ranges::binary_search(variable.members, arg->value))
      members.insert(arg->value);
  }
  if (members.empty()) variable.range = {1, 0};
  variable.members.assign(members.begin(), members.end());
}

// Moves the ends of a range in to the nearest values that meet a rule such as "N is even".
Range with_possible_ends(Evaluator& evaluator, const Rule& rule, Range range) {
  constexpr unsigned most_steps = 1600;  // more than any gap between primes below 2^64
  // Powers of two lie too far apart to step between.
  if (rule.fixes && rule.holds == as_power_of_two(rule.holds.args[0]) && !range.is_empty() &&
      range.least > 0 && range.most <= UINT64_MAX / 2)
    range = {std::bit_ceil(static_cast<std::uint64_t>(range.least)),
             std::bit_floor(static_cast<std::uint64_t>(range.most))};
  for (const auto& [end, step] : {std::pair{&range.least, 1}, {&range.most, -1}}) {
    for (unsigned steps = 0; steps < most_steps && range.least < range.most && *end * -step < first_symbol;
         ++steps, *end += step) {
      evaluator.candidate = {*end, *end, range.scale};
      if (evaluator.truth_of(rule) != Truth::no) break;
    }
  }
  return range;
}

void find_ranges(Model& model) {
  constexpr unsigned rounds = 4;
  const Input nothing(model);
  for (Rule& rule : model.rules) take_constants(model, rule);
  for (unsigned round = 0; round < rounds; ++round) {
    for (std::size_t id = 0; id < model.variables.size(); ++id) {
      Variable& variable = model.variables[id];
      if (!variable.members.empty() && round == 0)
        variable.range = {variable.members.front(), variable.members.back()};
      for (const Rule& rule : model.rules) {
        if (!bounds_every_row(model, rule, id)) continue;
        Evaluator evaluator(model, nothing);
        evaluator.open = Cell{id, Cell::every_row};
        variable.range = with_possible_ends(evaluator, rule, evaluator.narrowed(rule, variable.range));
        if (!variable.range.is_empty()) continue;
        throw InputError(fmt::format("{}: no value of {} meets \"{}\" and the other constraints",
                                     place_of(model.file, rule.line), name_of(model, id),
                                     text_of(model, rule)));
      }
    }
  }
}

// A variable that is written with no blank is one digit or character, so a wider range shows a misreading.
void require_characters_single(const Model& model) {
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    const auto is_wide = [](Int value) {
      return value < 0 || (value > 9 && value < first_symbol) || value >= first_word;
    };
    const bool is_unbounded = variable.range.most == unbounded || variable.range.least == -unbounded;
    if (!variable.is_character || (is_unbounded && variable.members.empty()) ||
        !(is_wide(variable.range.least) || is_wide(variable.range.most) ||
          std::ranges::any_of(variable.members, is_wide)))
      continue;
    throw InputError(fmt::format(
        "{}: {} is one character, but its constraints allow more. If it is a number, put blanks around it",
        place_of(model.file, variable.line), name_of(model, id)));
  }
}

// Returns whether the variable is a string that ends its line, and if `is_alone`, starts it too.
bool ends_line(const Model& model, std::size_t id, bool is_alone) {
  const Repeat& string = model.repeat_of(id);
  const Repeat& rows = model.repeats[string.parent()];
  const auto is_break = [&](const Item& item) {
    return item.kind == Item::Kind::line_end ||
           (item.kind == Item::Kind::repeat && model.repeats[item.id].kind >= Repeat::Kind::lines);
  };
  const auto is_own = [&](const Item& item) { return item.is_same({Item::Kind::repeat, string.id()}); };
  const auto ends_it = [&](const Repeat::Form& form) {
    const auto own = std::ranges::find_if(form.items, is_own);
    if (own == form.items.end()) return true;
    if (own + 1 == form.items.end() || own[1].kind != Item::Kind::line_end) return false;
    return !is_alone || (own - 1 == form.items.begin() ? !rows.type : is_break(own[-2]));
  };
  return string.kind == Repeat::Kind::string && std::ranges::all_of(rows.forms, ends_it);
}

// A line of text has single blanks between its words, since programs differ in what they make of others.
void add_rules_for_blanks(Model& model, std::size_t id) {
  const Repeat& string = model.repeat_of(id);
  const std::size_t line = model.variables[id].line;
  if (!ends_line(model, id, false))
    throw InputError(place_of(model.file, line) + ": only a string at the end of its line can have blanks");
  const auto has_no_blank_at = [&](const Expr& index) {
    Expr character = mention_of(model, id);
    character.args.back() = index;
    return binary(Op::unequal, character, number(blank_symbol));
  };
  const Expr index{Op::index, {}, string.depth() - 1};
  const Expr is_single = binary(Op::any, has_no_blank_at(index), has_no_blank_at(index + number(1)));
  for (const Expr& holds : {has_no_blank_at(number(1)), has_no_blank_at(string.last), is_single}) {
    if (std::ranges::count(model.rules, holds, &Rule::holds) == 0)
      model.rules.push_back({holds, holds.op == Op::any ? string.id() : string.parent(), line});
  }
}

// A string is read as a word, so it can be empty only if it has a line to itself.
void settle_strings(Model& model) {
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    Variable& variable = model.variables[id];
    const auto names_blank = [&](const Rule& rule) {
      return rule.holds.mentions(id) &&
             rule.holds.has([](const Expr& part) { return part == number(blank_symbol); });
    };
    variable.has_blanks = variable.range.holds(blank_symbol) && std::ranges::any_of(model.rules, names_blank);
    if (variable.has_blanks) add_rules_for_blanks(model, id);
    if (!variable.is_hidden || variable.range.least >= 1) continue;
    if (stated_bound(model, id, Side::below) == number(0) && ends_line(model, id + 1, true)) continue;
    if (stated_bound(model, id, Side::below)) {
      throw InputError(fmt::format(
          "{0}: the constraints allow {1} = 0. Write 1 <= {1} for its lower bound, or 0 <= {1} if "
          "it is alone on its line and may be empty",
          place_of(model.file, variable.line), name_of(model, id)));
    }
    variable.range.least = 1;
    model.rules.push_back({at_most(number(1), mention_of(model, id)), variable.repeat, variable.line});
    model.rules.back().fixes = id;
  }
}

// Puts the rules in the order in which they are printed, where comparisons that make a chain stand together.
void chain_rules(std::vector<Rule>& rules) {
  const auto leads_to = [](const Rule& a, const Rule& b) {
    return a.holds.is_order() && b.holds.is_order() && a.when == b.when && a.repeat == b.repeat &&
           a.holds.args[1] == b.holds.args[0] && !is_number(b.holds.args[0]);
  };
  for (auto last = rules.begin(); last != rules.end(); ++last) {
    const auto next =
        std::find_if(last + 1, rules.end(), [&](const Rule& rule) { return leads_to(*last, rule); });
    if (next != rules.end()) std::rotate(last + 1, next, next + 1);
  }
}

// A condition that no input meets means that it was misread, and its rule would be lost.
void require_conditions_possible(const Model& model) {
  const Input nothing(model);
  for (const Rule& rule : model.rules) {
    for (const Expr& condition : rule.when) {
      if (Evaluator(model, nothing)(condition).most == 1) continue;
      throw InputError(fmt::format("{}: the condition of \"{}\" is never true",
                                   place_of(model.file, rule.line), text_of(model, rule)));
    }
  }
}

void mark_orders(Model& model) {
  for (const Rule& rule : model.rules) {
    if (!rule.when.empty() || !rule.holds.is_order()) continue;
    const Expr& low = rule.holds.args[0];
    const Expr& high = rule.holds.args[1];
    if (low.op != Op::variable || high.op != Op::variable || low.id() != high.id() || low.args.empty() ||
        !std::equal(low.args.begin(), low.args.end() - 1, high.args.begin()) ||
        !low.args.back().has(Op::index))
      continue;
    const Int step = constant_difference(high.args.back(), low.args.back()).value_or(0);
    if (step == 1 || step == -1)
      model.variables[low.id()].order = static_cast<int>(step) * (rule.holds.op == Op::less ? 2 : 1);
  }
  for (const Distinct& distinct : model.distincts) {
    for (const Distinct::Key& key : distinct.keys) {
      if (key.parts.size() == 1 && is_plain(key.parts[0]) && key.parts[0].args.size() > distinct.fixed &&
          key.parts[0].args.size() == model.repeat_of(key.parts[0].id()).depth())
        model.variables[key.parts[0].id()].is_distinct = true;
    }
  }
}

// A variable points at N if N bounds it, or an index that goes up to N, or another variable that points at N.
void mark_pointers(Model& model) {
  for (unsigned round = 0; round < 3; ++round) {
    for (const Rule& rule : model.rules) {
      if (!rule.holds.is_order() || !is_plain(rule.holds.args[0])) continue;
      Variable& variable = model.variables[rule.holds.args[0].id()];
      const Expr* bound = &rule.holds.args[1];
      for (unsigned step = 0; step < 3; ++step) {
        if ((bound->op == Op::add || bound->op == Op::subtract) && is_number(bound->args[1]))
          bound = bound->args.data();
        if (bound->op == Op::index)
          bound = &model.repeats[model.repeats[rule.repeat].path.at(bound->id())].last;
      }
      if (variable.is_count || !is_plain(*bound)) continue;
      const Variable& outer = model.variables[bound->id()];
      const bool is_size =
          outer.is_count || model.repeats[outer.repeat].depth() < model.repeats[variable.repeat].depth();
      for (const std::size_t size : is_size ? std::vector{bound->id()} : outer.points_at) {
        model.variables[size].is_pointed_at = true;
        if (std::ranges::count(variable.points_at, size) == 0) variable.points_at.push_back(size);
      }
    }
  }
}

void describe(const Model& model, Pairs& pairs) {
  const std::vector ends{mention_of(model, pairs.from), mention_of(model, pairs.to)};
  const std::vector reversed{ends[1], ends[0]};
  for (const Rule& rule : model.rules) {
    if (!rule.when.empty() || (rule.holds.args != ends && rule.holds.args != reversed)) continue;
    if (rule.holds.is_order()) pairs.order = rule.holds.args == ends ? 1 : -1;
    if (rule.holds.op == Op::less || rule.holds.op == Op::unequal) pairs.has_loops = false;
  }
  for (const Distinct& distinct : model.distincts) {
    if (distinct.keys.size() != 1 || (distinct.keys[0].parts != ends && distinct.keys[0].parts != reversed))
      continue;
    pairs.is_distinct = true;
    pairs.is_unordered |= distinct.is_unordered || pairs.order != 0 || pairs.is_dag;
  }
}

void mark_pairs(Model& model) {
  constexpr Int most_vertices = 1'000'000;
  for (const Structure& graph : model.structures) {
    if (graph.kind > Structure::Kind::dag) continue;
    auto pairs = std::ranges::find(model.pairs, graph.variables[0], &Pairs::from);
    if (pairs == model.pairs.end())
      pairs = model.pairs.insert(pairs, {graph.variables[0], graph.variables[1]});
    (graph.kind == Structure::Kind::dag ? pairs->is_dag : pairs->is_forest) = true;
  }
  for (std::size_t from = 0; from + 1 < model.variables.size(); ++from) {
    const Variable& one = model.variables[from];
    const Variable& other = model.variables[from + 1];
    const Repeat& rows = model.repeats[one.repeat];
    if (one.repeat != other.repeat || one.repeat == 0 || rows.name == "case" || one.points_at.empty() ||
        other.points_at.empty())
      continue;
    const Int edges = Evaluator(model, Input(model))(count_of(rows)).most;
    for (Variable* const size : {&model.variables[one.points_at[0]], &model.variables[other.points_at[0]]}) {
      size->is_length |= size->range.most <= most_vertices;
      size->is_long_length |= !size->is_length && size->range.most / 2 <= std::min(edges, Int{INT32_MAX});
    }
    const auto overlaps = [&](const Pairs& pairs) { return pairs.from <= from + 1 && from <= pairs.to; };
    if (one.points_at == other.points_at && !rows.type && one.places + other.places == 0 &&
        std::ranges::none_of(model.pairs, overlaps))
      model.pairs.push_back({from, from + 1});
  }
  for (Pairs& pairs : model.pairs) describe(model, pairs);
}

// A character costs more in memory than in the file, so it counts as several bytes.
void add_loads(Model& model) {
  constexpr Int bytes_for_a_character = 6;
  for (std::size_t id = 1; id < model.repeats.size(); ++id) {
    Int width = 1;
    for (const Variable& variable : model.variables) {
      const Int largest = std::min(std::max(variable.range.most, -variable.range.least), Int{INT64_MAX});
      if (variable.repeat == id)
        width +=
            variable.range.most >= first_symbol ? bytes_for_a_character : fmt::formatted_size("{} ", largest);
    }
    Expr load = number(std::max(width, bytes_for_a_character));
    for (const std::size_t level : model.repeats[id].path)
      load = std::move(load) * count_of(model.repeats[level]);
    for (std::size_t variable = 0; variable < model.variables.size(); ++variable) {
      if (load.mentions(variable)) model.variables[variable].loads.push_back(load);
    }
  }
}

void add_watches(const Expr& expr, std::size_t free_depth, const Watch& blank, std::size_t rule_depth,
                 std::size_t variable, std::vector<Watch>& watches) {
  for (const Expr& arg : expr.args)
    add_watches(arg, expr.op == Op::sum ? expr.args[1].id() : free_depth, blank, rule_depth, variable,
                watches);
  if (expr.op != Op::variable || expr.id() != variable || expr.args.size() != blank.binds.size()) return;
  Watch watch = blank;
  std::size_t bound = 0;
  for (std::size_t depth = 0; depth < expr.args.size(); ++depth) {
    for (std::size_t index = 0; index < std::min(free_depth, rule_depth); ++index) {
      const std::optional<Int> offset = constant_difference(expr.args[depth], {Op::index, {}, index});
      if (!offset || *offset > INT32_MAX || *offset < INT32_MIN) continue;
      watch.binds[depth].emplace(index, *offset);
      bound |= std::size_t{1} << index;
    }
  }
  const auto is_same = [&](const Watch& other) { return other.binds == watch.binds; };
  if (bound + 1 == std::size_t{1} << rule_depth && std::ranges::none_of(watches, is_same))
    watches.push_back(std::move(watch));
}

}  // namespace

std::optional<Expr> stated_bound(const Model& model, std::size_t variable, Side side, unsigned steps) {
  const std::size_t repeat = model.variables[variable].repeat;
  const std::size_t place = side == Side::below ? 0 : 1;
  for (const Rule& rule : model.rules) {
    if (!rule.when.empty() || !rule.holds.is_order() ||
        rule.holds.args[1 - place] != mention_of(model, variable))
      continue;
    const Expr& bound = rule.holds.args[place];
    if (!has_index_at(bound, model.repeats[repeat].depth()))
      return rule.holds.op == Op::at_most ? bound : next_to(bound, side == Side::below ? 1 : -1);
    if (steps == 0 || !is_plain(bound) || model.variables[bound.id()].repeat != repeat) continue;
    if (std::optional<Expr> further = stated_bound(model, bound.id(), side, steps - 1)) return further;
  }
  return std::nullopt;
}

std::vector<Watch> watches_of(const Model& model, const Rule& rule, std::size_t place, std::size_t variable) {
  Watch blank{place, {}};
  blank.binds.resize(model.repeat_of(variable).depth());
  std::vector<Watch> watches;
  const std::size_t depth = model.repeats[rule.repeat].depth();
  add_watches(rule.holds, max_depth, blank, depth, variable, watches);
  // A condition is free where what it governs is chosen after it.
  const auto is_later = [&](const Expr& part) { return is_plain(part) && part.id() > variable; };
  for (const Expr& condition : rule.holds.has(is_later) ? std::vector<Expr>{} : rule.when)
    add_watches(condition, max_depth, blank, depth, variable, watches);
  return watches;
}

void analyse(Model& model) {
  mark_format(model);
  find_ranges(model);
  require_characters_single(model);
  settle_strings(model);
  chain_rules(model.rules);
  require_conditions_possible(model);
  mark_orders(model);
  mark_pointers(model);
  mark_pairs(model);
  add_loads(model);
  model.checklist = checklist_of(model);
  add_implied_rules(model);
  for (std::size_t place = 0; place < model.rules.size(); ++place) {
    for (std::size_t id = 0; id < model.variables.size() && !model.rules[place].fixes; ++id) {
      for (Watch& watch : watches_of(model, model.rules[place], place, id)) {
        model.variables[id].watches.push_back(std::move(watch));
        model.variables[id].is_summed |= model.rules[place].holds.has(Op::sum);
      }
    }
  }
}

}  // namespace mahjong::spec
