// A grammar over a sentence's tokens. Each rule translates the words that it covers into facts.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/prose/words.hpp"

namespace mahjong::spec {

// One way to say the phrase `name`. Of two ways that cover the same words, the one that passes fewer @ is
// taken, or else fewer %, or else the earlier. So a loose rule has several.
//
// The pattern has words, <phrases>, [what is optional], (groups), a | b, x* and x+. With no blanks, a|b binds
// most tightly. word~ takes any ending, !x forbids x here, ? is any token, and { } are a sentence's brackets.
// A pattern that starts with / is a regular expression for one token: see Word::text.
struct Production {
  std::string_view name;
  std::string_view pattern;
  // $1 is the result of the first <phrase> or ?, and ; ends a fact. $0 or "" is all the facts
  // among those results, as they were read; or all of the results, if none is a fact.
  std::string_view result = {};
  std::string_view example = {};  // a plain list of words needs none
};

// A table of productions. Define it at namespace scope.
struct Grammar {
  Grammar(std::initializer_list<Production> productions);
  static std::vector<Production>& all();
};

// Parses one sentence, and remembers what each phrase gave at each place.
class Parse {
 public:
  struct Result {
    std::size_t end;
    std::size_t cost;
    std::string text = {};
  };
  using Results = std::vector<Result>;
  struct Node;

  // An eager parse counts each % as an @.
  explicit Parse(std::span<const Word> words, bool is_eager = false);
  // Returns a parse that may pass over each instance of the phrase.
  Parse skipping(std::string_view phrase);
  // Returns the longest result of the phrase here, or null.
  const Result* longest(std::string_view phrase, std::size_t place);
  // Returns the result of a phrase that covers the sentence from there on.
  std::optional<std::string> whole(std::string_view phrase, std::size_t place = 0);
  // Returns whether that production covers the whole sentence.
  bool fits(const Production& production);

 private:
  struct State;
  using States = std::vector<State>;
  static bool keep(State state, States& ends);
  void match(const Node& node, const State& state, States& ends);
  void add_results(const Node& production, std::size_t place, Results& results);
  const Results& results_of(std::size_t phrase, std::size_t place);

  std::span<const Word> words_;
  std::vector<std::vector<std::size_t>> skips_;  // from each place, where they end
  bool is_eager_;
  std::vector<std::optional<Results>> known_;  // by place and phrase
};

}  // namespace mahjong::spec
