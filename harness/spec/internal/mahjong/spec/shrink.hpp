// Edits a legal input into simpler legal ones.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/spec/input.hpp"

namespace mahjong::spec {

// Receives an input's text, and returns whether the edit is kept. It ends the work by throwing.
using Offer = std::function<bool(std::string text)>;

struct Shrinking {
  Offer offer;
  // This is called before each edit, with the name of the pass.
  std::function<void(std::string_view)> check_in = [](std::string_view) {};
  bool sizes_only = false;
};

// Offers simpler inputs until none is kept.
void shrink(const Model& model, Input input, const Shrinking& shrinking);

// Returns whether a program still fails on a text; or nothing, if that is not known.
using StillFails = std::function<std::optional<bool>(std::string text)>;

// Returns clauses such as "passes when every A_i is below 2^31", each shown by an input that was tried.
std::vector<std::string> what_matters(const Model& model, const Input& input, const StillFails& fails);

// Drops the rows that make `accepts` refuse the input. Returns nothing if no part of it is accepted.
std::optional<Input> filter_rows(const Model& model, const Input& input, const Offer& accepts);

}  // namespace mahjong::spec
