#include "generate/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "validate.hpp"

namespace mahjong::spec {

std::optional<Input> Builder::build() {
  if (!add_row(0, 0) || !is_new(0)) return std::nullopt;
  const std::optional<Violation> violation = first_violation(model_, input_);
  if (!violation) return std::move(input_);
  violation_ = violation->text;
  return std::nullopt;
}

std::string Builder::why_stuck() const {
  if (!violation_.empty() || broken_ == nullptr) return violation_;
  const std::string place =
      broken_->is_implied && broken_->line == 0 ? "the format" : place_of(model_.file, broken_->line);
  return fmt::format("nothing met \"{}\" ({}{})", text_of(model_, *broken_),
                     broken_->is_implied ? "which follows from " : "", place);
}

void Builder::look_through(const Watch& watch) {
  evaluator_.at = unknown_indices;
  for (std::size_t depth = 0; depth < watch.binds.size(); ++depth) {
    if (const auto& bind = watch.binds[depth])
      evaluator_.at[bind->first] = static_cast<std::int64_t>(at_[depth] - bind->second);
  }
}

Range Builder::narrowed(const Rule& rule, const Watch& watch, Range range) {
  look_through(watch);
  return evaluator_.narrowed(rule, range);
}

Range Builder::choices_in(std::size_t variable, const Range& range) const {
  const std::vector<Int>& members = model_.variables[variable].members;
  if (members.empty()) return range;
  return {std::ranges::lower_bound(members, range.least) - members.begin(),
          std::ranges::upper_bound(members, range.most) - members.begin() - 1};
}

void Builder::add_loads(Int bytes, std::optional<std::uint64_t> most_rows) {
  for (std::size_t id = 0; id < model_.variables.size(); ++id) {
    for (const Expr& load : model_.variables[id].loads) loads_[id].push_back({at_most(load, number(bytes))});
    for (const Repeat& rows : model_.repeats) {
      if (most_rows && rows.name != "case" && rows.last.mentions(id))
        loads_[id].push_back({at_most(count_of(rows), number(*most_rows))});
    }
  }
}

Range Builder::within_loads(std::size_t variable, Range range) {
  for (const Rule& load : loads_[variable]) {
    evaluator_.at = at_;
    const Range fitting = evaluator_.narrowed(load, range);
    range.cap(fitting.is_empty() ? range.least : fitting.most);
  }
  return range;
}

Int Builder::rows_sharing(std::size_t fixed, const Watch& watch) const {
  Int rows = 1;
  for (std::size_t depth = fixed; depth < watch.binds.size(); ++depth) rows *= rows_left_[depth];
  return rows;
}

void Builder::plan_ends(const Pairs& pairs, const std::vector<std::pair<Int, Int>>& edges) {
  plans_[pairs.from].clear();
  plans_[pairs.to].clear();
  for (const auto& [from, to] : edges) {
    plans_[pairs.from].push_back(from);
    plans_[pairs.to].push_back(to);
  }
}

bool Builder::is_allowed(const Variable& variable, Int value) {
  evaluator_.candidate = {value, value, variable.range.scale};
  return std::ranges::all_of(variable.watches, [&](const Watch& watch) {
    const Rule& rule = model_.rules[watch.rule];
    // A plain order has been met by narrowing.
    const auto is_simple = [](const Expr& side) { return side.op <= Op::sum; };
    if ((rule.when.empty() || variable.is_optional) && rule.holds.is_order() &&
        std::ranges::all_of(rule.holds.args, is_simple))
      return true;
    look_through(watch);
    if (evaluator_.truth_of(rule) != Truth::no) return true;
    broken_ = &rule;
    return false;
  });
}

bool Builder::add_cell(std::size_t id) {
  constexpr Int most_neighbours = 64;
  constexpr std::size_t tries_between_checks = 1U << 14U;
  const Variable& variable = model_.variables[id];
  std::vector<Int>& column = input_.columns[id];
  if (++tries_ % tries_between_checks == 0) support::throw_if_stopped();
  evaluator_.open = Cell{id, column.size()};
  Range range = variable.range;
  for (const Watch& watch : variable.watches) {
    range = narrowed(model_.rules[watch.rule], watch, range);
    if (!range.is_empty()) continue;
    broken_ = &model_.rules[watch.rule];
    return false;
  }
  const bool is_symbol = !variable.members.empty() ||
                         (range.least > first_symbol && range.most < first_word + model_.words.size());
  if (!is_symbol && (range.least <= -first_symbol || range.most >= first_symbol)) {
    const std::string name = name_of(model_, id);
    throw InputError(fmt::format(
        "{}: {} has no {} bound within 10^30. Add one, as in \"1 <= {} <= 100\"{}",
        place_of(model_.file, variable.line), name, range.most >= first_symbol ? "upper" : "lower", name,
        variable.is_hidden ? "" : ", or its values, as in \"" + name + " in {`a`..`z`}\""));
  }
  if (variable.is_character && !is_symbol)
    range = {std::max(range.least, Int{0}), std::min(range.most, Int{9})};
  const Range choices = choices_in(id, range);
  if (choices.is_empty()) return false;
  const Range liked = choices_in(id, preferred(id, range));
  const Int first = choose(id, liked.is_empty() ? choices : liked);
  for (Int step = 0; step <= (retries_ ? std::min(most_neighbours, 2 * (choices.most - choices.least)) : 0);
       ++step) {
    const Int choice = step % 2 == 1 ? first + (step + 1) / 2 : first - step / 2;
    if (!choices.holds(choice)) continue;
    const Int value = variable.members.empty() ? choice : variable.members[static_cast<std::size_t>(choice)];
    if (!is_allowed(variable, value)) continue;
    column.push_back(value);
    evaluator_.open.reset();
    ++cells_;
    return true;
  }
  return false;
}

bool Builder::add_row(std::size_t id, std::size_t row) {
  const Repeat& repeat = model_.repeats[id];
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    const Distinct& distinct = model_.distincts[i];
    if (distinct.fixed > 0 && model_.repeats[distinct.keys[0].repeat].path[distinct.fixed - 1] == id)
      seen_[i] = {};
  }
  begin_row(id);
  if (repeat.type && !add_cell(*repeat.type)) return false;
  return std::ranges::all_of(begin_form(model_, input_, id, row)->items, [&](const Item& item) {
    return item.kind == Item::Kind::variable ? add_cell(item.id)
                                             : item.kind != Item::Kind::repeat || add_rows(item.id);
  });
}

// Returns whether the finished row's keys have not been seen, and then remembers them.
bool Builder::is_new(std::size_t repeat) {
  std::vector<std::pair<std::size_t, Int>> digests;
  evaluator_.at = at_;
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    const Distinct& distinct = model_.distincts[i];
    for (const Distinct::Key& key : distinct.keys) {
      const std::optional<Int> digest =
          key.repeat == repeat ? evaluator_.digest_of(key, distinct.is_unordered) : std::nullopt;
      if (!digest) continue;
      if (seen_[i].contains(*digest) || std::ranges::count(digests, std::pair(i, *digest)) > 0) {
        if (violation_.empty())
          violation_ = fmt::format("nothing met \"{}\" ({})", text_of(model_, distinct),
                                   place_of(model_.file, distinct.line));
        return false;
      }
      digests.emplace_back(i, *digest);
    }
  }
  for (const auto& [i, digest] : digests) seen_[i].insert(digest);
  return true;
}

void Builder::take_back(std::size_t repeat, std::size_t rows) {
  evaluator_.open.reset();
  evaluator_.forget(repeat, rows);
  for (std::size_t id = 0; id < model_.variables.size(); ++id) {
    std::vector<Int>& column = input_.columns[id];
    if (model_.variables[id].repeat != repeat || column.size() <= rows) continue;
    cells_ -= std::min(cells_, column.size() - rows);
    column.resize(rows);
  }
  for (std::size_t inner = repeat + 1; inner < model_.repeats.size(); ++inner) {
    if (model_.repeats[inner].parent() != repeat || input_.starts[inner].size() <= rows + 1) continue;
    input_.starts[inner].resize(rows + 1);
    take_back(inner, input_.rows(inner));
  }
}

// Returns false at once if a repeat, or one within it, is sure to have too many rows.
bool Builder::has_room_within(std::size_t id) {
  for (const Repeat& inner : model_.repeats) {
    Int rows = inner.path.empty() || inner.path[0] != id ? 0 : 1;
    for (const std::size_t level : inner.path) {
      const Repeat& repeat = model_.repeats[level];
      const Range last = evaluator_(repeat.last);
      const bool is_optional = model_.repeats[repeat.parent()].type.has_value();
      rows = is_optional ? 0 : times(rows, std::max(last.least / last.scale - repeat.first + 1, Int{0}));
    }
    if (rows <= most_rows_) continue;
    violation_ =
        fmt::format("it would hold over {} values, which is more than can be generated; narrow the sizes",
                    support::with_commas(most_rows_));
    return false;
  }
  return true;
}

bool Builder::add_rows(std::size_t id) {
  constexpr std::size_t spare_tries = 100;
  constexpr std::size_t most_tries_for_a_row = 2000;
  constexpr std::size_t tries_for_each_cell = 8;
  const Repeat& repeat = model_.repeats[id];
  const std::size_t depth = repeat.depth() - 1;
  evaluator_.at = at_;
  if (retries_ && depth == 0 && !has_room_within(id)) return false;
  const Range last = evaluator_(repeat.last);
  const Int count = last.least - repeat.first + 1;
  const std::size_t begin = input_.rows(id);
  if (!last.is_known() || last.scale != 1 || count < 0 || begin + count > most_rows_) return false;
  const std::size_t end = begin + static_cast<std::size_t>(count);
  input_.starts[id].push_back(end);
  const bool was_retrying = is_retrying_;
  for (std::size_t row = begin; row < end; ++row) {
    at_[depth] = static_cast<std::int64_t>(repeat.first + (row - begin));
    rows_left_[depth] = end - row;
    for (std::size_t tries = 0; !add_row(id, row) || !is_new(id); is_retrying_ = true) {
      take_back(id, row);
      if (!retries_ || ++tries > most_tries_for_a_row ||
          ++tries_ > spare_tries + tries_for_each_cell * cells_)
        return false;
    }
    is_retrying_ = was_retrying;
  }
  at_[depth] = unknown_index;
  for (const Structure& structure : model_.structures) {
    if (!retries_ || model_.variables[structure.variables[0]].repeat != id) continue;
    evaluator_.at = at_;
    mend(model_, structure, std::span(input_.columns[structure.variables[0]]).subspan(begin),
         evaluator_(structure.times).least);
    evaluator_.forget(id, begin);
  }
  return true;
}

}  // namespace mahjong::spec
