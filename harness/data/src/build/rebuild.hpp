// Decides what a build takes over from older data: its seed, its version, and its generated tests.
#pragma once

#include "mahjong/data/build.hpp"
#include "mahjong/data/plan.hpp"
#include "mahjong/formats/format.hpp"

namespace mahjong::data {

using formats::Format;

struct Rebuild {
  OldData old;
  Recipe recipe;  // with the room that the judge has, and the rules of a manifest that is followed
  PlanOptions options = {};
  bool has_default_tests = false;             // under the usual rules
  std::optional<Provenance> provenance = {};  // unless the recipe is of an older format
  std::vector<std::string> notes = {};

  // Returns what the manifest says after the rules.
  std::string manifest_lines(std::size_t samples) const;
};

// Throws InputError.
Rebuild plan_rebuild(const Subject& subject, const BuildSettings& settings, const Format& format);

}  // namespace mahjong::data
