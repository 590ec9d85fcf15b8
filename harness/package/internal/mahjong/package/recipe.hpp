// What a set of judge data is made of. docs/judge-data.md describes the file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/gen/data_set.hpp"
#include "mahjong/package/rules.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::package {

inline constexpr std::array<std::string_view, 2> statement_languages{"en", "zh"};

// A recipe must be able to hold a drawn seed, and TOML's integers are signed.
inline constexpr std::uint64_t largest_drawn_seed = ~std::uint64_t{0} >> 1U;

// The room that the corpus's regressions may take in a data set.
struct RegressionRoom {
  std::size_t files = 12;
  std::uint64_t bytes = 16 * support::mebibyte;
  bool operator==(const RegressionRoom&) const = default;
};

// The setter's own files, each list in order.
struct OwnFiles {
  std::vector<std::string> tests = {};
  std::vector<std::string> samples = {};
  std::vector<std::string> accepted = {};
  std::vector<std::string> wrong = {};
  std::vector<std::string> against = {};
  std::string statement = {};
  bool operator==(const OwnFiles&) const = default;
};

struct Recipe {
  unsigned format = 1;
  std::vector<gen::Id> samples;
  std::vector<gen::Id> secret;  // if empty, the default set is planned
  Rules rules = contest_rules();
  gen::DataRoom whole_room{49, 47 * support::mebibyte};  // with the default set; under 100 files and 50 MB
  RegressionRoom room;
  std::string title;  // if empty, ours
  std::string language = "en";
  OwnFiles own;
  bool has_default_sample = false;  // it is the only one in `samples`, and gives way to the setter's
  std::optional<std::uint64_t> seed;
  std::string corpus;  // empty if it names none

  // Older formats give the same tests to everyone, unless a seed is given.
  bool draws_seed() const { return format >= 3; }
  bool operator==(const Recipe&) const = default;
};

// Command-line options that override a recipe's values. Their files are added to the recipe's own.
struct RecipeChanges {
  std::optional<std::uint64_t> max_cases = {}, max_n = {}, max_colour = {}, max_cost = {};
  std::optional<std::uint64_t> max_size = {}, max_tests = {}, memory = {};
  std::optional<double> seconds = {};
  std::optional<std::string> title = {}, language = {};
  OwnFiles own = {};
};

// Parses a recipe, whose paths start from the folder of `name`. Throws InputError with `name` and the line.
Recipe parse_recipe(std::string_view text, const std::string& name, const RecipeChanges& changes = {});
Recipe read_recipe(const support::Path& file, const RecipeChanges& changes = {});

// Returns corpus/recipe.toml, as it was when this binary was built.
Recipe default_recipe(const RecipeChanges& changes = {});

}  // namespace mahjong::package
