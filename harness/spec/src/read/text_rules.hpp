// The reader's patterns, each with a name and an example. tests/rules_test.cpp runs every example.
#pragma once

#include <initializer_list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mahjong/spec/pattern.hpp"

namespace mahjong::spec {

// Defines word lists and subpatterns, which any pattern may name in braces, as in "at most ({expr})".
struct Parts {
  Parts(std::initializer_list<std::pair<std::string_view, std::string_view>> parts);
};

// A table of rules. Define it at namespace scope, so that the test finds it.
class TextRules {
 public:
  using Example = std::pair<std::string_view, std::string_view>;

  class Row {
   public:
    // This rule finds text. Its example has [[ and ]] around each group, or around the match if it has none.
    Row(std::string_view name, std::string_view source, std::string_view example)
        : name(name), source(source), example(example) {}
    // This rule rewrites text. Its example is a text, and what becomes of it.
    Row(std::string_view name, std::string_view source, std::string_view replacement, Example example)
        : Row(name, source, example.first) {
      this->replacement = replacement;
      result = example.second;
    }

    // Compiles the pattern at its first use, since most commands read no statement.
    const Pattern& pattern() const;

    std::string_view name;
    std::string_view source;
    std::string_view replacement;
    std::string_view example;
    std::optional<std::string_view> result;

   private:
    using Compiled = std::pair<std::once_flag, std::optional<Pattern>>;
    std::shared_ptr<Compiled> compiled_ = std::make_shared<Compiled>();
  };

  TextRules(std::initializer_list<Row> rows) : rows_(rows) { all().push_back(this); }
  TextRules(const TextRules&) = delete;

  static std::vector<const TextRules*>& all();
  const std::vector<Row>& rows() const { return rows_; }

  // Returns the first row that matches, or null.
  const Row* first_for(std::string_view text) const;
  bool finds(std::string_view text) const { return first_for(text) != nullptr; }
  // Returns the leftmost match of any row.
  std::optional<Match> match(std::string_view text) const;
  // Matches again and again, each time on what the last match left. No match may be empty.
  std::vector<Match> matches(std::string_view text) const;
  // Applies each row in its turn.
  std::string rewritten(std::string text) const;

 private:
  std::vector<Row> rows_;
};

// A rule that stands alone. Its variable is its name.
struct TextRule : TextRules {
  TextRule(std::string_view source, std::string_view example) : TextRules{{source, source, example}} {}
  TextRule(std::string_view source, std::string_view replacement, Example example)
      : TextRules{{source, source, replacement, example}} {}
};

}  // namespace mahjong::spec
