// Makes a judge's package from a recipe. In an empty folder, the same settings, seed and corpus give the same
// bytes, hacks aside.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mahjong/data/recipe.hpp"
#include "mahjong/data/submissions.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::data {

// Returns the names of the package formats. The first is the default.
std::vector<std::string> format_names();

inline constexpr double default_hack_seconds = 30;

struct BuildSettings {
  support::Path out;
  std::string format;
  Recipe recipe;
  std::optional<std::uint64_t> seed = std::nullopt;  // goes before the recipe's, and the old data's
  unsigned jobs = 1;
  double hack_seconds = default_hack_seconds;  // for each program
  bool may_have_fewer_tests = false;           // than the recipe's room, where the judge cannot run them all
  bool is_fresh = false;                       // nothing is kept of the data in `out`
  std::optional<support::Path> from = {};      // a manifest, whose tests are made again
  std::vector<std::string> options = {};       // that give the problem, for the manifest
};

// What became of a program that the data was built against.
struct Opponent {
  enum class Fate : std::uint8_t { rejected, hacked, survived, flaky, not_built };

  std::string name;
  Fate fate;
  std::string detail;
};

// The result of a build. Its texts are not yet safe to print.
struct BuildSummary {
  std::size_t tests = 0;
  std::uint64_t cases = 0;
  std::uint64_t bytes = 0;  // of inputs and answers
  std::size_t regressions = 0;
  std::size_t hack_tests = 0;
  std::string upload;  // the file to import, below the folder; empty if the judge takes the folder
  std::vector<std::string> notes;
  std::vector<Opponent> opponents;
  std::string time_advice;
  std::vector<std::string>
      unmade;  // the tests and answers of `from` that differ; if any do, nothing is written
};

// Builds the package. If the build throws or is killed, the old contents of `settings.out` stay whole.
// The corpus may be null.
BuildSummary build(const Subject& subject, const BuildSettings& settings, const store::Entries* corpus,
                   report::Console& console);

}  // namespace mahjong::data
