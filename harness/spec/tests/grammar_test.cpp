// Runs the example of every production of the prose grammar.
#include "read/prose/grammar.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "mahjong/spec/pattern.hpp"

namespace mahjong::spec {
namespace {

// Returns whether a pattern only lists words and phrases, or is a class of tokens.
bool is_plain_list(std::string_view pattern) {
  return pattern.starts_with('/') || pattern.find_first_of("<?") == pattern.npos ||
         Pattern(R"(^(?:<[a-z ]+>(?: \| |$))+$)").finds(pattern);
}

bool fits_example(const Production& production) {
  const std::vector<ProseSentence> sentences = prose_sentences(plain_lines(std::string(production.example)));
  // Idle words are gone by the time that a sentence is parsed.
  if (production.name == "idle") return sentences.empty();
  return sentences.size() == 1 && Parse(sentences[0].words).fits(production);
}

TEST(Grammar, EachProductionCoversItsExample) {
  for (const Production& production : Grammar::all()) {
    EXPECT_TRUE(production.example.empty() ? is_plain_list(production.pattern) : fits_example(production))
        << production.name << ": " << production.pattern << "\n"
        << production.example;
  }
  EXPECT_GT(Grammar::all().size(), 100U);  // tables that were not found would pass the rest
}

TEST(Grammar, AWrongExampleFails) {
  EXPECT_TRUE(fits_example({"odd", "<name> is odd", "", "$n$ is odd"}));
  EXPECT_FALSE(fits_example({"odd", "<name> is odd", "", "$n$ is odd or even"}));
  EXPECT_FALSE(is_plain_list("<name> is odd"));
  EXPECT_THROW(fits_example({"odd", "<no such phrase>", "", "odd"}), std::logic_error);
}

// Returns for each slot of a pattern whether it has a result. One under a ! never has.
std::vector<bool> slots_of(std::string_view pattern) {
  if (pattern.starts_with('/')) return {true};
  std::vector<bool> slots;
  std::vector<int> denials;  // the depth of each ! that is in force
  int depth = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char sign = pattern[at];
    depth += sign == '(' || sign == '[' ? 1 : sign == ')' || sign == ']' ? -1 : 0;
    std::erase_if(denials, [&](int start) { return start > depth || (start == depth && sign == ' '); });
    if (sign == '!') denials.push_back(depth);
    if (sign == '<' || sign == '?') slots.push_back(denials.empty());
    if (sign == '<') at = pattern.find('>', at);
  }
  return slots;
}

TEST(Grammar, AResultNamesOnlyPhrasesThatHaveOne) {
  EXPECT_EQ(slots_of("!!<one line> <layout> !(<name> ?) [?]"),
            (std::vector{false, true, false, false, true}));
  for (const Production& production : Grammar::all()) {
    const std::vector<bool> slots = slots_of(production.pattern);
    for (std::size_t at = 0; (at = production.result.find('$', at)) != std::string_view::npos; at += 2) {
      const int slot = production.result[at + 1] - '1';
      EXPECT_TRUE(slot < 0 || slots.at(static_cast<std::size_t>(slot))) << production.pattern;
    }
  }
}

}  // namespace
}  // namespace mahjong::spec
