// A manifest lists the files written to a folder. `sha256sum -c` reads it, and skips the comments with IDs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::formats {

inline constexpr std::string_view manifest_name = "manifest.sha256";

struct ManifestEntry {
  std::string path;  // below the folder
  std::string sha256;
  std::string origin;  // of an input: "id ID", "file NAME", "regressions NAME..." or "hacks PROGRAM..."
  bool operator==(const ManifestEntry&) const = default;
};

using Manifest = std::vector<ManifestEntry>;

// `rules` are comment lines, to stand under the heading.
std::string manifest_text(const Manifest& manifest, std::string_view rules = "");

bool is_our_manifest(std::string_view text);
// Throws InputError, with `name` and the line.
Manifest parse_manifest(std::string_view text, const std::string& name);

// The files in which a folder differs from its manifest, as sorted paths below the folder.
struct Differences {
  std::vector<std::string> changed;
  std::vector<std::string> missing;
  std::vector<std::string> unlisted;
};

// With no manifest in `folder`, every file is unlisted. Throws InputError if the manifest is damaged.
Differences compare_with_manifest(const support::Path& folder);

}  // namespace mahjong::formats
