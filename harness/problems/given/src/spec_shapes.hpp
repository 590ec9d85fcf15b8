// A spec's adversarial inputs, as the schedule, the search for slow inputs and judge data draw them.
#pragma once

#include <set>

#include "helpers.hpp"
#include "mahjong/spec/generate.hpp"

namespace mahjong::given {

class SpecShapes {
 public:
  // The problem must outlive this. `words` are those of programs; the statement's are added.
  SpecShapes(const Description& problem, const Words& words);

  // Lengths are capped at `longest`, which is 0 if the spec has none.
  spec::Draw draw(spec::Shapes shapes, std::uint64_t n, std::uint64_t seed) const;
  // Returns the draw of a turn of the sweep, or of a later one. If `varies`, its single numbers go by the
  // seed.
  spec::Draw at_turn(std::uint64_t turn, std::uint64_t n, std::uint64_t seed, bool varies) const;
  // Returns a small draw whose strings are made of one of the words, if a string can hold any.
  std::optional<spec::Draw> of_a_word(std::uint64_t seed) const;

 private:
  const Description& problem_;
  const spec::Model& model_ = problem_.statement->model;
  Words words_;
  std::uint64_t most_cases_ = 1;

 public:
  const std::uint64_t longest = problem_.longest();
  const std::optional<std::uint64_t> most_rows = row_cap(model_, problem_.max_n);
  const std::uint64_t sweep = sweep_length(model_);
};

// Sorts the words of an answer into kinds: a short word is its own, and a number goes by its length.
std::set<std::string> kinds_in(const std::string& answer);

}  // namespace mahjong::given
