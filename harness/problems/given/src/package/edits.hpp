// Makes new inputs from a text whose format is unknown. Each result is legal, and depends only on the
// arguments.
#pragma once

#include <functional>
#include <string>

#include "schedule.hpp"

namespace mahjong::given {

using Legality = std::function<bool(const std::string&)>;

// Cuts a legal text down to about `words`, with the shrinker's edits, as far as a fixed effort allows.
std::string cut_down(std::string text, std::uint64_t words, const Legality& is_legal, Draws& draws);

// Changes some words and lines of a legal text. A number that stands alone may grow up to `largest`.
std::string varied(std::string text, std::int64_t largest, const Legality& is_legal, Draws& draws);

}  // namespace mahjong::given
