// The grammar of the plain notation. It gives expressions whose names are not yet resolved.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/spec/expression.hpp"

namespace mahjong::spec {

// One line cannot be used. The catcher knows which.
class Misread : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Names = std::set<std::string, std::less<>>;

// The subscript that stands for any character of a string.
inline constexpr std::string_view any_character = "$";

// One comparison or call, with no list left in it.
struct Clause {
  Expr body;
  std::vector<Expr> when = {};    // if ...:
  std::vector<Expr> ranges = {};  // for ...:, which speak of indices
  std::size_t line = 0;
};

struct Token {
  enum class Kind : std::uint8_t { number, name, word, mark, end };
  Kind kind;
  std::string text;
  bool is_glued = false;  // no blank comes before it
};

// The last token is an end. Throws Misread.
std::vector<Token> tokens_in(std::string_view text);
// Returns a number token's value, which is a fraction if it has decimal places.
Expr number_of(const std::string& token);

// These throw Misread. `names` tells HW, a product, from Lx, a variable.
std::vector<Clause> parse_constraint(std::string_view text, const Names& names);
// Returns names, numbers, words and ellipses. The `value` of each but a number is 1 if no blank comes before
// it.
std::vector<Expr> parse_format_line(std::string_view text, const Names& names);

// Items such as A_1 B_1 ... A_N B_N, which are `unit` with `letter` from `first` to `last`.
struct Run {
  std::size_t begin;
  std::size_t end;
  std::vector<Expr> unit;
  Expr first;
  Expr last;
};

// Returns the run whose ellipsis is at `dots`, if the items around it make one.
std::optional<Run> run_around(const std::vector<Expr>& items, std::size_t dots, const std::string& letter);

inline Expr name_node(std::string name) { return {Op::name, {}, 0, std::move(name)}; }
inline bool is_bare_name(const Expr& expr) { return expr.op == Op::name && expr.args.empty(); }
Expr substituted(Expr expr, const Expr& old, const Expr& fresh);
// Works out the parts that are whole constants.
Expr folded(Expr expr);

}  // namespace mahjong::spec
