// Builds an input value by value, in the order of the format. Each value is held to what the rules leave for
// it.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "evaluate.hpp"
#include "mahjong/spec/generate.hpp"
#include "sets.hpp"

namespace mahjong::spec {

// A subclass says which of the allowed values is taken. One builder builds one input.
class Builder {
 public:
  // A builder that `retries` tries a value's neighbours, and then its row again, before it gives up. It
  // also mends each finished list that lacks its structure.
  Builder(const Model& model, bool retries) : model_(model), retries_(retries) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  virtual ~Builder() = default;

  // Returns a legal input, or nothing at a dead end. Throws InputError for a variable with no bound.
  std::optional<Input> build();

  // Names the constraint that led to the dead end.
  std::string why_stuck() const;

 protected:
  // Returns the part of `range`, which is not empty, to choose from.
  virtual Range preferred(std::size_t /*variable*/, Range range) { return range; }
  // Returns a number in `range`. For a variable with members, these are places among them.
  virtual Int choose(std::size_t variable, Range range) = 0;
  virtual void begin_row(std::size_t /*repeat*/) {}

  // Returns what a rule leaves of `range` for the cell that is being chosen.
  Range narrowed(const Rule& rule, const Watch& watch, Range range);
  // Returns the places of the variable's members within `range`, or `range` if it has none.
  Range choices_in(std::size_t variable, const Range& range) const;
  // Adds to `loads_` that an input has at most `bytes`, and that no list has over `most_rows`.
  void add_loads(Int bytes, std::optional<std::uint64_t> most_rows);
  Range within_loads(std::size_t variable, Range range);
  // Returns the number of rows that are left to share a sum that fixes the first `fixed` indices.
  Int rows_sharing(std::size_t fixed, const Watch& watch) const;
  void plan_ends(const Pairs& pairs, const std::vector<std::pair<Int, Int>>& edges);

  const Model& model_;
  Input input_{model_};
  Evaluator evaluator_{model_, input_};
  Indices at_ = unknown_indices;
  std::array<std::size_t, max_depth> rows_left_{};  // in each open repeat, with the current one
  bool is_retrying_ = false;                        // the row failed as it was first chosen
  std::size_t most_rows_ = std::size_t{1} << 24U;
  std::vector<std::vector<Rule>> loads_{model_.variables.size()};
  std::vector<std::vector<Int>> plans_{model_.variables.size()};  // the lists that are chosen whole

 private:
  bool has_room_within(std::size_t id);
  bool add_rows(std::size_t id);
  bool add_row(std::size_t id, std::size_t row);
  bool add_cell(std::size_t id);
  bool is_allowed(const Variable& variable, Int value);
  bool is_new(std::size_t repeat);
  void take_back(std::size_t repeat, std::size_t rows);
  void look_through(const Watch& watch);

  const bool retries_;
  std::size_t tries_ = 0;
  std::size_t cells_ = 0;
  std::vector<NumberSet> seen_ = std::vector<NumberSet>(model_.distincts.size());
  const Rule* broken_ = nullptr;
  std::string violation_;
};

// Builds an input in the draw's shapes, as far as the constraints allow. Returns nothing at a dead end.
std::optional<Input> shaped(const Model& model, const Draw& draw);

// Throws InputError, naming a constraint or a variable with no bound, unless inputs can be generated.
void require_some_input(const Model& model);

}  // namespace mahjong::spec
