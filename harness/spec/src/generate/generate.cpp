#include "mahjong/spec/generate.hpp"

#include <algorithm>
#include <cmath>

#include "analyse.hpp"
#include "generate/builder.hpp"
#include "generate/style.hpp"
#include "mahjong/problem/error.hpp"
#include "validate.hpp"

namespace mahjong::spec {
namespace {

// One try at a draw.
struct Attempt {
  std::uint64_t number = 0;
  std::uint64_t n = 1;  // caps the lengths that the aim does not decide
  const Rule* aim = nullptr;
  std::optional<Style::Length> length = {};  // in place of each style's own
};

class Drawer final : public Builder {
 public:
  Drawer(const Model& model, const Draw& draw, const Attempt& attempt)
      : Builder(model, true), draw_(draw), attempt_(attempt) {
    constexpr Int bytes_for_an_edge = 16;
    // A small n keeps an input small even where its lengths multiply.
    const Int bytes =
        std::min(attempt.aim != nullptr ? unbounded : 512 + Int{32} * attempt.n * attempt.n * draw.cases,
                 Int{longest_input});
    add_loads(bytes, draw.most_rows);
    for (std::size_t id = 0; id < model.variables.size(); ++id) {
      if (draw.most_rows && model.variables[id].is_long_length)
        loads_[id].push_back({at_most(mention_of(model, id), number(bytes / bytes_for_an_edge))});
      if (attempt.aim != nullptr) aims_[id] = watches_of(model, *attempt.aim, 0, id);
    }
  }

  // Where a rule counts values, they were placed as early or as late as it allowed. This scatters them.
  void scatter(Input& input) {
    for (std::size_t id = 0; id < model_.variables.size(); ++id) {
      const Variable& variable = model_.variables[id];
      if (variable.is_count || variable.is_optional || model_.repeat_of(id).type == id ||
          attempt_.aim != nullptr || !variable.is_summed || styles_[id].order != Style::Order::any)
        continue;
      std::vector<Int> column = input.columns[id];
      values_.shuffle(input.columns[id]);
      if (first_violation(model_, input)) input.columns[id] = std::move(column);
    }
  }

 private:
  void begin_row(std::size_t repeat) override {
    if (repeat != 0 &&
        (model_.repeats[repeat].name != "case" || restyles_ == 0 || !choices_.one_in(restyles_)))
      return;
    styles_ = draw_styles(model_, draw_, choices_);
  }

  // An aim is taken on the first row of each list, or on the last.
  bool is_aimed_row(std::size_t id) const {
    const std::vector<std::size_t>& path = model_.repeat_of(id).path;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
      if (attempt_.number % 2 == 0 ? rows_left_[depth] > 1 : at_[depth] != model_.repeats[path[depth]].first)
        return false;
    }
    return true;
  }

  // Under a limit such as H * W <= 4e5, the size that is drawn first would take all. This returns all, or
  // half, or what the later one leaves at its largest.
  Int share_of(std::size_t id, const Watch& watch, const Range& range) {
    const Rule& rule = model_.rules[watch.rule];
    const auto is_size = [&](std::size_t it) {
      return model_.variables[it].is_length || model_.variables[it].is_pointed_at;
    };
    if (attempt_.aim != nullptr || !rule.holds.is_order() || !is_size(id)) return range.most;
    for (std::size_t other = id + 1; other < model_.variables.size(); ++other) {
      const auto is_joined_by = [&](Op op) {
        return rule.holds.args[0].has([&](const Expr& part) {
          return part.op == op && part.mentions(id) && part.mentions(other) &&
                 std::ranges::none_of(part.args, [](const Expr& arg) { return arg.op == Op::number; });
        });
      };
      const bool is_product = is_joined_by(Op::multiply);
      if (!is_size(other) || model_.variables[other].repeat != model_.variables[id].repeat ||
          (!is_product && !is_joined_by(Op::add)))
        continue;
      const Int room = std::min(narrowed(rule, watch, {range.least, unbounded}).most, Int{1} << 52);
      const Int wanted = std::clamp(model_.variables[other].range.most, Int{1}, Int{attempt_.n});
      const Int left = is_product ? room / wanted : room - wanted;
      if (left >= range.most) continue;
      const Int half =
          is_product ? static_cast<Int>(std::sqrt(static_cast<double>(std::max(room, Int{0})))) : room / 2;
      return values_.pick({range.most, std::max(half, left), left});
    }
    return range.most;
  }

  Range preferred(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    range = within_loads(id, range);
    if (variable.is_length) range.cap(variable.counts_cases ? draw_.cases : draw_.n);
    for (const Watch& watch : aims_[id]) {
      if (!is_aimed_row(id) && !attempt_.aim->holds.has(Op::sum)) continue;
      if (const Range aimed = narrowed(*attempt_.aim, watch, range); !aimed.is_empty()) range = aimed;
    }
    if (variable.is_length && (!variable.counts_cases || attempt_.aim != nullptr || attempt_.n < draw_.n))
      range.cap(attempt_.n);
    if (variable.is_pointed_at && styles_[id].is_sized) range.cap(attempt_.n);
    for (const Watch& watch : variable.watches) {
      const Rule& rule = model_.rules[watch.rule];
      range.cap(share_of(id, watch, range));
      const Expr& total = rule.holds.args[0];
      if (total.op != Op::sum || total.args[0].op != Op::variable || total.args[0].id() != id ||
          !styles_[id].shares_evenly)
        continue;
      const Int rows = rows_sharing(total.args[1].id(), watch);
      const Int room = narrowed(rule, watch, {range.least, unbounded, range.scale}).most - range.least;
      range.cap(range.least + (2 * room + rows - 1) / rows);
    }
    return range;
  }

  Int choose(std::size_t id, Range range) override {
    const Variable& variable = model_.variables[id];
    Style& style = styles_[id];
    const Repeat& repeat = model_.repeat_of(id);
    if (repeat.depth() > 0 && at_[repeat.depth() - 1] == repeat.first) plan(id, range);
    if (is_retrying_ && variable.order == 0) {
      if (!variable.is_distinct) return values_.between(range.least, range.most);
      // Steps of a large prime visit each value once, so that the last free one is soon found.
      constexpr Int stride = 1'000'003;
      return range.least + ++strides_ * stride % (range.most - range.least + 1);
    }
    if (const std::vector<Int>& planned = plans_[id]; !planned.empty())
      return std::clamp(planned[std::min(static_cast<std::size_t>(at_[repeat.depth() - 1] - repeat.first),
                                         planned.size() - 1)],
                        range.least, range.most);
    const bool is_sized = variable.is_length || (variable.is_pointed_at && style.is_sized);
    style.length = attempt_.length.value_or(style.length);
    if (is_sized) return style.draw_length(values_, range, draw_.constant);
    return style.draw(values_, range, near(style));
  }

  Int near(const Style& style) {
    const std::vector<Int>& column = input_.columns[style.other];
    if (style.window.centre != Window::Centre::other_variable || column.empty()) return 0;
    return std::max(values_.one_in(2) ? column.back() : column[values_.below(column.size())], -unbounded);
  }

  // Some lists are chosen whole at their first row: edges, and values that are sorted or distinct.
  void plan(std::size_t id, const Range& range) {
    const Variable& variable = model_.variables[id];
    const std::size_t count = rows_left_[model_.repeat_of(id).depth() - 1];
    const auto pairs = std::ranges::find_if(model_.pairs, [&](const Pairs& it) { return it.has(id); });
    if (pairs != model_.pairs.end() && (pairs->from == id ? plan_edges(*pairs, count) : has_edges_)) return;
    std::vector<Int>& values = plans_[id];
    values.clear();
    for (const Structure& structure : model_.structures) {
      if (structure.kind != Structure::Kind::parents || structure.variables[0] != id) continue;
      values = draw_parents(values_, count, model_.repeat_of(id).first == 1, variable.range.least);
      return;
    }
    Style& style = styles_[id];
    const bool is_sorted = style.order == Style::Order::rising || style.order == Style::Order::falling;
    const bool is_strict = variable.is_strict();
    if (variable.is_optional || (variable.order == 0 && !is_strict && (!is_sorted || variable.is_length)))
      return;
    const Range room{range.least, std::max(range.least, range.most - (is_strict ? Int{count} - 1 : 0))};
    while (values.size() < count) values.push_back(style.draw(values_, room, near(style)));
    std::ranges::sort(values);
    for (std::size_t i = 0; i < count && is_strict; ++i) values[i] += i;
    if (variable.order != 0 ? variable.order < 0 : style.order == Style::Order::falling)
      std::ranges::reverse(values);
    if (variable.order != 0 || is_sorted) return;
    // Distinct values are shuffled, or rotated, or left sorted but for one swap.
    const std::size_t place = values_.below(count);
    if (style.order == Style::Order::any) values_.shuffle(values);
    if (style.order == Style::Order::runs) std::swap(values[place], values[values_.below(count)]);
    if (style.order == Style::Order::periodic)
      std::rotate(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(place), values.end());
  }

  bool plan_edges(const Pairs& pairs, std::size_t count) {
    const std::optional<Expr> least = stated_bound(model_, pairs.from, Side::below);
    const std::optional<Expr> most = stated_bound(model_, pairs.to, Side::above);
    has_edges_ = pairs.is_graph() || (least && most && choices_.percent(pairs.is_distinct ? 75 : 35));
    if (!has_edges_) return false;
    const Range range = vertices_of(model_, pairs, evaluator_, at_);
    plan_ends(pairs, range.is_empty() ? Edges{} : draw_edges(values_, pairs, range, count));
    return true;
  }

  const Draw& draw_;
  const Attempt attempt_;
  Random choices_{draw_.like.value_or(draw_.seed), 2 * attempt_.number};
  Random values_{draw_.seed, 2 * attempt_.number + 1};
  const std::size_t restyles_ =
      choices_.pick<std::size_t>({0, 1, 1, 4});  // one case in this many is restyled
  std::vector<Style> styles_;
  std::vector<std::vector<Watch>> aims_{model_.variables.size()};
  bool has_edges_ = false;
  Int strides_ = values_.below(1000);
};

std::optional<Input> attempted(const Model& model, const Draw& draw, const Attempt& attempt,
                               std::string& why_stuck) {
  Drawer drawer(model, draw, attempt);
  std::optional<Input> input = drawer.build();
  if (input) drawer.scatter(*input);
  if (!input && !drawer.why_stuck().empty()) why_stuck = drawer.why_stuck();
  return input;
}

// A dead end is tried again, and then with shorter lengths.
std::optional<Input> drawn(const Model& model, const Draw& draw, std::uint64_t attempts,
                           std::string& why_stuck) {
  constexpr std::uint64_t attempts_at_each_size = 4;
  constexpr std::uint64_t least_n = 4;
  std::uint64_t n = draw.n;
  for (std::uint64_t number = 0; number < attempts; ++number) {
    if (std::optional<Input> input = attempted(model, draw, {number, n}, why_stuck)) return input;
    if ((number + 1) % attempts_at_each_size == 0 && n > least_n) n = std::max(least_n, n / 8);
  }
  return std::nullopt;
}

// This draw is known to succeed once a spec has been read.
Input proven_input(const Model& model) {
  std::string why_stuck;
  for (const std::uint64_t n : {4U, 30U}) {
    if (std::optional<Input> input = drawn(model, {.n = n}, n < 30 ? 300 : 8, why_stuck))
      return std::move(*input);
  }
  std::string message = model.file + ": no input was found that meets the constraints";
  if (!why_stuck.empty()) message += ": " + why_stuck;
  if (!why_stuck.ends_with("sizes"))
    message +=
        ". If some does, put # before the one that is hard to meet, and give a --validator that checks it";
  throw InputError(message);
}

Model with_long_lengths(Model model) {
  for (Variable& variable : model.variables) variable.is_length |= variable.is_long_length;
  return model;
}

}  // namespace

Input generate(const Model& model, const Draw& draw) {
  const auto is_uncapped = [](const Variable& variable) {
    return variable.is_long_length && !variable.is_length;
  };
  if (draw.most_rows && std::ranges::any_of(model.variables, is_uncapped))
    return generate(with_long_lengths(model), draw);
  if (!draw.shapes.empty()) {
    if (std::optional<Input> input = shaped(model, draw)) return std::move(*input);
    return generate(model, {.seed = draw.seed, .n = draw.n, .is_heavy = true, .most_rows = draw.most_rows});
  }
  std::string why_stuck;
  // The other lengths stay short at first, since most bounds can be reached in a small input.
  using enum Style::Length;
  constexpr std::uint64_t all = UINT32_MAX;
  static const std::vector<std::pair<std::uint64_t, Style::Length>> ladder{
      {3, longest}, {3, longest},  {1, longest}, {1, longest},    {6, any},    {6, any},       {6, any},
      {6, any},     {40, longest}, {40, any},    {1000, longest}, {1000, any}, {all, longest},
  };
  for (std::size_t number = 0; draw.aim && number < ladder.size(); ++number) {
    const Rule& aim = model.checklist.at(*draw.aim).rule;
    const Attempt attempt{number, std::min(draw.n, ladder[number].first), &aim, ladder[number].second};
    std::optional<Input> input = attempted(model, draw, attempt, why_stuck);
    if (input && reaches(model, *input, aim)) return std::move(*input);
  }
  Draw plain = draw;
  if (draw.aim)
    plain = {.seed = draw.seed, .n = std::min(draw.n, ladder[0].first), .most_rows = draw.most_rows};
  std::optional<Input> input = drawn(model, plain, 60, why_stuck);
  return input ? std::move(*input) : proven_input(model);
}

void require_some_input(const Model& model) {
  // A variable may lack a bound under one condition only, so several inputs are tried, if they are small.
  constexpr std::uint64_t samples = 24;
  constexpr std::uint64_t most_values = 100'000;
  const Model capped = with_long_lengths(model);
  if (weight_of(capped, proven_input(capped)).values > most_values) return;
  std::string why_stuck;
  for (std::uint64_t seed = 1; seed <= samples; ++seed) drawn(capped, {seed, 6}, 1, why_stuck);
}

std::optional<std::uint64_t> row_cap(const Model& model, std::uint64_t longest) {
  Model capped = model;
  for (Variable& variable : capped.variables) variable.range.cap(longest);
  const auto may_pass = [&](const Repeat& rows) {
    return rows.last.has(Op::variable) && Evaluator(capped, Input(capped))(count_of(rows)).most > longest;
  };
  const bool is_needed = std::ranges::any_of(model.variables, &Variable::is_long_length) ||
                         (longest < longest_input && std::ranges::any_of(model.repeats, may_pass));
  return is_needed ? std::optional(longest) : std::nullopt;
}

std::pair<std::uint64_t, std::uint64_t> length_bounds(const Model& model, std::uint64_t cap) {
  std::pair<Int, Int> bounds{0, 0};
  const Input nothing(model);
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    if (!(variable.is_length || variable.is_long_length) || variable.counts_cases) continue;
    // A length may be bounded only by a limit on a sum.
    Evaluator evaluator(model, nothing);
    evaluator.open = Cell{id, Cell::every_row};
    Range range = variable.range;
    for (const Watch& watch : variable.watches) range = evaluator.narrowed(model.rules[watch.rule], range);
    bounds = {std::max(bounds.first, variable.range.least),
              std::max({bounds.second, range.most, variable.range.least})};
  }
  const auto capped = [&](Int n) { return static_cast<std::uint64_t>(std::min(n, Int{cap})); };
  return {capped(bounds.first), capped(bounds.second)};
}

}  // namespace mahjong::spec
