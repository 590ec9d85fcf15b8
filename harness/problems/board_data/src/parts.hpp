// The larger parts of the subject.
#pragma once

#include "mahjong/board_data/subject.hpp"

namespace mahjong::board_data {

using package::PlanOptions;
using package::TestPlan;

// recipe_keys.cpp
void read_board_keys(const support::TomlReader& toml, const package::RecipeChanges& changes, Recipe& recipe);
std::optional<std::uint64_t> seed_behind_ids(const package::OldData& old, const Recipe& recipe);
// default_set.cpp
void add_default_set(const package::Subject& subject, const Recipe& recipe, const PlanOptions& options,
                     TestPlan& plan);
// contents.cpp
package::Contents board_contents(const Recipe& recipe);

inline constexpr std::uint64_t longest_answer = 32;  // bytes, for one case

}  // namespace mahjong::board_data
