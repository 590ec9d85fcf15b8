// Turns the names in a formula into the model's variables and indices.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mahjong/spec/model.hpp"
#include "read/notation/syntax.hpp"

namespace mahjong::spec {

// Returns a subscript as Variable::subscripts holds a fixed one, or "" if it is neither a number nor a name.
std::string fixed_text(const Expr& subscript);

// One resolver serves the formulas of one constraint, so that they share their letters. It throws Misread.
class Resolver {
 public:
  explicit Resolver(Model& model) : model_(model) {}

  // Where the format spells out A_1 A_2 A_3, A_i stands for each. This returns such a letter, and its values.
  std::optional<std::pair<Expr, std::vector<Expr>>> family_in(const Expr& expr) const;
  // Returns whether the formula names one past the end of such a family, as A_{i+1} does for the last i.
  bool passes_family(const Expr& expr) const;
  // Gives a bare array's name a letter for each subscript.
  Expr with_all_subscripts(Expr expr) const;

  // The first step resolves variables, and learns where each letter stands.
  Expr with_variables(Expr expr, bool is_subscript = false);
  // The second step resolves the letters.
  Expr with_indices(Expr expr) const;
  Expr resolved(const Expr& expr) { return with_indices(with_variables(expr)); }

  // Makes a letter stand for the index of a repeat. The first mention of the highest rank decides.
  void bind(const std::string& letter, std::size_t repeat, std::size_t rank = max_depth);
  bool is_variable(const std::string& name) const;
  bool is_bound(const std::string& letter) const { return letters_.contains(letter); }
  std::size_t repeat_of(const std::string& letter) const { return letters_.at(letter); }
  // Returns the repeat over whose rows these resolved formulas range.
  std::size_t range_of(const std::vector<Expr>& formulas) const;

 private:
  std::optional<std::size_t> find(const Expr& name) const;
  Expr mention(const Expr& name, std::size_t id);
  Expr length_of(const Expr& name, std::size_t id);
  Expr sum(Expr expr);
  Expr symbol(const std::string& word);

  Model& model_;
  std::map<std::string, std::size_t> letters_;
  std::map<std::string, std::size_t> ranks_;
};

}  // namespace mahjong::spec
