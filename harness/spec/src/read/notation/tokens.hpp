// Splits a line of the plain notation into tokens.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/spec/expression.hpp"

namespace mahjong::spec {

struct Token {
  enum class Kind : std::uint8_t { number, name, word, mark, end };
  Kind kind;
  std::string text;
  bool is_glued = false;  // no blank comes before it
};

// The last token is an end. Throws Misread.
std::vector<Token> tokens_in(std::string_view text);

// Returns a number token's value, which is a fraction if it has decimal places.
Expr number_of(const Token& token);

}  // namespace mahjong::spec
