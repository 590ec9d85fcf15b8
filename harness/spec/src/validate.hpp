// Checks an input's values against the constraints.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "evaluate.hpp"

namespace mahjong::spec {

struct Violation {
  std::string text;  // "A_3 = 0 breaks 1 <= A_i (problem.txt:9)"
  std::string constraint;
  std::optional<Cell> cell = {};  // the last of the values that it names
};

// Returns the first constraint that the input breaks. Of an unfinished input, only the rules are checked.
std::optional<Violation> first_violation(const Model& model, const Input& input, bool is_finished = true);

// Returns whether some row of the input makes the rule apply and hold.
bool reaches(const Model& model, const Input& input, const Rule& rule);

// Changes the values that keep one variable's list from its structure. `times` is the structure's, worked
// out.
void mend(const Model& model, const Structure& structure, std::span<Int> list, Int times);
// Returns whether the rows, which are those of one list, have the structure.
bool has_structure(const Model& model, const Input& input, const Structure& structure, Rows rows, Int times);

// Returns a name such as "A_3", or "N of case 2".
std::string cell_name(const Model& model, const Input& input, Cell cell);

}  // namespace mahjong::spec
