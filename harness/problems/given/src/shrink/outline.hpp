// Guesses at how a text is laid out: which numbers count which lines.
#pragma once

#include "layout.hpp"

namespace mahjong::given {

// The most words in a line that may hold counts.
inline constexpr std::size_t longest_header = 6;

// One line, or a table of several.
struct Part {
  std::size_t first_line = 0;
  std::size_t lines = 1;
  std::optional<std::size_t> count = {};  // the word that holds its number of lines, or one more

  bool is_table() const { return lines > 1; }
  std::size_t end_line() const { return first_line + lines; }
};
using Outline = std::vector<Part>;

// Returns the likeliest few outlines of the lines from `first_line` to before `end_line`.
std::vector<Outline> outlines_of(const Layout& layout, std::size_t first_line, std::size_t end_line);

// A file of several cases, each of several lines.
struct Cases {
  std::optional<std::size_t> count;  // a word
  std::vector<std::size_t> bounds;   // the line where each starts, and where the last ends
};

// Returns the splits into cases in which the first line of each case gives its length.
std::vector<Cases> cases_in(const Layout& layout);

}  // namespace mahjong::given
