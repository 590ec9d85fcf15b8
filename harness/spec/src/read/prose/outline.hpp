// What the sentences say of an input's lines, before its variables are named.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "choices.hpp"
#include "read/prose/words.hpp"

namespace mahjong::spec {

// What a line holds, such as "two integers n and m".
struct Thing {
  enum class Kind : std::uint8_t { unknown, integer, real, string, character };
  Kind kind;
  std::size_t sentence;
  std::size_t line;  // among the parts
  bool is_list = false;
  bool counts_cases = false;
  bool holds_parents = false;
  bool is_numeral = false;  // a number that is measured in digits
  bool is_guess = false;    // no sentence describes it, so it can only be in a draft
  std::string count = {};
  std::string length = {};                // of a string
  std::string names = {};                 // with commas between them
  std::vector<std::string> glossed = {};  // the names that its gloss mentions
};

// The whole input, which is part 0, or a line or rows within another part.
struct Part {
  enum class Kind : std::uint8_t { rows, line };
  Kind kind;
  std::size_t parent = 0;
  std::size_t sentence = 0;
  std::string count = {};   // of rows; "?" if it is not stated
  std::string block = {};   // "case" or "query"
  std::string label = {};   // that starts a query's line
  bool is_upright = false;  // each of the line's values has a line of its own
};

struct Assertion {
  // A guess counts if the samples allow it. A question is asked then, unless the rest implies it.
  enum class Force : std::uint8_t { sure, guess, question };
  std::string verb = {};
  std::string text = {};
  std::size_t sentence = 0;
  Force force = Force::sure;
  // The subject is `names`, or else `noun`, or else that thing. `measure` has ~ for it, as in |~|.
  std::string names = {};
  std::string noun = {};
  std::size_t thing = 0;
  std::string measure = "~";
  std::string condition = {};  // under which it holds
  std::string how_many = {};   // of the subject's values it holds of, as in ">= 1"; empty for all
  bool is_within = false;      // it holds within each row
  bool is_of_each = false;     // it holds of each variable by itself
};

struct Outline {
  std::vector<Part> parts{{Part::Kind::rows}};
  std::vector<Thing> things = {};
  std::vector<Assertion> assertions = {};
};

// A sentence, with the facts that the grammar drew from it: a verb and its text on each line.
struct Understood {
  ProseSentence sentence;
  std::string facts;
  Title title = Title::input;
  std::string eager_facts = {};  // those of a reading that takes fewer words for a gloss, if it was made
};

// The readings of a statement differ where its words leave a choice.
struct Ways {
  Choices& choices;
  unsigned repairs;  // that this reading has yet to take

  std::size_t choose(std::size_t count) { return choices.choose(count); }
  // Returns whether to take an unlikely way.
  bool repair() { return repairs > 0 && choose(2) == 1 && repairs-- > 0; }
};

Outline outline_of(const std::vector<Understood>& sentences, Ways& ways);

}  // namespace mahjong::spec
