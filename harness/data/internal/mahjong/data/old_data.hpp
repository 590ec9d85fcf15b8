// What a build keeps of the data that it replaces, or makes again, so that the new data is no weaker.
#pragma once

#include "mahjong/data/recipe.hpp"
#include "mahjong/formats/manifest.hpp"

namespace mahjong::data {

inline constexpr unsigned newest_version = 3;

// What a manifest says of how its data was built. One from a recipe of format 1 or 2 says none of it.
struct Provenance {
  unsigned version = 1;  // of the default set
  std::size_t samples = 0;
  bool is_fitted = false;  // the set was cut to the judge's total time
  std::vector<std::string> options = {};
};

// Returns a manifest's lines for it.
std::string provenance_text(const Provenance& provenance);
inline constexpr std::string_view seed_heading = "# seed ";

struct KeptTest {
  std::string origin;  // as in the manifest
  std::string text;

  std::string kind() const { return origin.substr(0, origin.find(' ')); }
};

struct GeneratedTest {
  std::string id;
  std::size_t subtask = 0;
};

struct OldData {
  bool exists = false;
  std::optional<std::uint64_t> seed = {};  // nothing if its tests were made without one
  bool states_seed = false;                // in its manifest
  std::optional<Provenance> provenance = {};
  std::optional<Rules> rules = {};
  formats::Manifest manifest = {};
  std::vector<std::string> sample_ids = {};
  std::vector<GeneratedTest> generated = {};  // the secret ones
  Room generated_room = {};
  bool has_default_set = false;
  std::vector<KeptTest> samples = {};
  std::vector<KeptTest> kept = {};  // added tests, regressions and hacks, in their order
  std::vector<std::string> notes = {};

  unsigned version() const { return provenance ? provenance->version : 1; }
};

// Reads a manifest, and the tests beside it that cannot be generated. Throws InputError.
OldData read_old_data(const support::Path& manifest);

}  // namespace mahjong::data
