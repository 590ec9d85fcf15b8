// A few printable lines of a text, which say what was left out.
#pragma once

#include "mahjong/engine/verdict.hpp"

namespace mahjong::given {

std::string excerpt(std::string_view text, std::size_t most_lines = 24);
// Shrinking leaves what matters among repeats, so a long input loses those first, and then its middle.
std::string input_excerpt(std::string_view text);
// Returns the ends of a transcript. If the solution `was_rejected`, the lines of its last turn start with !.
std::string dialogue_excerpt(std::string_view transcript, bool was_rejected);

struct MarkedExcerpt {
  std::string text;
  engine::Span mark;
};

// Returns an excerpt that holds `word`, a part of `text`, however deep that lies.
MarkedExcerpt excerpt_around(std::string_view text, std::string_view word);

}  // namespace mahjong::given
