#include "mahjong/data/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "hacks.hpp"
#include "mahjong/data/staging.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/formats/format.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "rebuild.hpp"
#include "solutions.hpp"

namespace mahjong::data {
namespace {

using formats::Checkers;
using formats::Contents;
using formats::DraftTest;

const Format& format_named(const std::string& name) {
  for (const Format& format : formats::formats()) {
    if (format.name == name) return format;
  }
  throw InputError(unknown_name("format", name, format_names()));
}

bool is_short_name(const support::Path& folder) {
  const std::string name = std::filesystem::canonical(folder).filename();
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

// Returns the contents, unless the format has no place for their way of judging an output.
Contents fitting(const Format& format, Contents contents) {
  using description::Protocol;
  const bool has_checker = !contents.checker.empty();
  const bool is_kattis = contents.protocol == Protocol::kattis;
  if (format.checkers == Checkers::none && (has_checker || contents.leniency != description::Leniency{})) {
    throw InputError(fmt::format(
        "the format {} has no place for {}; flat, hydro, polygon and the ICPC layouts have", format.name,
        has_checker                                  ? "a checker"
        : !contents.leniency.tolerance_key().empty() ? "a tolerance"
                                                     : "outputs in any letter case"));
  }
  if (has_checker && format.checkers == (is_kattis ? Checkers::testlib : Checkers::kattis)) {
    throw InputError(fmt::format("the format {} needs a checker that is called as {}, and {} is called as {}",
                                 format.name, is_kattis ? "testlib's" : "Kattis's",
                                 contents.checker.front().path, is_kattis ? "Kattis's" : "testlib's"));
  }
  return contents;
}

class Builder {
 public:
  Builder(const Subject& subject, const BuildSettings& settings, const store::Entries* corpus,
          report::Console& console)
      : subject_(subject),
        settings_(settings),
        console_(console),
        plan_(plan_tests(subject, recipe_, corpus, rebuild_.options, old_)) {
    if (draft_.statement.is_latex() && format_.needs_markdown)
      throw InputError(
          fmt::format("{} is LaTeX, but the format {} needs Markdown", recipe_.own.statement, format_.name));
    draft_.notes = rebuild_.notes;
    std::ranges::copy(plan_.notes, std::back_inserter(draft_.notes));
    draft_.has_old_recipe = !recipe_.draws_seed();
    draft_.rules.full_cases = plan_.full_cases;
    draft_.zoo_verdicts_hold = rebuild_.has_default_tests;
    if (draft_.rules.limits.memory < format_.least_memory) {
      draft_.rules.limits.memory = format_.least_memory;
      draft_.notes.push_back(fmt::format("the memory limit is {}: with less, Java cannot start on this judge",
                                         support::format_bytes(format_.least_memory)));
    }
  }

  BuildSummary run() {
    if (plan_.newly_added > 0) require_room_for_tests("added tests");
    write_new_tests();
    if (settings_.from) summary_.unmade = unmade_tests();
    if (!summary_.unmade.empty()) return summary_;
    if (plan_.newly_added > 0) require_room_for_bytes("added tests", 0);
    if (!recipe_.own.against.empty()) harden();
    Solutions solutions(subject_, recipe_.own, draft_, format_, settings_.jobs, console_);
    run_on_tests(solutions.grader());
    summary_.time_advice = solutions.add_to(draft_);
    if (draft_.solutions.empty() && !format_.time_rule.has_allowances)
      throw InputError(fmt::format(
          "the format {} must hold an accepted solution; give a reference that is one source file",
          format_.name));
    if (format_.name != "flat") std::ranges::copy(draft_.contents.notes, std::back_inserter(draft_.notes));
    if (rebuild_.options.is_fitted) say_cost_of_fewer_tests();
    console_.status("packing");
    // A recipe of release 1.0 keeps its manifest, and a package states its own rules.
    if (format_.name != formats::same_package &&
        (recipe_.format > 1 || draft_.rules != subject_.usual_rules()))
      draft_.rules_comment = formats::rules_text(draft_.rules);
    format_.finish(draft_);
    support::write_atomically(
        draft_.root / formats::manifest_name,
        formats::manifest_text(draft_.manifest,
                               draft_.rules_comment + rebuild_.manifest_lines(draft_.samples.size())));
    if (settings_.from) say_what_differs();
    if (!recipe_.own.against.empty()) {
      for (const formats::ManifestEntry& entry : draft_.manifest) read_unchanged(entry.path);
    }
    support::throw_if_stopped();
    folder_.commit();

    summary_.tests = draft_.tests.size();
    summary_.regressions = plan_.regressions;
    summary_.upload = draft_.upload;
    summary_.notes = draft_.notes;
    if (recipe_.secret.empty() && summary_.bytes > room_.bytes)
      summary_.notes.emplace_back("the kept tests and the hacks take the data past max-size");
    if (recipe_.secret.empty() && summary_.tests > room_.files)
      summary_.notes.push_back(
          fmt::format("the kept tests take the data to {} tests, past max-tests, which is {}", summary_.tests,
                      room_.files));
    if (format_.folder_is_short_name && !is_short_name(settings_.out))
      summary_.notes.emplace_back(
          "rename the folder before use: this judge takes only a-z and 0-9 in its name");
    return summary_;
  }

 private:
  struct WrittenTest {
    DraftTest test;
    formats::ManifestEntry input;
    formats::ManifestEntry answer;
    std::uint64_t cases = 0;
  };

  // Answers the input as it is on the disk, so that a fault in writing cannot slip through.
  WrittenTest write_test(const PlannedTest& test) const {
    const formats::TestPaths paths = subject_.place(test, format_);
    formats::ManifestEntry input = draft_.write(paths.input, test.make());
    input.origin = test.origin;
    const std::string text = support::read_file(draft_.root / paths.input);
    try {
      const engine::TestPointer solved =
          subject_.solved(text, paths.input, draft_.rules.bounds_of(test.subtask));
      return {{paths, test.sample, test.subtask, text.size()},
              input,
              draft_.write(paths.answer, solved->answers()),
              solved->size().cases};
    } catch (const InputError& error) {
      throw std::runtime_error(fmt::format("{} gave an invalid input: {}", test.origin, error.what()));
    }
  }

  void require_room_for_tests(std::string_view what) const {
    if (!recipe_.secret.empty() || plan_.tests.size() <= room_.files) return;
    throw InputError(
        fmt::format("the {} would make {} tests, but --max-tests is {}. Raise it; a rebuild keeps its "
                    "generated tests as they are",
                    what, plan_.tests.size(), room_.files));
  }

  // Earlier hacks may have been let past the limit, so they do not count.
  void require_room_for_bytes(std::string_view what, std::uint64_t of_new_hacks) const {
    std::uint64_t bytes = of_new_hacks;
    for (std::size_t i = 0; i < draft_.tests.size(); ++i)
      bytes += plan_.tests[i].label == "hacks"
                   ? 0
                   : draft_.tests[i].bytes + draft_.bytes_of(draft_.tests[i].answer);
    if (!recipe_.secret.empty() || bytes <= room_.bytes) return;
    throw InputError(
        fmt::format("the {} would make {}, but --max-size is {}. Raise it; a rebuild keeps its generated "
                    "tests as they are",
                    what, support::format_bytes(bytes), support::format_bytes(room_.bytes)));
  }

  void add_to_subtasks(const DraftTest& test) {
    for (std::size_t number = 0; Subtask & subtask : draft_.rules.subtasks) {
      const bool is_included = ++number > test.subtask && test.subtask != 0 && subtask.includes_earlier;
      if (is_included && !subject_.open->has_format(read_unchanged(test.input), subtask.bounds))
        throw InputError(
            fmt::format("subtask {} includes the earlier ones, but its bounds forbid a test of subtask {}",
                        number, test.subtask));
      if (is_included || number == test.subtask) subtask.all_of.insert(test.input);
    }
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
        [&] {
          console_.status(fmt::format("{} of {} tests written and answered", done.load(), written.size()));
        });
    for (const auto& [test, input, answer, cases] : written) {
      draft_.tests.push_back(test);
      draft_.manifest.insert(draft_.manifest.end(), {input, answer});
      add_to_subtasks(test);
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
    if (std::ranges::find(draft_.manifest, path, &formats::ManifestEntry::path)->sha256 !=
        support::sha256(text))
      throw InputError(path +
                       " changed during the build, perhaps by a submission's doing; nothing was replaced");
    return text;
  }

  engine::TestPointer read_back(const DraftTest& test) const {
    support::throw_if_stopped();
    return subject_.solved(read_unchanged(test.input), test.input, draft_.rules.bounds);
  }

  void run_on_tests(Grader& grader) const {
    for (const DraftTest& test : draft_.tests) {
      console_.status("running programs on " + test.input);
      grader.run(*read_back(test), test.input);
    }
  }

  // In a manifest, each input is followed by its answer.
  std::vector<std::string> unmade_tests() const {
    std::map<std::string, std::string> answers;
    for (std::size_t i = 0; i + 1 < draft_.manifest.size(); i += 2)
      answers[draft_.manifest[i].sha256] = draft_.manifest[i + 1].sha256;
    std::vector<std::string> paths;
    for (std::size_t i = 0; i + 1 < old_.manifest.size(); ++i) {
      if (old_.manifest[i].origin.empty()) continue;
      const auto made = answers.find(old_.manifest[i].sha256);
      if (made == answers.end()) {
        paths.push_back(old_.manifest[i].path);
      } else if (made->second != old_.manifest[i + 1].sha256) {
        paths.push_back(old_.manifest[i + 1].path);
      }
    }
    return paths;
  }

  void say_what_differs() {
    std::vector<std::string> paths;
    for (const formats::ManifestEntry& entry : old_.manifest) {
      if (std::ranges::count(draft_.manifest, entry.sha256, &formats::ManifestEntry::sha256) == 0)
        paths.push_back(entry.path);
    }
    if (paths.empty()) return;
    draft_.notes.push_back(
        fmt::format("{} of the manifest did not come out the same, such as {}. A recipe's statement and "
                    "solutions need its --recipe",
                    support::counted(paths.size(), "file"), paths.front()));
  }

  void say_cost_of_fewer_tests() {
    std::vector<engine::TestPointer> tests(draft_.tests.size());
    std::ranges::transform(draft_.tests, tests.begin(),
                           [&](const DraftTest& test) { return read_back(test); });
    draft_.notes.push_back(fmt::format(
        "to fit Hydro's total time there are only {} tests. {}, so more wrong "
        "solutions pass. For the whole set, raise total_time_limit in Hydro's judge settings to "
        "{:.0f} s and give --max-tests {}",
        tests.size(), subject_.coverage_text(draft_.rules, tests),
        std::ceil(2 * static_cast<double>(room_.files) * draft_.rules.limits.seconds), room_.files));
  }

  void harden() {
    using Fate = Opponent::Fate;
    for (const std::string& file : skipped_) draft_.notes.push_back("skipped " + file);
    toolchain::Options options = held_to(draft_.rules.limits);
    options.is_foreign = true;
    options.falls_back_on_hdu = subject_.open->description.mends_old_sources;
    options.included = subject_.open->description.package.included();
    options.surroundings = std::make_shared<const toolchain::Surroundings>(toolchain::Surroundings{
        {std::filesystem::canonical(draft_.root), std::filesystem::weakly_canonical(settings_.out)}});
    Grader grader(load_entries(subject_.open->description, opponents_, options, settings_.jobs, console_), {},
                  Stop::at_first_failure, settings_.jobs, subject_.open->problem());
    run_on_tests(grader);
    std::vector<engine::Program> passers;
    std::vector<std::size_t> places;
    for (const Grade& grade : grader.grades()) {
      const Submission& submission = grade.submission;
      if (!submission.program) {
        // Only its author can mend a compile error. Anything else leaves a program untried, unknown to the
        // setter.
        if (!submission.is_compile_error && !subject_.open->description.package)
          std::rethrow_exception(submission.cause);
        summary_.opponents.push_back(
            {submission.name, Fate::not_built,
             submission.is_compile_error ? "it does not compile" : submission.error});
      } else if (const TestResult* const failure = grade.first_failure()) {
        summary_.opponents.push_back({submission.name, Fate::rejected,
                                      fmt::format("{} on {}", to_string(failure->signature), failure->test)});
      } else {
        places.push_back(summary_.opponents.size());
        passers.push_back(*submission.program);
        summary_.opponents.push_back({submission.name, Fate::survived, "a thorough search did not break it"});
      }
    }
    const BreakSettings search{settings_.hack_seconds, engine::tuning::shrink_seconds,
                               rebuild_.options.seed.value_or(1), settings_.jobs};
    const Hacks hacks = find_hacks(subject_, passers, draft_.rules, search, console_);
    for (const std::size_t flaky : hacks.flaky) {
      Opponent& opponent = summary_.opponents[places[flaky]];
      opponent = {opponent.name, Fate::flaky, "it failed, but on no test every time"};
    }
    std::uint64_t bytes = 0;
    for (const Hack& hack : hacks.tests) {
      add_hack(hack, places);
      bytes += hack.is_over_a_limit() ? 0 : subject_.bytes_of(hack.text);
    }
    if (!hacks.tests.empty()) require_room_for_tests("hacks");
    if (bytes > 0) require_room_for_bytes("hacks", bytes);
    write_new_tests();
  }

  void add_hack(const Hack& hack, const std::vector<std::size_t>& places) {
    plan_.add({.label = "hacks", .origin = "hacks", .subtask = subject_.subtask_for(hack.text, draft_.rules)},
              hack.text, subject_);
    const engine::Size size = subject_.open->problem()->load(hack.text, "a hack")->size();
    ++summary_.hack_tests;
    PlannedTest& test = plan_.tests.back();
    for (const auto& [victim, signature] : hack.victims) {
      Opponent& opponent = summary_.opponents[places[victim]];
      opponent = {opponent.name, Opponent::Fate::hacked,
                  fmt::format("{} on {} ({})", to_string(signature), subject_.place(test, format_).input,
                              report::size_phrase(size))};
      test.origin += ' ' + support::shell_word(support::Path(opponent.name).filename().string());
    }
  }

  const Subject& subject_;
  const BuildSettings& settings_;
  report::Console& console_;
  const Format& format_ = format_named(settings_.format);
  StagedFolder folder_{settings_.out};
  const Rebuild rebuild_ = plan_rebuild(subject_, settings_, format_);
  const OldData& old_ = rebuild_.old;
  const Recipe& recipe_ = rebuild_.recipe;
  const Room room_ = settings_.recipe.whole_room;
  const Contents contents_ = fitting(format_, subject_.contents(recipe_));
  formats::Draft draft_{folder_.path(),
                        recipe_.rules,
                        contents_,
                        {contents_, recipe_.title, recipe_.language, recipe_.own.statement}};
  // The submissions are listed before the tests are chosen, which is slow.
  std::vector<std::string> skipped_;
  const std::vector<formats::Entry> opponents_ = formats::programs_named_by(recipe_.own.against, skipped_);
  TestPlan plan_;
  BuildSummary summary_;
};

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  for (const Format& format : formats::formats()) names.emplace_back(format.name);
  return names;
}

BuildSummary build(const Subject& subject, const BuildSettings& settings, const store::Entries* corpus,
                   report::Console& console) {
  if (!settings.recipe.own.against.empty()) process::require_confinement();
  return Builder(subject, settings, corpus, console).run();
}

}  // namespace mahjong::data
