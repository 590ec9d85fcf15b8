// Some items that can be dropped, and all that must change when they are.
#pragma once

#include "outline.hpp"

namespace mahjong::given {

// A place where items stand in a row. If it has fewer than its dimension, it lacks one for the first item.
struct Run {
  enum class Of : std::uint8_t { lines, words, characters };
  Of kind;
  std::size_t first;  // a line, a word or a byte
  std::size_t items;
  std::size_t width = 1;
  std::size_t rotation = 0;  // so that a row can go with another column than its own
};
using Runs = std::vector<Run>;

// What becomes of a number that points at a dropped item.
enum class Renumbering : std::uint8_t {
  drop,      // its line in a table goes too
  contract,  // it points at the nearest item that is linked to that one; lines that become loops or repeats
             // go
  slide,     // it points at the next item
  rank,      // a list of such numbers keeps only their order
};

struct Dimension {
  std::optional<std::size_t> count;  // a word
  std::size_t items = 0;
  Runs runs = {};

  std::vector<std::size_t> indices = {};  // the words that point at items, in order
  std::int64_t first_index = 1;
  Renumbering renumbering = Renumbering::slide;
  std::vector<std::size_t> pointers =
      {};               // those of `indices` that are the last items of a run, as parents are
  Outline tables = {};  // that hold indices and are not runs
};

std::string with_only(const Layout& layout, const Dimension& dimension, const std::vector<bool>& kept);

}  // namespace mahjong::given
