// Evaluates formulas on an input that may be unfinished. A value that is not there yet stands for its whole
// range.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "mahjong/spec/input.hpp"

namespace mahjong::spec {

using Indices = std::array<std::int64_t, max_depth>;
inline constexpr std::int64_t unknown_index = INT64_MIN;
inline constexpr Indices unknown_indices{unknown_index, unknown_index, unknown_index,
                                         unknown_index, unknown_index, unknown_index};

enum class Truth : std::uint8_t { no, maybe, yes };

// One value of an input.
struct Cell {
  static constexpr std::size_t every_row = ~std::size_t{0};
  std::size_t variable;
  std::size_t row;
};

struct Rows {
  std::size_t begin = 0;
  std::size_t end = 0;
};

inline Int magnitude(Int value) { return value < 0 ? -value : value; }
// These saturate at `unbounded`.
Int plus(Int a, Int b);
Int times(Int a, Int b);
Int power_of(Int base, Int exponent);
Int floor_divide(Int a, Int positive);
// Returns false from 2^64 on.
bool is_prime(Int value);

// Returns the variable at the indices of its own row.
Expr mention_of(const Model& model, std::size_t variable);
// Returns whether the expression is a variable at the indices of its own row.
bool is_plain(const Expr& expr);
// Returns the expression for a repeat's number of rows.
Expr count_of(const Repeat& repeat);
bool is_tree(const Model& model, const Pairs& graph);
// Returns whether the expression uses the index of the repeat at this depth, from 1.
bool has_index_at(const Expr& expr, std::size_t depth);
// Returns the value beside a bound, above it for a `step` of 1 and below it for -1.
Expr next_to(const Expr& bound, int step);
// Returns whether the rule holds a variable below an index, as a parent is held below its child.
bool is_bound_by_index(const Rule& rule);
// Returns the condition that the expression is one of 1, 2, 4 and so on, up to 2^64.
Expr as_power_of_two(const Expr& expr);
// Returns a - b if that is the same whatever the variables are.
std::optional<Int> constant_difference(const Expr& a, const Expr& b);

// Returns the form that a row's type selects, or null. What that form lacks is marked as absent.
const Repeat::Form* begin_form(const Model& model, Input& input, std::size_t repeat, std::size_t row);

class Evaluator {
 public:
  // The references must outlive the evaluator, as must every expression that it is given.
  Evaluator(const Model& model, const Input& input) : model_(model), input_(input) {}

  Range operator()(const Expr& expr);
  Truth truth_of(const Rule& rule);
  // Returns whether the rule applies here, and surely holds.
  bool is_reached(const Rule& rule);
  // Returns a number that stands for the key, or nothing if a part of it is absent.
  std::optional<Int> digest_of(const Distinct::Key& key, bool is_unordered);

  // Returns what is left of `range` for the open cell if the rule is to hold. Values within may still break
  // it.
  Range narrowed(const Rule& rule, Range range);

  // Sets `at` to the indices of a row.
  void go_to(std::size_t repeat, std::size_t row);
  // Returns the rows of `repeat` that have begun within the first `fixed` indices of `at`.
  Rows rows_within(std::size_t repeat, std::size_t fixed);
  // Returns the cell that a mention of a variable names here, if the input has its row.
  std::optional<Cell> cell_of(const Expr& mention);
  // Forgets what it has summed of the rows of `repeat` from `row` on.
  void forget(std::size_t repeat, std::size_t row);

  Indices at = unknown_indices;
  // The cell that is being chosen, which counts as `candidate`.
  std::optional<Cell> open = {};
  Range candidate = {};

 private:
  Truth applies(const Rule& rule);
  Range value_of(const Expr& mention);
  Range string_at(std::size_t variable, std::size_t row);
  Range sum(const Expr& expr);
  Range rows_to_come(std::size_t repeat, std::size_t fixed, Rows& begun);
  Range arithmetic(const Expr& expr);
  Range comparison(const Expr& expr);
  Range condition(const Expr& expr);
  std::optional<Range> bound_by(const Expr& holds);

  const Model& model_;
  const Input& input_;
  bool has_met_absent_ = false;
  bool has_met_unknown_ = false;
  std::map<const Expr*, std::vector<Int>> totals_;  // for each sum, of its first 0, 1, 2, ... terms
};

}  // namespace mahjong::spec
