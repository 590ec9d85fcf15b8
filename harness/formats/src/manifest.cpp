#include "mahjong/formats/manifest.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

#include "mahjong/formats/listing.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

constexpr std::uint64_t manifest_format = 1;
constexpr std::string_view manifest_heading = "# mahjong judge data, manifest format ";
constexpr std::size_t digest_length = 64;

}  // namespace

std::string manifest_text(const Manifest& manifest, std::string_view rules) {
  std::string text = fmt::format("{}{}\n{}", manifest_heading, manifest_format, rules);
  for (const ManifestEntry& entry : manifest) {
    if (!entry.origin.empty()) text += fmt::format("# {}\n", entry.origin);
    text += fmt::format("{}  {}\n", entry.sha256, entry.path);
  }
  return text;
}

bool is_our_manifest(std::string_view text) { return text.starts_with(manifest_heading); }

Manifest parse_manifest(std::string_view text, const std::string& name) {
  if (!is_our_manifest(text)) throw InputError(name + ": line 1: mahjong did not write this file");
  std::uint64_t format = 0;
  std::from_chars(text.data() + manifest_heading.size(), text.data() + text.size(), format);
  store::require_known_format(format, manifest_format, name);

  Manifest manifest;
  std::string origin;
  const std::vector<std::string_view> lines = support::split_lines(text);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    std::string_view line = lines[i];
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with("# ")) {
      origin = line.substr(2);
    } else if (line.size() > digest_length + 2 &&
               line.find_first_not_of("0123456789abcdef") == digest_length &&
               line.substr(digest_length, 2) == "  ") {
      manifest.push_back({std::string(line.substr(digest_length + 2)),
                          std::string(line.substr(0, digest_length)), std::exchange(origin, "")});
    } else {
      throw InputError(fmt::format("{}: line {}: expected a SHA-256, two spaces and a path", name, i + 1));
    }
  }
  return manifest;
}

Differences compare_with_manifest(const support::Path& folder) {
  std::map<std::string, std::string> expected;
  const support::Path file = folder / manifest_name;
  const bool has_manifest = is_file(file);
  if (has_manifest) {
    for (const ManifestEntry& entry :
         parse_manifest(support::read_file_within(file, 1U << 24U, "a manifest"), file))
      expected[entry.path] = entry.sha256;
  }
  Differences differences;
  // Only files that were found are opened, so a manifest cannot point outside its folder.
  for (const std::string& path : files_below(folder)) {
    if (has_manifest && path == manifest_name) continue;
    const auto listed = expected.extract(path);
    if (listed.empty()) {
      differences.unlisted.push_back(path);
    } else if (!is_file(folder / path) ||
               support::sha256(support::read_file(folder / path)) != listed.mapped()) {
      differences.changed.push_back(path);
    }
  }
  for (const auto& [path, digest] : expected) differences.missing.push_back(path);
  return differences;
}

}  // namespace mahjong::formats
