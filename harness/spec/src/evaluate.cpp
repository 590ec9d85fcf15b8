#include "evaluate.hpp"

#include <algorithm>
#include <utility>

namespace mahjong::spec {
namespace {

// Strings and tuples are compared by a digest. A collision could only refuse an input, and is never met.
Int mixed(Int digest, Int value) {
  using Wide = unsigned __int128;
  constexpr Wide odd = Wide{0x9E3779B97F4A7C15U} << 64U | 0xBF58476D1CE4E5B9U;
  const Wide bits = (static_cast<Wide>(digest) * odd + static_cast<Wide>(value) + 1) * odd;
  return static_cast<Int>((bits ^ bits >> 64U) & static_cast<Wide>(unbounded - 1));
}

}  // namespace

Input::Input(const Model& model) : columns(model.variables.size()), starts(model.repeats.size(), {0}) {
  starts[0].push_back(1);
}

Expr mention_of(const Model& model, std::size_t variable) {
  Expr mention{Op::variable, {}, variable};
  for (std::size_t depth = 0; depth < model.repeat_of(variable).depth(); ++depth)
    mention.args.push_back({Op::index, {}, depth});
  return mention;
}

bool is_plain(const Expr& expr) {
  for (std::size_t depth = 0; depth < expr.args.size(); ++depth) {
    if (expr.args[depth].op != Op::index || expr.args[depth].id() != depth) return false;
  }
  return expr.op == Op::variable;
}

bool is_tree(const Model& model, const Pairs& graph) {
  return graph.vertices && constant_difference(*graph.vertices, count_of(model.repeat_of(graph.from))) == 1;
}

Expr count_of(const Repeat& repeat) {
  return repeat.first == 1 ? repeat.last : repeat.last - number(repeat.first - 1);
}

bool has_index_at(const Expr& expr, std::size_t depth) {
  return expr.has([&](const Expr& part) { return part.op == Op::index && part.id() + 1 == depth; });
}

Expr next_to(const Expr& bound, int step) {
  if (bound.op == Op::number) return number(bound.value + step);
  return step > 0 ? bound + number(1) : bound - number(1);
}

bool is_bound_by_index(const Rule& rule) {
  const std::vector<Expr>& sides = rule.holds.args;
  return rule.holds.is_order() && is_plain(sides[0]) && sides[1].has(Op::index) &&
         !sides[1].has(Op::variable);
}

Expr as_power_of_two(const Expr& expr) {
  Expr condition{Op::member, {expr}};
  for (int bits = 0; bits <= 64; ++bits) condition.args.push_back(number(Int{1} << bits));
  return condition;
}

Range Evaluator::operator()(const Expr& expr) {
  switch (expr.op) {
    case Op::number:
      return {expr.value, expr.value};
    case Op::variable:
      return value_of(expr);
    case Op::index:
      if (at[expr.id()] != unknown_index) return {at[expr.id()], at[expr.id()]};
      has_met_unknown_ = true;
      return {0, INT32_MAX};
    case Op::sum:
      return sum(expr);
    case Op::all:
    case Op::any:
      return condition(expr);
    default:
      return expr.is_condition() ? comparison(expr) : arithmetic(expr);
  }
}

std::optional<Cell> Evaluator::cell_of(const Expr& mention) {
  const std::vector<std::size_t>& path = model_.repeat_of(mention.id()).path;
  std::size_t row = 0;
  for (std::size_t depth = 0; depth < mention.args.size(); ++depth) {
    // Most subscripts are a plain index, and this is the hottest loop of generating.
    const Expr& subscript = mention.args[depth];
    const std::int64_t plain = subscript.op == Op::index ? at[subscript.id()] : unknown_index;
    const Range index = plain != unknown_index ? Range{plain, plain} : (*this)(subscript);
    const std::vector<std::size_t>& starts = input_.starts[path[depth]];
    const Int place = index.least - model_.repeats[path[depth]].first;
    if (!index.is_known() || (place >= 0 && row + 1 >= starts.size())) return std::nullopt;
    if (place < 0 || place >= starts[row + 1] - starts[row]) {
      has_met_absent_ = true;
      return std::nullopt;
    }
    row = starts[row] + static_cast<std::size_t>(place);
  }
  return Cell{mention.id(), row};
}

Range Evaluator::value_of(const Expr& mention) {
  const Variable& variable = model_.variables[mention.id()];
  const std::optional<Cell> cell = cell_of(mention);
  if (mention.args.size() < model_.repeats[variable.repeat].depth())
    return string_at(mention.id(), cell ? cell->row : Cell::every_row - 1);
  const bool is_open = open && open->variable == mention.id() &&
                       (open->row == Cell::every_row || (cell && cell->row == open->row));
  if (!is_open && cell && cell->row < input_.columns[cell->variable].size()) {
    const Int value = input_.columns[cell->variable][cell->row];
    has_met_absent_ |= value == absent;
    return value == absent ? variable.range : Range{value, value, variable.range.scale};
  }
  has_met_unknown_ = true;
  return is_open ? candidate : variable.range;
}

Range Evaluator::string_at(std::size_t variable, std::size_t row) {
  const std::vector<std::size_t>& starts = input_.starts[model_.variables[variable].repeat];
  const std::vector<Int>& column = input_.columns[variable];
  if (row + 1 >= starts.size() || starts[row + 1] > column.size()) {
    has_met_unknown_ = true;
    return {};
  }
  Int digest = 0;
  for (std::size_t place = starts[row]; place < starts[row + 1]; ++place)
    digest = mixed(digest, column[place]);
  return {digest, digest};
}

void Evaluator::go_to(std::size_t repeat, std::size_t row) {
  for (; repeat != 0; repeat = model_.repeats[repeat].parent()) {
    const std::vector<std::size_t>& starts = input_.starts[repeat];
    const auto start = std::ranges::upper_bound(starts, row) - 1;
    at[model_.repeats[repeat].depth() - 1] =
        static_cast<std::int64_t>(model_.repeats[repeat].first + (row - *start));
    row = static_cast<std::size_t>(start - starts.begin());
  }
}

// Finds the rows within the fixed indices that have begun, and returns how many more there may be.
Range Evaluator::rows_to_come(std::size_t repeat, std::size_t fixed, Rows& begun) {
  begun = {0, 1};
  Range more{0, 0};
  for (const std::size_t id : model_.repeats[repeat].path) {
    const Repeat& level = model_.repeats[id];
    const std::vector<std::size_t>& starts = input_.starts[id];
    const std::size_t end = std::min(begun.end, starts.size() - 1);
    const std::size_t begin = std::min(begun.begin, end);
    const Int unbegun = (begun.end - begun.begin) - (end - begin);
    begun = {starts[begin], starts[end]};
    if (level.depth() <= fixed) {
      const Int place = Int{at[level.depth() - 1]} - level.first;
      const bool is_there = place >= 0 && place < begun.end - begun.begin;
      begun.begin += is_there ? static_cast<std::size_t>(place) : 0;
      begun.end = begun.begin + (is_there ? 1 : 0);
      more = is_there ? Range{0, 0} : Range{1, 1};
    } else if (more.most + unbegun > 0) {
      const Range last = (*this)(level.last);
      const bool is_sure = model_.repeats[level.parent()].forms.size() == 1;
      more = {is_sure ? times(more.least + unbegun, std::max(Int{0}, last.least - level.first + 1)) : 0,
              times(more.most + unbegun, std::max(Int{0}, last.most - level.first + 1))};
    }
  }
  return more;
}

Rows Evaluator::rows_within(std::size_t repeat, std::size_t fixed) {
  Rows begun;
  rows_to_come(repeat, fixed, begun);
  return begun;
}

void Evaluator::forget(std::size_t repeat, std::size_t row) {
  for (auto& [sum, totals] : totals_) {
    if (sum->id() == repeat && totals.size() > row + 1) totals.resize(row + 1);
  }
}

Range Evaluator::sum(const Expr& expr) {
  const Indices outer = at;
  const bool had_met_absent = has_met_absent_;
  const bool had_met_unknown = has_met_unknown_;
  const std::size_t fixed = expr.args[1].id();
  const auto term_at = [&](std::size_t row) {
    go_to(expr.id(), row);
    has_met_absent_ = has_met_unknown_ = false;
    const Range term = (*this)(expr.args[0]);
    return has_met_absent_ ? Range{0, 0} : term;
  };
  std::fill(at.begin() + static_cast<std::ptrdiff_t>(fixed), at.end(), unknown_index);
  Range later = (*this)(expr.args[0]);
  const auto may_be_absent = [&](const Expr& part) {
    return part.op == Op::variable && (model_.variables[part.id()].is_optional || !is_plain(part));
  };
  if (expr.args[0].has(may_be_absent))
    later = {std::min(later.least, Int{0}), std::max(later.most, Int{0}), later.scale};
  Rows rows;
  Range more = rows_to_come(expr.id(), fixed, rows);

  // The totals of finished rows are kept, so that a sum costs little for each new cell.
  std::vector<Int>& totals = totals_.try_emplace(&expr, 1, 0).first->second;
  Range next{0, 0};
  while (totals.size() <= rows.end && rows.begin < rows.end) {
    next = term_at(totals.size() - 1);
    if (has_met_unknown_) break;
    totals.push_back(plus(totals.back(), std::exchange(next, {0, 0}).least));
  }
  const std::size_t done = std::min(totals.size() - 1, rows.end);
  Int total = 0;
  if (done >= rows.begin) total = totals[done] - totals[rows.begin];
  const bool has_next = done >= rows.begin && done < rows.end;
  if (!has_next) next = {0, 0};
  const Int left = rows.end - std::max(done, rows.begin) - (has_next ? 1 : 0);
  more = {more.least + left, more.most + left};

  at = outer;
  has_met_absent_ = had_met_absent;
  has_met_unknown_ = had_met_unknown || has_next || more.most > 0;
  return {plus(total + next.least, times(later.least, later.least < 0 ? more.most : more.least)),
          plus(total + next.most, times(later.most, later.most < 0 ? more.least : more.most)), later.scale};
}

Truth Evaluator::applies(const Rule& rule) {
  has_met_absent_ = false;
  bool is_sure = true;
  for (const Expr& condition : rule.when) {
    const Range truth = (*this)(condition);
    if (truth.most == 0) return Truth::no;
    is_sure &= truth.least == 1;
  }
  return is_sure ? Truth::yes : Truth::maybe;
}

Truth Evaluator::truth_of(const Rule& rule) {
  const Truth applying = applies(rule);
  if (applying == Truth::no) return Truth::yes;
  const Range truth = (*this)(rule.holds);
  if (has_met_absent_ || truth.least == 1) return Truth::yes;
  return truth.most == 0 && applying == Truth::yes ? Truth::no : Truth::maybe;
}

bool Evaluator::is_reached(const Rule& rule) {
  return applies(rule) == Truth::yes && (*this)(rule.holds).least == 1 && !has_met_absent_;
}

std::optional<Int> Evaluator::digest_of(const Distinct::Key& key, bool is_unordered) {
  has_met_absent_ = false;
  Int digest = 0;
  for (const Expr& part : key.parts) {
    const Int value = (*this)(part).least;
    digest = is_unordered ? digest + mixed(0, value) / 64 : mixed(digest, value);
  }
  return has_met_absent_ ? std::nullopt : std::optional(digest);
}

// Solves a comparison that has the open cell alone on one side, or in a plain sum there, and not on the
// other.
std::optional<Range> Evaluator::bound_by(const Expr& holds) {
  if (!holds.is_comparison() || holds.op == Op::unequal || !open) return std::nullopt;
  const Cell chosen = *open;
  const auto is_open = [&](const Expr& part) {
    if (part.op != Op::variable || part.id() != chosen.variable) return false;
    const std::optional<Cell> cell = cell_of(part);
    return chosen.row == Cell::every_row || (cell && cell->row == chosen.row);
  };
  for (const std::size_t side : {0U, 1U}) {
    const Expr& own = holds.args[side];
    const bool is_sum = own.op == Op::sum && is_plain(own.args[0]) && own.args[0].id() == chosen.variable;
    if (!(is_sum ? candidate.scale == 1 : is_open(own)) || holds.args[1 - side].has(is_open)) continue;
    Range other = (*this)(holds.args[1 - side]);
    if (is_sum) {
      candidate = {0, 0};
      const Range rest = (*this)(own);
      other = {plus(other.least, -times(rest.most, other.scale)),
               plus(other.most, -times(rest.least, other.scale)), other.scale};
    }
    const Int gap = holds.op == Op::less ? 1 : 0;
    Range bound{.scale = candidate.scale};
    if (side == 0 || holds.op == Op::equal)
      bound.most = floor_divide(times(other.most, bound.scale) - gap, other.scale);
    if (side == 1 || holds.op == Op::equal)
      bound.least = -floor_divide(-times(other.least, bound.scale) - gap, other.scale);
    return bound;
  }
  return std::nullopt;
}

Range Evaluator::narrowed(const Rule& rule, Range range) {
  candidate = range;
  const Truth applying = applies(rule);
  if (applying == Truth::no) return range;
  if (const std::optional<Range> bound = applying == Truth::yes ? bound_by(rule.holds) : std::nullopt) {
    if (has_met_absent_) return range;
    return {std::max(range.least, bound->least), std::min(range.most, bound->most), range.scale};
  }
  // Remainders, divisors and primes could only be passed one value at a time.
  if (rule.holds.has(Op::modulo) || rule.holds.has(Op::gcd) || rule.holds.has(Op::prime)) return range;
  unsigned steps_left = 1000;
  const auto may_hold = [&](Int least, Int most) {
    candidate = {least, most, range.scale};
    steps_left -= steps_left > 0 ? 1 : 0;
    return steps_left == 0 || truth_of(rule) != Truth::no;
  };
  // Each end moves in by steps that double and then halve, past the values that surely break the rule.
  for (Int step = 1; step > 0 && !range.is_empty();) {
    const bool is_out = !may_hold(range.least, std::min(range.least + step - 1, range.most));
    range.least += is_out ? step : 0;
    step = is_out ? 2 * step : step / 2;
  }
  for (Int step = 1; step > 0 && !range.is_empty();) {
    const bool is_out = !may_hold(std::max(range.most - step + 1, range.least), range.most);
    range.most -= is_out ? step : 0;
    step = is_out ? 2 * step : step / 2;
  }
  return range;
}

}  // namespace mahjong::spec
