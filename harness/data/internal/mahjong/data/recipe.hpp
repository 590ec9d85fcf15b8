// What a set of judge data is made of. docs/judge-data.md describes the file.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/data/submissions.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::data {

inline constexpr std::array<std::string_view, 2> statement_languages{"en", "zh"};

// A recipe must be able to hold a drawn seed, and TOML's integers are signed.
inline constexpr std::uint64_t largest_drawn_seed = ~std::uint64_t{0} >> 1U;

inline constexpr std::size_t most_tests_in_data = 333;  // so that three digits number those of three kinds

struct Room {
  std::size_t files = 0;
  std::uint64_t bytes = 0;
  bool operator==(const Room&) const = default;
};

class Subject;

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
  std::vector<std::string> samples;  // IDs
  std::vector<std::string> secret;   // if empty, the default set is planned
  Rules rules;
  Room whole_room{49, 47 * support::mebibyte};  // with the default set; under 100 files and 50 MB
  Room room{12, 16 * support::mebibyte};        // for the corpus's regressions
  std::string title;                            // if empty, ours
  std::string language = "en";
  OwnFiles own;
  std::size_t tests_in_room = 0;    // of the first in `own.tests`; the default set leaves room for them
  bool has_default_sample = false;  // it is the only one in `samples`, and gives way to the setter's
  bool names_subtasks = false;      // perhaps an empty list of them
  std::optional<std::uint64_t> seed;
  std::string corpus;  // empty if it names none

  // Older formats give the same tests to everyone, unless a seed is given.
  bool draws_seed() const { return format >= 3; }
  // A recipe that states its seed stands for the same bytes in every release.
  unsigned newest_version() const { return !draws_seed() ? 1 : format == 3 && seed ? 2 : 3; }
  bool operator==(const Recipe&) const = default;
};

// Command-line options that override a recipe's values. Their files are added to the recipe's own.
struct RecipeChanges {
  std::map<std::string, std::uint64_t> bounds = {};  // by their keys in [limits]
  std::optional<std::uint64_t> max_size = {}, max_tests = {}, memory = {};
  std::optional<double> seconds = {};
  std::optional<std::string> title = {}, language = {};
  OwnFiles own = {};
};

// Parses a recipe, whose paths start from the folder of `name`. Throws InputError with `name` and the line.
Recipe parse_recipe(std::string_view text, const std::string& name, const Subject& subject,
                    const RecipeChanges& changes = {});
Recipe read_recipe(const support::Path& file, const Subject& subject, const RecipeChanges& changes = {});

// Returns the recipe that says nothing but its format, as corpus/recipe.toml does.
Recipe default_recipe(const Subject& subject, const RecipeChanges& changes = {});

}  // namespace mahjong::data
