// Splits a page's lines into sentences that keep their line, and have plain signs.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "read/page/page.hpp"

namespace mahjong::spec {

// Words that may constrain the input.
struct Claim {
  std::size_t line = 0;  // 0 for --where
  std::string text;
  bool is_hint = false;  // it may be about something other than the input, so it counts only if it fits that
  bool may_repeat = false;           // it is asked about unless the other constraints imply it
  bool is_doubtful = false;          // it is always asked about
  bool is_guess = false;             // it counts only if the samples meet it
  bool is_mark = false;              // of a draft, which no validator excuses
  bool is_quoted_if_unused = false;  // as one of Remarks::unread
  std::string sentence = {};         // that it was drawn from, if that is not `text`
  std::string why = {};              // it is doubtful
};

using Claims = std::vector<Claim>;

// Returns the lines of all sections with this title. Comments and fences are blank.
Lines lines_under(const std::vector<Section>& sections, Title title);

// These throw BadLine. A sentence has the number of its paragraph's first line, and tells if that is an item.
Lines sentences_of(const Lines& lines);
// Returns a claim for each item of a list of constraints.
Claims listed_claims(const Lines& lines);

}  // namespace mahjong::spec
