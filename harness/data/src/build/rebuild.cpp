#include "rebuild.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "mahjong/data/subject.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {
namespace {

OldData old_data_for(const BuildSettings& settings) {
  const support::Path own = settings.out / formats::manifest_name;
  const bool has_own = !settings.is_fresh && std::filesystem::exists(own);
  if (!settings.from) return has_own ? read_old_data(own) : OldData{};
  OldData old = read_old_data(*settings.from);
  if (has_own && !std::filesystem::equivalent(own, *settings.from)) {
    for (const KeptTest& test : read_old_data(own).kept) {
      if (std::ranges::count(old.kept, test.text, &KeptTest::text) > 0) continue;
      throw InputError(
          fmt::format("{} holds a test ({}) that {} lacks; choose another folder, or give --fresh to drop it",
                      settings.out.string(), test.origin, settings.from->string()));
    }
  }
  return old;
}

void follow_manifest(const Subject& subject, const BuildSettings& settings, Rebuild& rebuild) {
  Rules rules = rebuild.old.rules.value_or(subject.usual_rules());
  if (!subject.is_own(rules)) {
    throw InputError(
        fmt::format("{} is of another problem, or an earlier release misread this one's statement: it has "
                    "\"{}\", and this one \"{}\"",
                    settings.from.value_or("").string(), support::printable(rules.bounds),
                    support::printable(rebuild.recipe.rules.bounds)));
  }
  rules.full_cases.reset();
  for (Subtask& subtask : rules.subtasks) subtask.all_of.clear();
  rebuild.recipe.rules = rules;
  rebuild.recipe.samples = rebuild.old.sample_ids;
  rebuild.recipe.has_default_sample &= rebuild.old.sample_ids.empty();
}

std::optional<std::uint64_t> seed_for(const BuildSettings& settings, const OldData& old) {
  if (settings.from) return old.seed;
  if (settings.seed || settings.recipe.seed) return settings.seed ? settings.seed : settings.recipe.seed;
  if (old.exists || !settings.recipe.draws_seed()) return old.seed;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, largest_drawn_seed)(device);
}

void fit_to_total_time(double most_seconds, Rebuild& rebuild) {
  constexpr double fewest_tests = 4;
  const double most = std::max(fewest_tests, most_seconds / rebuild.recipe.rules.limits.seconds + 1e-9);
  rebuild.options.is_fitted = most < static_cast<double>(rebuild.recipe.whole_room.files);
  if (rebuild.options.is_fitted) rebuild.recipe.whole_room.files = static_cast<std::size_t>(most);
}

// More room must not change the generated tests, since it is how room is made for others.
bool keeps_generated(const Rebuild& rebuild, const Format& format) {
  const OldData& old = rebuild.old;
  const Recipe& recipe = rebuild.recipe;
  const std::optional<Rules> old_rules = format.name == formats::same_package ? recipe.rules : old.rules;
  return recipe.draws_seed() && recipe.secret.empty() && old.has_default_set &&
         rebuild.options.seed == old.seed && old_rules && old_rules->bounds == recipe.rules.bounds &&
         std::ranges::equal(old_rules->subtasks, recipe.rules.subtasks, {}, &Subtask::bounds,
                            &Subtask::bounds) &&
         (old.provenance ? old.provenance->is_fitted == rebuild.options.is_fitted
                         : !rebuild.options.is_fitted) &&
         old.generated_room.files < recipe.whole_room.files &&
         old.generated_room.bytes <= recipe.whole_room.bytes;
}

// With a seed, the older recipes left the zoo out, and they keep their bytes.
bool has_default_tests(const Subject& subject, const BuildSettings& settings, const Rebuild& rebuild) {
  const Recipe& recipe = rebuild.recipe;
  const OldData& old = rebuild.old;
  const bool is_whole = rebuild.options.again.empty()
                            ? settings.recipe.whole_room == Recipe{}.whole_room
                            : old.has_default_set && old.generated.size() + 5 >= Recipe{}.whole_room.files &&
                                  2 * old.generated_room.bytes > Recipe{}.whole_room.bytes;
  return (recipe.draws_seed() || old.states_seed || !rebuild.options.seed) && recipe.secret.empty() &&
         (is_whole || (settings.from && settings.recipe.whole_room == Recipe{}.whole_room)) &&
         recipe.rules == subject.usual_rules() && recipe.own.samples.empty() && old.samples.empty() &&
         recipe.tests_in_room == 0 && recipe.samples == default_recipe(subject).samples;
}

std::string settings_lost(const Rules& old, const Rules& now) {
  std::string lost =
      old.limits.seconds == now.limits.seconds ? "" : " time=" + support::format_seconds(old.limits.seconds);
  for (const std::string& word : support::split_words(old.bounds)) {
    if (now.bounds.find(word.substr(0, word.find('=') + 1)) == std::string::npos)
      lost += ' ' + support::printable(word);
  }
  return lost;
}

void say_what_is_kept(const Subject& subject, const BuildSettings& settings, Rebuild& rebuild) {
  const OldData& old = rebuild.old;
  const Recipe& recipe = rebuild.recipe;
  std::vector<std::string>& notes = rebuild.notes = old.notes;
  if (!rebuild.options.seed) {
    notes.push_back(fmt::format("{}; {} for secret ones",
                                recipe.secret.empty() ? "these are the public tests, which anyone can make"
                                                      : "these tests are as public as their recipe",
                                old.exists && recipe.draws_seed()
                                    ? "give --seed"
                                    : "give --seed, or use a recipe of format 3 in a new folder,"));
  } else if (!settings.seed && !recipe.seed) {
    notes.push_back(
        fmt::format("seed {0}{1}; --seed {0} repeats these tests, so keep it as secret as they are",
                    *rebuild.options.seed, old.exists ? ", as in the old data" : ""));
  }
  if (rebuild.options.version < subject.set_version() && recipe.draws_seed() && recipe.secret.empty())
    notes.push_back(fmt::format("the default set stays at version {}, {} gives the stronger version {}",
                                rebuild.options.version,
                                recipe.newest_version() < subject.set_version()
                                    ? "as in its recipe's format; format = 4, with --fresh,"
                                    : "as in the old data; --fresh",
                                subject.set_version()));
  if (const std::string lost = old.rules ? settings_lost(*old.rules, recipe.rules) : ""; !lost.empty())
    notes.push_back("the old data had settings that this build was not given, and so lacks:" + lost);
  const auto kept = [&](std::string_view kind) {
    return static_cast<std::size_t>(std::ranges::count(old.kept, kind, &KeptTest::kind));
  };
  if (old.samples.empty() && old.kept.empty()) return;
  notes.push_back(fmt::format(
      "kept from the old data: {} of hacks, {} of regressions and {} added; --fresh drops them",
      support::counted(kept("hacks"), "test"), kept("regressions"), old.samples.size() + kept("file")));
}

std::vector<std::string> options_of(const BuildSettings& settings) {
  const Recipe& recipe = settings.recipe;
  std::vector<std::string> words{"--format=" + settings.format};
  if (!settings.may_have_fewer_tests && recipe.secret.empty())
    words.push_back(fmt::format("--max-tests={}", recipe.whole_room.files));
  if (recipe.whole_room.bytes != Recipe{}.whole_room.bytes)
    words.push_back(fmt::format("--max-size={}K", static_cast<double>(recipe.whole_room.bytes) / 1024));
  if (!recipe.title.empty()) words.push_back("--title=" + recipe.title);
  if (recipe.language != Recipe{}.language) words.push_back("--language=" + recipe.language);
  words.insert(words.end(), settings.options.begin(), settings.options.end());
  return words;
}

}  // namespace

std::string Rebuild::manifest_lines(std::size_t samples) const {
  std::string lines;
  if (std::optional<Provenance> said = provenance) {
    said->samples = samples;
    lines = provenance_text(*said);
  }
  return lines + (options.seed && (recipe.draws_seed() || old.states_seed)
                      ? fmt::format("{}{}\n", seed_heading, *options.seed)
                      : "");
}

Rebuild plan_rebuild(const Subject& subject, const BuildSettings& settings, const Format& format) {
  Rebuild rebuild{old_data_for(settings), settings.recipe};
  OldData& old = rebuild.old;
  if (!old.seed && old.exists) old.seed = subject.seed_behind(old, rebuild.recipe);
  if (settings.from) follow_manifest(subject, settings, rebuild);
  if (!settings.from && !rebuild.recipe.names_subtasks) {
    if (const std::string note = subject.take_stated_subtasks(old, rebuild.recipe); !note.empty())
      old.notes.push_back(note);
  }
  PlanOptions& options = rebuild.options;
  options.seed = seed_for(settings, old);
  options.largest_test = format.largest_test;
  options.version = !rebuild.recipe.draws_seed() ? 1
                    : old.exists && subject.is_own(old.rules.value_or(subject.usual_rules()))
                        ? old.version()
                        : std::min(subject.set_version(), rebuild.recipe.newest_version());
  if (format.most_seconds && settings.may_have_fewer_tests && (old.provenance || !settings.from))
    fit_to_total_time(*format.most_seconds, rebuild);
  if (settings.from || keeps_generated(rebuild, format)) options.again = old.generated;
  rebuild.has_default_tests = has_default_tests(subject, settings, rebuild);
  if (rebuild.recipe.draws_seed())
    rebuild.provenance = {options.version, 0, options.is_fitted, options_of(settings)};
  say_what_is_kept(subject, settings, rebuild);
  return rebuild;
}

}  // namespace mahjong::data
