// Sorts a spec's sentences into the format, the claims and the remarks.
#pragma once

#include <functional>
#include <string>
#include <string_view>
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

// This starts each line of a refusal's draft that the user must mend.
inline constexpr std::string_view draft_mark = "???";

// Returns a draft for each way to read a text. Sentences can also be read in unlikely ways, and each draft
// then takes so many of those `repairs`.
using Drafter = std::function<std::vector<Draft>(unsigned repairs)>;

// This and its result throw BadLine or InputError for a statement that cannot be used.
Drafter drafter_of(const std::string& text, const std::string& file);
// prose/prose.cpp: its drafts have no remarks but the unread sentences.
Drafter prose_drafter(const std::vector<Section>& sections);

}  // namespace mahjong::spec
