// Edits that keep an input's counts and indices right.
#pragma once

#include <cstdint>
#include <optional>

#include "evaluate.hpp"

namespace mahjong::spec {

// Returns the input if it is legal, or else the nearest legal one that moving values into their bounds gives.
std::optional<Input> repaired(const Model& model, Input input);

// What becomes of a row that points at a place that is cut.
enum class Orphans : std::uint8_t { dropped, moved };

// Lowers a size, by cutting the places from `begin` up to `end` of all that it counts or bounds. They count
// from 0.
std::optional<Input> cut(const Model& model, const Input& input, Cell size, Int begin, Int end,
                         Orphans orphans);

// Returns the variable's value that is nearest to zero, or its first member.
Int simplest_of(const Variable& variable);

// Returns whether the variable's values can be changed without changing the input's rows.
inline bool is_free(const Model& model, std::size_t variable) {
  return !model.variables[variable].is_count && model.repeat_of(variable).type != variable;
}

}  // namespace mahjong::spec
