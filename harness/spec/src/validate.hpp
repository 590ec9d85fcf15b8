// Checks an input's values against the constraints.
#pragma once

#include <optional>
#include <string>

#include "evaluate.hpp"

namespace mahjong::spec {

struct Violation {
  std::string text;               // "A_3 = 0 breaks 1 <= A_i (problem.txt:9)"
  std::optional<Cell> cell = {};  // the last of the values that it names
};

// Returns the first constraint that the input breaks. Of an unfinished input, only the rules are checked.
std::optional<Violation> first_violation(const Model& model, const Input& input, bool is_finished = true);

// Returns whether some row of the input makes the rule apply and hold.
bool reaches(const Model& model, const Input& input, const Rule& rule);

// Returns a name such as "A_3", or "N of case 2".
std::string cell_name(const Model& model, const Input& input, Cell cell);

}  // namespace mahjong::spec
