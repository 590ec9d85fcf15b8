// Splits prose into sentences of tokens, which keep their place.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "read/page/page.hpp"

namespace mahjong::spec {

struct Word {
  // A word in lower case; a mark, with { and } for brackets; a `literal`; $ and a formula in plain signs; or
  // # and the index of an ordinal, such as #i for "i-th".
  std::string text;
  std::size_t begin = 0;  // in its sentence's text
};

struct ProseSentence {
  std::size_t line = 0;
  std::string text = {};
  std::vector<Word> words = {};  // without those that say nothing, such as "the"
  bool is_item = false;          // of a list
};

// Spells out such forms as x in [1, n].
std::string plain_formula(const std::string& formula);

// Throws BadLine.
std::vector<ProseSentence> prose_sentences(const Lines& lines);

}  // namespace mahjong::spec
