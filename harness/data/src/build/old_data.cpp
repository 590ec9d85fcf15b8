#include "mahjong/data/old_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "mahjong/formats/listing.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/store/entries.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {
namespace {

constexpr std::string_view set_heading = "# set ";
constexpr std::string_view options_heading = "# options ";

void read_comments(std::string_view manifest, const std::string& name, OldData& old) {
  for (std::string_view line : support::split_lines(manifest)) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    std::uint64_t seed = 0;
    if (line.starts_with(seed_heading) &&
        std::from_chars(line.data() + seed_heading.size(), line.data() + line.size(), seed).ec == std::errc())
      old.seed = seed;
    if (line.starts_with(options_heading) && old.provenance)
      old.provenance->options = support::split_words(line.substr(options_heading.size()));
    if (!line.starts_with(set_heading)) continue;
    const formats::Fields fields(line.substr(set_heading.size()));
    store::require_known_format(fields.number("version"), newest_version, name + ": the default set");
    old.provenance = {static_cast<unsigned>(fields.number("version")),
                      fields.has("samples") ? fields.number("samples") : 0, fields.has("fitted")};
  }
  old.states_seed = old.seed.has_value();
}

// A generator's ID ends with a hash, and none of the built-in problem's does.
bool is_of_default_set(const formats::ManifestEntry& entry) {
  const std::string& origin = entry.origin;
  return origin.starts_with("id data.") || origin.starts_with("id spec.") ||
         (origin.starts_with("id ") && origin.find(".h") != std::string::npos);
}

// An older manifest does not say how many samples there are, but its order or its folders do.
std::size_t samples_among(const formats::Manifest& tests) {
  const auto first_of_set = std::ranges::find_if(tests, is_of_default_set);
  if (first_of_set != tests.end()) return static_cast<std::size_t>(first_of_set - tests.begin());
  std::size_t samples = 0;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const bool is_before_secret = tests[i].origin.starts_with("file ") && i + 1 < tests.size() &&
                                  tests[i + 1].origin.starts_with("id ");
    if (is_before_secret || tests[i].path.find("/sample/") != std::string::npos) samples = i + 1;
  }
  return samples;
}

}  // namespace

std::string provenance_text(const Provenance& provenance) {
  std::string text = fmt::format("{}version={}{}{}\n{}", set_heading, provenance.version,
                                 provenance.samples > 0 ? fmt::format(" samples={}", provenance.samples) : "",
                                 provenance.is_fitted ? " fitted=yes" : "", options_heading);
  for (const std::string& word : provenance.options) text += support::shell_word(word) + ' ';
  text.back() = '\n';
  return text;
}

OldData read_old_data(const support::Path& manifest) {
  const std::string text = support::read_file_within(manifest, 1U << 24U, "a manifest");
  OldData old{.exists = true, .manifest = formats::parse_manifest(text, manifest)};
  read_comments(text, manifest, old);
  formats::Manifest tests = old.manifest;
  std::erase_if(tests, [](const formats::ManifestEntry& entry) { return entry.origin.empty(); });
  std::vector<std::string> paths(tests.size());
  std::ranges::transform(tests, paths.begin(), &formats::ManifestEntry::path);
  old.rules = formats::parse_rules(text, manifest, paths);
  old.has_default_set = std::ranges::any_of(tests, is_of_default_set);
  const std::size_t samples = old.provenance ? old.provenance->samples : samples_among(tests);
  const support::Path folder = std::filesystem::weakly_canonical(manifest.parent_path() / ".");
  for (std::size_t place = 0; place < tests.size(); ++place) {
    const auto& [path, sha256, origin] = tests[place];
    const support::Path input = manifest.parent_path() / path;
    const std::string kind = KeptTest{origin, ""}.kind();
    if (const std::vector<std::string> words = support::split_words(kind == "id" ? origin : "");
        words.size() > 1) {
      if (place < samples) old.sample_ids.push_back(words[1]);
      if (place < samples) continue;
      if (old.generated.empty() || old.generated.back().id != words[1])
        old.generated.push_back({words[1], old.rules ? old.rules->subtask_of(path) : 0});
      old.generated_room = {
          old.generated.size(),
          old.generated_room.bytes + (support::is_file(input) ? std::filesystem::file_size(input) : 0)};
    }
    if (kind != "file" && kind != "regressions" && kind != "hacks") continue;
    if (!support::is_file(input)) {
      old.notes.push_back(
          fmt::format("{} has been deleted, so that test ({}) is not kept", input.string(), origin));
      continue;
    }
    // Someone else's manifest must not lead to a file of the user's.
    const bool is_inside = *std::filesystem::canonical(input).lexically_relative(folder).begin() != "..";
    std::string kept = is_inside ? store::read_input_file(input) : "";
    if (support::sha256(kept) != sha256)
      throw InputError(fmt::format("{} is not the file that {} lists; restore it, or delete it",
                                   input.string(), manifest.string()));
    (place < samples ? old.samples : old.kept).push_back({origin, std::move(kept)});
  }
  return old;
}

}  // namespace mahjong::data
