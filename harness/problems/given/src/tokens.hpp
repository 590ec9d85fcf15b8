// Compares outputs word by word, whatever the blanks between them.
#pragma once

#include "helpers.hpp"
#include "mahjong/engine/problem.hpp"

namespace mahjong::given {

// Removes and returns the next word, which is empty at the end of the text.
std::string_view take_token(std::string_view& text);

// The first words in which two texts differ, as views into them. A word is empty if its text has ended.
struct Difference {
  std::uint64_t number;  // of the word, from 1
  std::string_view expected;
  std::string_view given;
};

std::optional<Difference> first_difference(std::string_view expected, std::string_view given,
                                           const Leniency& leniency);

engine::Comparison compare_tokens(std::string_view expected, std::string_view given,
                                  const Leniency& leniency);

// Returns a wrong answer, with both outputs around the first word in which they differ.
engine::Comparison wrong_output(std::string_view expected, std::string_view given, std::string hint);

}  // namespace mahjong::given
