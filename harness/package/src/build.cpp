#include "mahjong/package/build.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <random>

#include "extremes.hpp"
#include "formats.hpp"
#include "hacks.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "solutions.hpp"
#include "staging.hpp"

namespace mahjong::package {
namespace {

const Format& format_named(const std::string& name) {
  for (const Format& format : formats()) {
    if (format.name == name) return format;
  }
  throw InputError(unknown_name("format", name, format_names()));
}

bool is_short_name(const support::Path& folder) {
  const std::string name = std::filesystem::canonical(folder).filename();
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

bool has_added_tests(const Recipe& recipe, const OldData& old) {
  return !recipe.own.samples.empty() || !recipe.own.tests.empty() || !old.samples.empty() ||
         !old.added.empty();
}

// With a seed, the older recipes left the zoo out, and they keep their bytes.
bool has_default_tests(const Recipe& recipe, const OldData& old, bool is_seeded) {
  return (recipe.draws_seed() || old.states_seed || !is_seeded) && recipe.secret.empty() &&
         recipe.rules == contest_rules() && !has_added_tests(recipe, old) &&
         recipe.samples == default_recipe().samples && recipe.whole_room == Recipe{}.whole_room;
}

std::optional<std::uint64_t> seed_for(const BuildSettings& settings, const OldData& old) {
  if (settings.seed || settings.recipe.seed) return settings.seed ? settings.seed : settings.recipe.seed;
  if (old.exists || !settings.recipe.draws_seed()) return old.seed;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, largest_drawn_seed)(device);
}

Recipe fitted_to(const Format& format, const BuildSettings& settings, const OldData& old) {
  Recipe recipe = settings.recipe;
  if (!format.most_seconds || !settings.may_have_fewer_tests || has_added_tests(recipe, old)) return recipe;
  const auto least =
      static_cast<double>(gen::least_room_for(recipe.rules.limits).files + recipe.samples.size());
  const double most = std::max(least, *format.most_seconds / recipe.rules.seconds + 1e-9);
  if (most < recipe.whole_room.files) recipe.whole_room.files = static_cast<Index>(most);
  return recipe;
}

class Builder {
 public:
  Builder(const BuildSettings& settings, const store::Entries& corpus, const grading::Progress& progress)
      : settings_(settings),
        progress_(progress),
        plan_(plan_tests(recipe_, corpus, {seed_, format_.largest_test}, old_)) {
    if (draft_.statement.is_latex() && format_.needs_markdown)
      throw InputError(
          fmt::format("{} is LaTeX, but the format {} needs Markdown", recipe_.own.statement, format_.name));
    draft_.notes = old_.notes;
    say_what_is_kept();
    std::ranges::copy(plan_.notes, std::back_inserter(draft_.notes));
    draft_.has_old_recipe = !recipe_.draws_seed();
    draft_.rules.full_cases = plan_.full_cases;
    draft_.zoo_verdicts_hold = has_default_tests(settings.recipe, old_, seed_.has_value());
    if (draft_.rules.memory < format_.least_memory) {
      draft_.rules.memory = format_.least_memory;
      draft_.notes.push_back(fmt::format("the memory limit is {}: with less, Java cannot start on this judge",
                                         support::format_bytes(format_.least_memory)));
    }
  }

  BuildSummary run() {
    write_new_tests();
    if (!recipe_.own.against.empty()) harden();
    Solutions solutions(recipe_.own, draft_, format_.time_rule, settings_.jobs, progress_);
    run_on_tests(solutions.grader());
    summary_.time_advice = solutions.add_to(draft_);
    if (recipe_.whole_room != settings_.recipe.whole_room) say_cost_of_fewer_tests();
    progress_("packing");
    // A recipe of release 1.0 keeps its manifest.
    if (recipe_.format > 1 || draft_.rules != contest_rules())
      draft_.rules_comment = rules_text(draft_.rules);
    format_.finish(draft_);
    const bool states_seed = seed_ && (recipe_.draws_seed() || old_.states_seed);
    const std::string seed_line = states_seed ? fmt::format("{}{}\n", seed_heading, *seed_) : "";
    support::write_atomically(draft_.root / grading::manifest_name,
                              grading::manifest_text(draft_.manifest, draft_.rules_comment + seed_line));
    if (!recipe_.own.against.empty()) {
      for (const grading::ManifestEntry& entry : draft_.manifest) read_unchanged(entry.path);
    }
    support::throw_if_stopped();
    folder_.commit();

    summary_.tests = draft_.tests.size();
    summary_.regressions = plan_.regressions;
    summary_.upload = draft_.upload;
    summary_.notes = draft_.notes;
    if (recipe_.secret.empty() && summary_.bytes > recipe_.whole_room.bytes)
      summary_.notes.emplace_back("the kept tests and the hacks take the data past max-size");
    if (recipe_.secret.empty() && summary_.tests > recipe_.whole_room.files) {
      summary_.notes.push_back(
          fmt::format("the kept tests and the hacks take the data to {} tests, past max-tests, which is {}",
                      summary_.tests, recipe_.whole_room.files));
    }
    if (format_.folder_is_short_name && !is_short_name(settings_.out))
      summary_.notes.emplace_back(
          "rename the folder before use: this judge takes only a-z and 0-9 in its name");
    return summary_;
  }

 private:
  struct WrittenTest {
    DraftTest test;
    grading::ManifestEntry input;
    grading::ManifestEntry answer;
    std::uint64_t cases = 0;
  };

  // Answers the input as it is on the disk, so that a fault in writing cannot slip through.
  WrittenTest write_test(const PlannedTest& test) const {
    const TestPaths paths = format_.place(test);
    grading::ManifestEntry input = draft_.write(paths.input, input_text(test.make()));
    input.origin = test.origin;
    const std::string text = support::read_file(draft_.root / paths.input);
    try {
      validate_strictly(text, limits_of(test.subtask, draft_.rules), paths.input);
    } catch (const InputError& error) {
      throw std::runtime_error(fmt::format("{} gave an invalid input: {}", test.origin, error.what()));
    }
    const auto certified = boards::certified_test(read_input(text));
    return {{paths, test.sample, test.subtask, text.size()},
            input,
            draft_.write(paths.answer, certified->answers()),
            certified->input().size()};
  }

  void write_new_tests() {
    const auto planned = std::span(plan_.tests).subspan(draft_.tests.size());
    std::vector<WrittenTest> written(planned.size());
    std::atomic<std::size_t> done = 0;
    support::parallel_for(
        written.size(), settings_.jobs,
        [&](std::size_t i, unsigned) {
          written[i] = write_test(planned[i]);
          ++done;
        },
        [&] { progress_(fmt::format("{} of {} tests written and certified", done.load(), written.size())); });
    for (const auto& [test, input, answer, cases] : written) {
      draft_.tests.push_back(test);
      draft_.manifest.insert(draft_.manifest.end(), {input, answer});
      if (test.subtask != 0) draft_.rules.subtasks[test.subtask - 1].tests.insert(draft_.tests.size());
      summary_.cases += cases;
      summary_.bytes += test.bytes + draft_.bytes_of(test.answer);
      if (test.sample)
        draft_.samples.push_back(
            {support::read_file(draft_.root / test.input), support::read_file(draft_.root / test.answer)});
    }
  }

  // Reads a file back and checks its hash, because an old kernel lets a submission empty a file.
  std::string read_unchanged(const std::string& path) const {
    std::string text = support::read_file(draft_.root / path);
    if (std::ranges::find(draft_.manifest, path, &grading::ManifestEntry::path)->sha256 !=
        support::sha256(text))
      throw InputError(path +
                       " changed during the build, perhaps by a submission's doing; nothing was replaced");
    return text;
  }

  std::shared_ptr<boards::Test> read_back(const DraftTest& test) const {
    support::throw_if_stopped();
    return boards::certified_test(read_input(read_unchanged(test.input)));
  }

  void run_on_tests(grading::Grader& grader) const {
    for (const DraftTest& test : draft_.tests) {
      progress_("running programs on " + test.input);
      grader.run(*read_back(test), test.input);
    }
  }

  void say_what_is_kept() {
    const bool is_given = settings_.seed || recipe_.seed;
    if (!seed_) {
      draft_.notes.push_back(fmt::format(
          "{}; {} for secret ones",
          recipe_.secret.empty() ? "these are the public tests, which anyone can make"
                                 : "these tests are as public as their recipe",
          old_.exists && recipe_.draws_seed() ? "give --seed"
                                              : "give --seed, or use a recipe of format 3 in a new folder,"));
    } else if (!is_given) {
      draft_.notes.push_back(
          fmt::format("seed {0}{1}; --seed {0} repeats these tests, so keep it as secret as they are", *seed_,
                      old_.exists ? ", as in the old data" : ""));
    }
    const std::size_t added = old_.samples.size() + old_.added.size();
    if (added + old_.regressions.size() + old_.hacks.size() == 0) return;
    draft_.notes.push_back(
        fmt::format("kept from the old data: {} of hacks, {} of regressions and {} added; --fresh drops them",
                    support::counted(old_.hacks.size(), "test"), old_.regressions.size(), added));
  }

  void say_cost_of_fewer_tests() {
    Extremes extremes(draft_.rules);
    for (const DraftTest& test : draft_.tests) extremes.add(*read_back(test));
    const ListCoverage list = extremes.short_list();
    const Index full = settings_.recipe.whole_room.files;
    draft_.notes.push_back(
        fmt::format("to fit Hydro's total time there are only {} tests. They reach {} of the short list's {} "
                    "situations, so more wrong "
                    "solutions pass. For the whole set, raise total_time_limit in Hydro's judge settings to "
                    "{:.0f} s and give --max-tests {}",
                    draft_.tests.size(), support::with_commas(list.total - list.missing.size()),
                    support::with_commas(list.total), std::ceil(2 * full * draft_.rules.seconds), full));
  }

  void harden() {
    using Fate = Opponent::Fate;
    std::vector<std::string> skipped;
    const std::vector<grading::Entry> entries = grading::programs_named_by(recipe_.own.against, skipped);
    for (const std::string& file : skipped) draft_.notes.push_back("skipped " + file);
    toolchain::Options options = grading::held_to({draft_.rules.seconds, draft_.rules.memory});
    options.is_foreign = true;
    options.surroundings = std::make_shared<const toolchain::Surroundings>(toolchain::Surroundings{
        {std::filesystem::canonical(draft_.root), std::filesystem::weakly_canonical(settings_.out)}});
    grading::Grader grader(grading::load_submissions(entries, options, settings_.jobs, progress_), {},
                           grading::Stop::at_first_failure, settings_.jobs, boards::problem_for());
    run_on_tests(grader);
    std::vector<engine::Program> passers;
    std::vector<std::size_t> places;
    for (const grading::Grade& grade : grader.grades()) {
      const grading::Submission& submission = grade.submission;
      if (!submission.program) {
        // Only its author can mend a compile error. Anything else leaves a program untried, unknown to the
        // setter.
        if (!submission.is_compile_error) std::rethrow_exception(submission.cause);
        summary_.opponents.push_back({submission.name, Fate::not_built, "it does not compile"});
      } else if (const grading::TestResult* const failure = grade.first_failure()) {
        summary_.opponents.push_back({submission.name, Fate::rejected,
                                      fmt::format("{} on {}", to_string(failure->signature), failure->test)});
      } else {
        places.push_back(summary_.opponents.size());
        passers.push_back(*submission.program);
        summary_.opponents.push_back({submission.name, Fate::survived, "a thorough search did not break it"});
      }
    }
    const BreakSettings search{draft_.rules.limits, settings_.hack_seconds, engine::tuning::shrink_seconds,
                               seed_.value_or(1), settings_.jobs};
    const Hacks hacks = find_hacks(passers, draft_.rules, search, progress_);
    for (const std::size_t flaky : hacks.flaky) {
      Opponent& opponent = summary_.opponents[places[flaky]];
      opponent = {opponent.name, Fate::flaky, "it failed, but on no test every time"};
    }
    for (const Hack& hack : hacks.tests) add_hack(hack, places);
    write_new_tests();
  }

  void add_hack(const Hack& hack, const std::vector<std::size_t>& places) {
    plan_.add({.label = "hacks",
               .origin = "hacks",
               .make = nullptr,
               .subtask = first_subtask_for(hack.input, draft_.rules)},
              hack.input);
    ++summary_.hack_tests;
    PlannedTest& test = plan_.tests.back();
    for (const auto& [victim, signature] : hack.victims) {
      Opponent& opponent = summary_.opponents[places[victim]];
      opponent = {opponent.name, Opponent::Fate::hacked,
                  fmt::format("{} on {} ({} up to n = {})", to_string(signature), format_.place(test).input,
                              support::counted(hack.input.size(), "case"),
                              std::ranges::max_element(hack.input, {}, &Case::n)->n())};
      test.origin += ' ' + support::shell_word(file_name(opponent.name));
    }
  }

  const BuildSettings& settings_;
  const grading::Progress& progress_;
  const Format& format_ = format_named(settings_.format);
  StagedFolder folder_{settings_.out};
  const OldData old_ = settings_.is_fresh ? OldData{} : read_old_data(settings_.out, settings_.recipe);
  const std::optional<std::uint64_t> seed_ = seed_for(settings_, old_);
  const Recipe recipe_ = fitted_to(format_, settings_, old_);
  Draft draft_{folder_.path(), recipe_.rules, Statement(recipe_)};
  TestPlan plan_;
  BuildSummary summary_;
};

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  for (const Format& format : formats()) names.emplace_back(format.name);
  return names;
}

BuildSummary build(const BuildSettings& settings, const store::Entries& corpus,
                   const grading::Progress& progress) {
  if (!settings.recipe.own.against.empty()) process::require_confinement();
  return Builder(settings, corpus, progress).run();
}

}  // namespace mahjong::package
