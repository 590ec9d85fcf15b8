// A model's parts in the plain notation.
#pragma once

#include <cstddef>
#include <string>

#include "mahjong/spec/model.hpp"

namespace mahjong::spec {

// Returns a value as an input holds it.
std::string token_of(const Model& model, Int value, unsigned places = 0);
// Returns a value as a spec holds it: 2e5, 2^31, or a symbol in backticks.
std::string value_text(const Model& model, Int value);

// `repeat` is the one whose indices the expression uses.
std::string text_of(const Model& model, const Expr& expr, std::size_t repeat);
std::string text_of(const Model& model, const Rule& rule);
std::string text_of(const Model& model, const Distinct& distinct);
std::string text_of(const Model& model, const Structure& structure);
std::string graph_text(const Model& model, const Pairs& graph);
std::string subscripted(const std::string& name, const std::vector<std::string>& subscripts);
// Returns a name such as "A_i".
std::string name_of(const Model& model, std::size_t variable);

// Returns "FILE:LINE", or "--where" for line 0.
std::string place_of(const std::string& file, std::size_t line);

}  // namespace mahjong::spec
