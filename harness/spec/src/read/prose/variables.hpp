// Names the variables of an outline, and writes its format in the plain notation.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/prose/outline.hpp"
#include "read/sentences.hpp"

namespace mahjong::spec {

// A name in a formula, such as a_{i,1}.
struct Mention {
  std::string name;
  std::vector<std::string> subscripts = {};
  std::string before = {};  // the text since the last one
};
std::vector<Mention> mentions_in(const std::string& formula);

struct ProseVariable {
  Mention written;
  std::string name;  // that no other variable has
  std::size_t thing;
  std::size_t sentence;
  std::size_t line;  // among the outline's parts
  std::size_t part;  // that has that line
  Thing::Kind kind;
  std::size_t rows = 0;    // that it lies within, but for cases and queries
  std::string first = {};  // the indices of a row of values; empty for one value
  std::string last = {};
  std::string length = {};  // of a string

  // The constraints show these, one after another.
  bool is_bounded = false;
  bool has_alphabet = false;
  bool is_limited = false;  // some sure sentence bounds it or lists its values, if only by a noun
  bool has_places = false;
  bool acts_as_string = false;  // whatever its kind is
  bool is_listed_word = false;  // it is one of a few words
  std::string hinted_letters = {};

  std::size_t indices() const { return rows + (last.empty() ? 0 : 1); }
  bool is_list() const { return indices() > 0; }
  bool is_text() const { return kind >= Thing::Kind::string || acts_as_string; }
  bool is_string() const { return (kind == Thing::Kind::string || acts_as_string) && !is_listed_word; }
};

using Ids = std::vector<std::size_t>;

// Keeps the variables that pass the test, and returns true; or if none does, it keeps all.
template <class Test>
bool narrow(Ids& ids, const Test& is_kept) {
  if (std::ranges::none_of(ids, is_kept)) return false;
  std::erase_if(ids, std::not_fn(is_kept));
  return true;
}

class Variables {
 public:
  Variables(Outline& outline, const std::vector<Understood>& sentences, Ways& ways);

  Lines format() const;
  // Returns the variable that a mention in that sentence means. Of namesakes, it is the latest before it.
  std::optional<std::size_t> find(const Mention& mention, std::size_t sentence) const;
  // Returns the formula with each name as the format has it.
  std::string renamed(const std::string& formula, std::size_t sentence,
                      const std::vector<std::string>& rows = {}) const;
  // Returns the variable with a letter for each index, or with `last` for the last.
  std::string term(std::size_t id, const std::string& last = "") const;

  // subjects.cpp: returns the variables that an assertion is about, if its subject is made of those alone.
  Ids subjects_of(const Assertion& said, std::size_t sentence) const;
  // Returns the words of the sentences that bring in a variable's line.
  std::string words_about(std::size_t id) const;

  std::vector<ProseVariable> all;

 private:
  Ids meant_by(const Assertion& said) const;
  void name_the_unnamed();
  void define(const Assertion& said);
  void declare(std::size_t id);
  void add(ProseVariable variable);
  std::string guessed_count(std::size_t before, bool may_count_cases = false);
  std::string spelt(const ProseVariable& variable, const std::vector<std::string>& indices) const;
  std::string line_text(std::size_t line, const std::vector<std::string>& rows) const;
  bool is_triangle(std::size_t rows) const;
  void add_parts(std::size_t parent, const std::vector<std::string>& rows, Lines& lines) const;

  Outline& outline_;
  const std::vector<Understood>& sentences_;
  Ways& ways_;
  // These are names that no line holds, as in "a string of length n" and "where n = 2^k".
  std::map<std::string, std::size_t> lengths_;
  std::map<std::string, std::string> formulas_;
};

// subjects.cpp: returns the letter that the sentences give for a word such as "wall", or "".
std::string letter_for(const std::string& word, const std::vector<Understood>& sentences);

}  // namespace mahjong::spec
