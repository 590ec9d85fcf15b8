// What a build keeps of the data that it replaces, so that the new data is no weaker.
#pragma once

#include "mahjong/package/recipe.hpp"

namespace mahjong::package {

inline constexpr std::string_view seed_heading = "# seed ";

struct KeptTest {
  std::string origin;  // as in the manifest
  Input input;
};

struct OldData {
  bool exists = false;
  std::optional<std::uint64_t> seed = {};  // nothing if its tests were made without one
  bool states_seed = false;                // in its manifest
  std::vector<KeptTest> samples = {};
  std::vector<KeptTest> added = {};
  std::vector<KeptTest> regressions = {};
  std::vector<KeptTest> hacks = {};
  std::vector<std::string> notes = {};
};

// Throws InputError, naming the test, if the recipe's bounds forbid one.
OldData read_old_data(const support::Path& folder, const Recipe& recipe);

}  // namespace mahjong::package
