// Guesses at what one number counts, and at which other numbers point at those things.
#pragma once

#include <functional>

#include "dimension.hpp"

namespace mahjong::given {

struct Count {
  std::size_t word;
  Outline outline;
};

// Returns the numbers that may be counts, the likeliest first.
std::vector<Count> counts_in(const Layout& layout);

// Returns the words of `line` from `first_word` on, or the characters of a lone one, if there are as many as
// `items` calls for.
std::optional<Run> run_in_line(const Layout& layout, std::size_t first_word, std::size_t items);
// Returns a run for each line of the table, if all lines have one of the same kind and length.
Runs columns_of(const Layout& layout, const Part& table, std::size_t items);

// Returns the dimensions that the count may govern, ignoring indices.
std::vector<Dimension> plain_dimensions(const Layout& layout, const Count& count);
// Works like plain_dimensions(), but the last list or set of columns loses other items than the rest do.
std::vector<Dimension> rotated_dimensions(const Layout& layout, const Count& count);
// Returns the count's dimensions with indices: numbers that the validator keeps within the count.
std::vector<Dimension> indexed_dimensions(const Layout& layout, const Count& count,
                                          const std::function<bool(const std::string&)>& is_legal);

}  // namespace mahjong::given
