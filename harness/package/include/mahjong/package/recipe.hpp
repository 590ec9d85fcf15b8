// What a set of judge data is made of. docs/judge-data.md describes the file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/gen/id.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::package {

// What the corpus may add to a set.
struct RegressionRoom {
  std::size_t files = 12;
  std::uint64_t bytes = 16 * support::mebibyte;
  bool operator==(const RegressionRoom&) const = default;
};

struct Recipe {
  std::vector<gen::Id> samples;
  std::vector<gen::Id> secret;
  Limits limits;
  double seconds = 2;
  std::uint64_t memory = 32 * support::mebibyte;
  RegressionRoom room;
  bool operator==(const Recipe&) const = default;
};

// Throws InputError, with `name` and the line.
Recipe parse_recipe(std::string_view text, const std::string& name);
Recipe read_recipe(const support::Path& file);

// corpus/recipe.toml, as it was when this was built.
Recipe default_recipe();

// Other seeds for the secret files, and nothing else changed.
Recipe reseeded(Recipe recipe, std::uint64_t seed);

}  // namespace mahjong::package
