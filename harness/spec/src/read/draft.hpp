// Sorts a spec's sentences into the format, the claims and the remarks.
#pragma once

#include <string>
#include <vector>

#include "mahjong/spec/read.hpp"
#include "read/sentences.hpp"

namespace mahjong::spec {

// What a spec says, before its formulas are parsed. The format and the claims have plain signs.
struct Draft {
  Lines format = {};
  Claims claims = {};
  Remarks remarks = {};
  std::vector<Sentence> sentences = {};  // those that are no claims
};

// Throws BadLine for a statement that cannot be used, such as an interactive one.
Draft draft_of(const std::string& text, const std::string& file);

}  // namespace mahjong::spec
