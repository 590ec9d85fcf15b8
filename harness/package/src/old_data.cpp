#include "old_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "mahjong/gen/random.hpp"
#include "mahjong/grading/manifest.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/store/entries.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::package {
namespace {

std::optional<std::uint64_t> stated_seed(std::string_view manifest) {
  for (const std::string_view line : support::split_lines(manifest)) {
    std::uint64_t seed = 0;
    if (line.starts_with(seed_heading) &&
        std::from_chars(line.data() + seed_heading.size(), line.data() + line.size(), seed).ec == std::errc())
      return seed;
  }
  return std::nullopt;
}

// The manifest of an older recipe does not state the --seed, but plan_tests() made the IDs' seeds from it.
std::optional<std::uint64_t> seed_behind(const std::vector<gen::Id>& ids, const Recipe& recipe) {
  constexpr std::uint64_t beyond_typed_seeds = std::uint64_t{1} << 48U;
  for (const gen::Id& old : ids) {
    if (old.family->name == "data" && old.seed < beyond_typed_seeds) return std::nullopt;
    if (old.family->name == "data" && std::ranges::count(recipe.secret, old) == 0)
      return gen::Random::seed_behind(old.seed, 0);
    for (const gen::Id& listed : recipe.secret) {
      const std::uint64_t seed = gen::Random::seed_behind(old.seed, listed.seed);
      const auto is_explained = [&](gen::Id id) {
        id.seed = gen::Random(seed, id.seed).next();
        return std::ranges::count(ids, id) > 0;
      };
      // Some seed leads from any one ID to any other, so one match counts only for a seed that someone would
      // type.
      if (is_explained(listed) &&
          (seed < beyond_typed_seeds || std::ranges::count_if(recipe.secret, is_explained) > 1))
        return seed;
    }
  }
  return std::nullopt;
}

Input read_kept(const support::Path& file, const std::string& origin, const Limits& limits) try {
  return read_input(store::read_input_file(file), {file, limits});
} catch (const InputError& error) {
  throw InputError(
      fmt::format("the new bounds forbid a test that is to be kept ({}): {}\nDelete that file, or give "
                  "--fresh to drop all the hacks, added tests and regressions",
                  origin, error.what()));
}

}  // namespace

OldData read_old_data(const support::Path& folder, const Recipe& recipe) {
  const support::Path file = folder / grading::manifest_name;
  if (!std::filesystem::exists(file)) return {};
  const std::string text = support::read_file(file);
  OldData old{true, stated_seed(text)};
  old.states_seed = old.seed.has_value();
  std::vector<gen::Id> ids;
  for (const grading::ManifestEntry& entry : grading::parse_manifest(text, file)) {
    const std::string kind = entry.origin.substr(0, entry.origin.find(' '));
    if (kind == "id") {
      ids.push_back(gen::parse_id(support::split_words(entry.origin).at(1)));
      // Only samples come before a generated test.
      std::ranges::move(std::exchange(old.added, {}), std::back_inserter(old.samples));
    }
    std::vector<KeptTest>* const tests = kind == "file"          ? &old.added
                                         : kind == "regressions" ? &old.regressions
                                         : kind == "hacks"       ? &old.hacks
                                                                 : nullptr;
    if (tests == nullptr) continue;
    const support::Path input = folder / entry.path;
    if (std::filesystem::exists(input)) {
      tests->push_back({entry.origin, read_kept(input, entry.origin, recipe.rules.limits)});
    } else {
      old.notes.push_back(
          fmt::format("{} has been deleted, so that test ({}) is not kept", input.string(), entry.origin));
    }
  }
  if (!old.seed) old.seed = seed_behind(ids, recipe);
  return old;
}

}  // namespace mahjong::package
