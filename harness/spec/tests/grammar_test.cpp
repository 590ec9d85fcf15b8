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

TEST(Grammar, AResultNamesOnlyPhrasesThatItsPatternHas) {
  for (const Production& production : Grammar::all()) {
    const auto slots =
        std::ranges::count_if(production.pattern, [](char it) { return it == '<' || it == '?'; });
    for (std::size_t at = 0; (at = production.result.find('$', at)) != std::string_view::npos; at += 2)
      EXPECT_LE(production.result[at + 1] - '0', std::max<std::ptrdiff_t>(slots, 1)) << production.pattern;
  }
}

}  // namespace
}  // namespace mahjong::spec
