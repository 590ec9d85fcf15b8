#include "read/tokens.hpp"

#include <algorithm>

#include "evaluate.hpp"
#include "mahjong/spec/pattern.hpp"
#include "read/syntax.hpp"

namespace mahjong::spec {

std::vector<Token> tokens_in(std::string_view text) {
  constexpr std::size_t most_tokens = 500;
  // The groups are in the order of Token::Kind. As in LaTeX, a bare subscript or power is one letter.
  static const Pattern usual =
      R"(^ *(?:(\d+(?:\.\d+)?(?:e\d+)?)|([A-Za-z]+\d*'*|\$)|`([^` ]+)`|(\.\.+|[<>!]=|[!-~])|$))";
  static const Pattern script = R"(^ *(?:(\d+)|([A-Za-z])|(?!)()|([!-~])))";
  std::vector<Token> tokens;
  while (tokens.empty() || tokens.back().kind != Token::Kind::end) {
    const bool is_script = !tokens.empty() && tokens.back().kind == Token::Kind::mark &&
                           (tokens.back().text == "_" || tokens.back().text == "^");
    const auto groups = (is_script ? script : usual).match(text);
    if (!groups) throw Misread("it has a sign that the notation lacks");
    if (tokens.size() == most_tokens) throw Misread("it is too long");
    const auto found =
        std::find_if(groups->begin() + 1, groups->end(), [](const auto& group) { return !group.empty(); });
    const auto kind = static_cast<Token::Kind>(found - groups->begin() - 1);
    const std::string spelling = kind == Token::Kind::end ? "" : *found;
    tokens.push_back({kind, kind == Token::Kind::mark && spelling.starts_with("..") ? "..." : spelling,
                      !tokens.empty() && !text.starts_with(' ')});
    text.remove_prefix(groups->front().size());
  }
  return tokens;
}

Expr number_of(const Token& token) {
  Int digits = 0;
  Int exponent = 0;
  Int scale = 1;
  char part = ' ';
  for (const char letter : token.text) {
    if (letter == '.' || letter == 'e') {
      part = letter;
      continue;
    }
    Int& sum = part == 'e' ? exponent : digits;
    sum = plus(times(sum, 10), letter - '0');
    if (part == '.') scale = times(scale, 10);
  }
  digits = times(digits, power_of(10, exponent));
  if (std::max(digits, scale) >= first_symbol) throw Misread("it has a number above 10^30");
  return folded(binary(Op::divide, number(digits), number(scale)));
}

}  // namespace mahjong::spec
