// What the files of this module share.
#pragma once

#include "mahjong/board_data/problem.hpp"

namespace mahjong::board_data {

using data::PlanOptions;
using data::TestPlan;

// bounds.cpp
std::uint64_t bound_or(const Options& options, const std::string& name, std::uint64_t otherwise);
// Returns the bounds within which inputs are generated: a test set's, or with none, those of the options.
Limits search_limits(const Options& options, const std::string& bounds);
// Returns the rules that the data states, or else the contest's, changed by the options.
Rules rules_for(const description::TestSet& data, const Options& options);

// extremes.cpp
// How much of a list of situations some tests reach, as a person reads it.
struct ListCoverage {
  std::string reached;
  std::string total;
  std::string first_missed;  // may be empty
};
struct Extremes {
  ListCoverage short_list;
  ListCoverage checklist;
  std::vector<std::string> never_hit = {};  // such as "n = 300" or "class either"
};
Extremes extremes_of(const description::NextTest& next, const Rules& rules);

// zoo.cpp
// Returns the programs of corpus/solutions, as they were when this binary was built.
std::vector<formats::PackedFile> zoo();
void add_wrong_solutions(const Limits& limits, description::Description& problem);

// recipe_keys.cpp
void read_board_keys(const support::TomlReader& toml, const data::RecipeChanges& changes, Recipe& recipe);
std::optional<std::uint64_t> seed_behind_ids(const data::OldData& old, const Recipe& recipe);
// default_set.cpp
void add_default_set(const data::Subject& subject, const Recipe& recipe, const PlanOptions& options,
                     TestPlan& plan);
// contents.cpp
formats::Contents board_contents(const Recipe& recipe);

inline constexpr std::uint64_t longest_answer = 32;  // bytes, for one case

}  // namespace mahjong::board_data
