// Generates legal inputs. A released version never changes what it makes of a model and a draw.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "mahjong/spec/shapes.hpp"

namespace mahjong::spec {

inline constexpr std::uint64_t longest_input = std::uint64_t{32} << 20U;  // bytes

// All that decides one generated input.
struct Draw {
  std::uint64_t seed = 0;
  std::uint64_t n = 1;                         // caps each length, as far as the spec allows
  std::uint64_t cases = 1;                     // caps the number of cases likewise
  std::optional<std::uint64_t> like = {};      // the seed whose styles it takes, in place of its own
  std::optional<std::uint64_t> constant = {};  // a number that lengths and values may lie near
  std::optional<std::uint64_t> aim = {};       // the place in the checklist of a situation to reach
  bool has_small_values = false;
  bool is_heavy = false;  // each length is as long as it can be
  bool is_plain = false;  // the values are spread evenly, with no pattern
  // It caps the rows of a list such as A_1 ... A_{2^N}, and makes `n` cap the vertices of any graph.
  std::optional<std::uint64_t> most_rows = {};
  // A draw with shapes takes only the seed, the caps and the word from the rest.
  Shapes shapes = {};
  std::string word = {};  // that strings may be made of

  unsigned version() const { return shapes.empty() ? 1 : 2; }
  bool operator==(const Draw&) const = default;
};

// Throws InputError if it finds no input that meets the constraints.
Input generate(const Model& model, const Draw& draw);

// Returns the `most_rows` that a draw needs if no length is to pass `longest`. Most specs need none.
std::optional<std::uint64_t> row_cap(const Model& model, std::uint64_t longest);

// Returns the smallest inputs, shortest first: every legal one, if those are few.
std::vector<Input> tiny_inputs(const Model& model);

// Returns the least and the greatest value that the spec allows its longest length, the cases aside. Both are
// 0 if it has none. The usual `cap` is about as much as can be generated.
std::pair<std::uint64_t, std::uint64_t> length_bounds(const Model& model,
                                                      std::uint64_t cap = longest_input / 8);

}  // namespace mahjong::spec
