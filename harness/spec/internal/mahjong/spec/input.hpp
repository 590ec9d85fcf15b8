// An input's values, and how they are read, checked and written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mahjong/problem/error.hpp"
#include "mahjong/spec/model.hpp"

namespace mahjong::spec {

// This is a variable's value on a row whose alternative lacks it.
inline constexpr Int absent = -2 * unbounded;

// Each repeat's rows are numbered through the whole input.
struct Input {
  explicit Input(const Model& model);

  std::vector<std::vector<Int>> columns;  // by variable, and then by row
  // By repeat: the first of its rows within each row of its parent, and then the end.
  std::vector<std::vector<std::size_t>> starts;

  std::size_t rows(std::size_t repeat) const { return starts[repeat].back(); }
};

struct BrokenConstraint : InputError {
  BrokenConstraint(const InputError& error, std::string broken)
      : InputError(error), constraint(std::move(broken)) {}
  std::string constraint;  // as the printed spec has it
};

enum class Layout : std::uint8_t { any, same_lines, exact };

// Throws InputError that names the line of `file`, the variable and the constraint, unless the text is legal.
Input read_input(const Model& model, std::string_view text, const std::string& file,
                 Layout layout = Layout::any);

std::string input_text(const Model& model, const Input& input);

bool is_legal(const Model& model, const Input& input);

// Returns the places in the model's checklist of the situations that the input reaches.
std::vector<std::uint32_t> situations_of(const Model& model, const Input& input);

// What makes an input costly for a slow program.
struct Weight {
  std::uint64_t longest = 0;  // of its lengths, but for the number of cases
  std::uint64_t values = 0;
  std::uint64_t bits = 0;  // of its largest number
};

Weight weight_of(const Model& model, const Input& input);

}  // namespace mahjong::spec
