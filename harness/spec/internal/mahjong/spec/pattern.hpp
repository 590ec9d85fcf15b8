// Regular expressions over a statement's bytes, in PCRE2's syntax.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mahjong::spec {

// The matched text, and then each group.
struct Match : std::vector<std::string> {
  std::string before;
  std::string after;
};

class Pattern {
 public:
  explicit Pattern(const std::string& source);

  std::optional<Match> match(std::string_view text) const;
  bool finds(std::string_view text) const { return match(text).has_value(); }
  // Replaces every match. `replacement` names a group as $1, and a dollar as $$.
  std::string replaced(std::string_view text, std::string_view replacement) const;

 private:
  std::shared_ptr<void> code_;
};

}  // namespace mahjong::spec
