// An ID names one input file: FAMILY.v1.n12.t20.s7, then any axes and limits that are not the default,
// as in .colours-sparse or .max-cost100. The same ID gives the same bytes in every release.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mahjong/gen/axes.hpp"
#include "mahjong/gen/family.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::gen {

struct Id {
  const Family* family = nullptr;
  Index n = 1;
  Index cases = 1;
  std::uint64_t seed = 0;
  Colours colours = Colours::mixed;
  Costs costs = Costs::mixed;
  Twins twins = Twins::mixed;
  Sizes sizes = Sizes::same;
  // These defaults are part of the ID format: they stay even if the assumed contest limits are corrected.
  Colour max_colour = 100'000;
  Cost max_cost = 1'000'000;
  Index min_n = 1;             // where sizes vary
  Index part = 0;              // for the families `checklist` and `data`: which of their files, from 1
  std::uint64_t constant = 0;  // for the families constant-* alone
  std::uint64_t modulus = 0;   // for constant-hash, whose constant is then a base
  Index files = 0;             // for `data` alone: the room that all of its parts have
  std::uint64_t bytes = 0;     // likewise

  bool operator==(const Id&) const = default;
};

// Returns an ID whose colours and costs keep to `limits`, and whose axes are the default.
Id id_within(const Limits& limits, const Family& family, Index n, std::uint64_t cases,
             std::uint64_t seed = 0);

std::string to_string(const Id& id);

// Returns whether `word` has an ID's shape, so that a fault in it should be reported as one.
bool looks_like_id(std::string_view word);

// Both functions throw InputError when no file has such an ID.
Id parse_id(std::string_view word);
void require_possible(const Id& id);

// Returns the largest n whose board `colours` colours can fill.
Index largest_n_for(Colour colours);

}  // namespace mahjong::gen
