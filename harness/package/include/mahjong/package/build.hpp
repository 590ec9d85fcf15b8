// Makes a judge's package from a recipe: the same bytes for the same settings and corpus.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mahjong/package/progress.hpp"
#include "mahjong/package/recipe.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::package {

// The first is the default.
std::vector<std::string> format_names();

struct BuildSettings {
  support::Path out;
  std::string format;
  Recipe recipe;
  std::optional<std::uint64_t> seed = std::nullopt;
  unsigned jobs = 1;
};

struct BuildSummary {
  std::size_t tests = 0;
  std::uint64_t cases = 0;
  std::uint64_t bytes = 0;  // of inputs and answers
  std::size_t regressions = 0;
  std::string upload;  // the zip to import, below the folder; empty if the judge takes the folder
  std::vector<std::string> notes;
};

// If this throws or is killed, what was in `settings.out` stays whole.
BuildSummary build(const BuildSettings& settings, const store::Entries& corpus, const Progress& progress);

}  // namespace mahjong::package
