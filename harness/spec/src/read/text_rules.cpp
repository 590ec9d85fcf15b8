#include "read/text_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "mahjong/problem/error.hpp"

namespace mahjong::spec {
namespace {

std::map<std::string_view, std::string_view>& all_parts() {
  static std::map<std::string_view, std::string_view> parts;
  return parts;
}

// Returns the pattern with each part in place of its name. Brackets nest, and formulas are slow to compile,
// so a part that starts with (?-i) is defined once, and called.
std::string with_parts_expanded(std::string_view source, std::map<std::string, std::string>& called) {
  static const Pattern part_name(R"(\{([a-z][a-z ]+)\})");
  const std::optional<Match> found = part_name.match(source);
  if (!found) return std::string(source);
  const std::string& name = (*found)[1];
  const auto part = all_parts().find(name);
  if (part == all_parts().end()) throw std::logic_error("no part is named " + name);
  const bool is_called = part->second.starts_with("(?-i)");
  if (is_called && called.emplace(name, "").second) called[name] = with_parts_expanded(part->second, called);
  const std::string group = is_called ? "(?&" + name : "(?:" + with_parts_expanded(part->second, called);
  return found->before + group + ')' + with_parts_expanded(found->after, called);
}

Pattern pattern_of(std::string_view source) {
  std::map<std::string, std::string> called;
  std::string whole = with_parts_expanded(source, called);
  for (const auto& [name, part] : called) whole += fmt::format("(?(DEFINE)(?<{}>{}))", name, part);
  return Pattern(whole);
}

// clang-format off
const Parts formula_parts{
    {"brackets", R"((?-i)\((?:[^()]++|{brackets})*+\)|\{(?:[^{}]++|{brackets})*+\})"},
    {"literal", "`[^`]++`"},
    {"subscripts", R"((?-i)(?:_(?:{brackets}|\d++|[A-Za-z]))?(?:\[[^]]*+\])*+)"},
    {"short word", R"((?i)(?:is|of|to|in|or|an|at|as|on|no|by|if|it|be|so|we)\b)"},
    {"variable", R"((?-i)(?!{short word}|(?i:and|are|the|all|each)\b)[A-Za-z]++\d?+'*+{subscripts})"},
    {"function", R"((?:min|max|abs|floor|ceil|gcd|each|sum|count){subscripts}(?:\^(?:{brackets}|\w))?)"},
    {"number", R"(\d++(?:\.\d++)?(?:e\d++)?)"},
    // Within a formula, a name has a subscript or at most two letters, so that it is not taken for a word.
    {"name", "[A-Za-z]++(?=_)|(?!{short word}|a [a-z]{3}|a `)[A-Za-z]{1,2}+'*+(?![A-Za-z])"},
    {"atom",
     R"((?-i){function}(?:(?=\()| (?=\|?\w_))|{brackets}{subscripts}|{number}|{name}{subscripts}|\|)"},
    {"expr", R"((?-i)-?{atom}(?: ?[-+*/^%] ?(?:-?{atom}|\.\.\.)|{atom})*)"},
    {"beside dots", R"( ?(?=\.\.\.)|(?<=\.\.\.) ?)"},
    {"exprs",
     R"((?-i)(?:{expr}|{variable})(?:(?:,? and | ?, ?|{beside dots})(?:\.\.\.|{expr}|{variable}))*)"},
    {"value", R"({literal}|-?\d++(?![\w^.]| ?[-+*^] ?\w)|\.\.\.|[^\s\d,`](?=,|$| and | or ))"},
    {"values", "(?-i){value}(?:(?:,? (?:and|or) |, ?|{beside dots})(?:an? (?=`))?{value})*"},
};
// clang-format on

}  // namespace

Parts::Parts(std::initializer_list<std::pair<std::string_view, std::string_view>> parts) {
  for (const auto& [name, source] : parts) {
    if (!all_parts().emplace(name, source).second)
      throw std::logic_error("two parts are named " + std::string(name));
  }
}

const Pattern& TextRules::Row::pattern() const {
  std::call_once(compiled_->first, [&] { compiled_->second.emplace(pattern_of(source)); });
  return *compiled_->second;
}

std::vector<const TextRules*>& TextRules::all() {
  static std::vector<const TextRules*> tables;
  return tables;
}

const TextRules::Row* TextRules::first_for(std::string_view text) const {
  const auto row = std::ranges::find_if(rows_, [&](const Row& it) { return it.pattern().finds(text); });
  return row == rows_.end() ? nullptr : &*row;
}

std::optional<Match> TextRules::match(std::string_view text) const {
  std::optional<Match> leftmost;
  for (const Row& row : rows_) {
    std::optional<Match> found = row.pattern().match(text);
    if (found && (!leftmost || found->before.size() < leftmost->before.size())) leftmost = std::move(found);
  }
  return leftmost;
}

std::vector<Match> TextRules::matches(std::string_view text) const {
  constexpr std::size_t most_bytes = std::size_t{64} << 20U;  // each match holds the text after it
  std::vector<Match> found;
  for (std::optional<Match> next = match(text); next; next = match(found.back().after)) {
    if (found.size() * text.size() > most_bytes) throw InputError("its text is too tangled to read");
    found.push_back(std::move(*next));
  }
  return found;
}

std::string TextRules::rewritten(std::string text) const {
  for (const Row& row : rows_) text = row.pattern().replaced(text, row.replacement);
  return text;
}

}  // namespace mahjong::spec
