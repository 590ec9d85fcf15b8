// Regular expressions over a statement's bytes.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mahjong::spec {

// A pattern in PCRE2's syntax. It may use these named parts, as in (?&E):
//   B  a text in brackets     Q  a literal in backticks     V  a variable with its subscripts
//   E  an expression          L  a list of those            I  a list of literals
class Pattern {
 public:
  Pattern(const char* source);  // NOLINT(google-explicit-constructor): tables are written as bare strings

  // Returns the whole of the first match, and then its groups.
  std::optional<std::vector<std::string>> match(std::string_view text) const;
  bool finds(std::string_view text) const { return match(text).has_value(); }
  // Replaces every match. `replacement` names a group as ${1}.
  std::string replaced(std::string_view text, std::string_view replacement) const;

 private:
  std::shared_ptr<void> code_;
};

using Rewrites = std::vector<std::pair<Pattern, std::string_view>>;

// Applies each rewrite in its turn.
std::string rewritten(std::string text, const Rewrites& rewrites);

}  // namespace mahjong::spec
