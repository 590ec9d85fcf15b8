// Splits a line of the plain notation into tokens.
#include <algorithm>

#include "evaluate.hpp"
#include "read/notation/syntax.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// The rows are in the order of Token::Kind.
const TextRules token_kinds{{"number", R"(^(\d+(?:\.\d+)?(?:e\d+)?))", "[[2.5e3]]N"},
                            {"name", R"(^([A-Za-z]+\d*'*|\$))", "[[x1']]_i"},
                            {"word", "^`([^` ]+|a blank)`", "`[[Left]]`"},
                            {"mark", R"(^(\.\.+|[<>!]=|[!-~]))", "[[<=]]N"},
                            {"end", "^()$", "[[]]"}};
// As in LaTeX, a bare subscript or power is one letter or an integer.
const TextRule bare_script{R"(^(\d+|[A-Za-z]))", "[[i]]B_i"};

}  // namespace

std::vector<Token> tokens_in(std::string_view text) {
  constexpr std::size_t most_tokens = 500;
  std::vector<Token> tokens;
  while (tokens.empty() || tokens.back().kind != Token::Kind::end) {
    const bool is_glued = !tokens.empty() && !text.starts_with(' ');
    const bool is_script = !tokens.empty() && tokens.back().kind == Token::Kind::mark &&
                           (tokens.back().text == "_" || tokens.back().text == "^");
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const TextRules::Row* const row = token_kinds.first_for(text);
    if (row == nullptr) throw Misread("it has a sign that the notation lacks");
    if (tokens.size() == most_tokens) throw Misread("it is too long");
    const auto kind = static_cast<Token::Kind>(row - token_kinds.rows().data());
    const std::optional<Match> script = is_script ? bare_script.match(text) : std::nullopt;
    const Match token = script ? *script : *row->pattern().match(text);
    const std::string plain = token[0].starts_with("..") ? "..." : token[1] == "a blank" ? " " : token[1];
    tokens.push_back({kind, plain, is_glued});
    text.remove_prefix(token[0].size());
  }
  return tokens;
}

Expr number_of(const std::string& token) {
  Int digits = 0;
  Int exponent = 0;
  Int scale = 1;
  char part = ' ';
  for (const char letter : token) {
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
