#include "mahjong/package/build.hpp"

#include <fmt/format.h>

#include <atomic>

#include "formats.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "staging.hpp"

namespace mahjong::package {
namespace {

struct WrittenTest {
  ManifestEntry input;
  ManifestEntry answer;
  std::uint64_t cases = 0;
  std::uint64_t bytes = 0;
};

const Format& format_named(const std::string& name) {
  for (const Format& format : formats()) {
    if (format.name == name) return format;
  }
  throw InputError(unknown_name("format", name, format_names()));
}

// The answers are to what is on the disk, so a fault in writing cannot slip through.
WrittenTest write_test(const PlannedTest& test, const TestPaths& paths, const Draft& draft) {
  ManifestEntry input = draft.write(paths.input, input_text(test.make()));
  input.origin = test.origin;
  const std::string text = support::read_file(draft.root / paths.input);
  try {
    validate_strictly(text, draft.recipe.limits, paths.input);
  } catch (const InputError& error) {
    throw std::runtime_error(fmt::format("{} gave an invalid input: {}", test.origin, error.what()));
  }
  const auto certified = boards::certified_test(read_input(text));
  const std::string answers = certified->answers();
  return {input, draft.write(paths.answer, answers), certified->input().size(), text.size() + answers.size()};
}

void write_tests(const TestPlan& plan, unsigned jobs, const Progress& progress, Draft& draft,
                 BuildSummary& summary) {
  std::vector<WrittenTest> written(plan.tests.size());
  std::atomic<std::size_t> done = 0;
  support::parallel_for(
      written.size(), jobs,
      [&](std::size_t i, unsigned) {
        written[i] = write_test(plan.tests[i], draft.tests[i], draft);
        ++done;
      },
      [&] { progress(fmt::format("{} of {} tests written and certified", done.load(), written.size())); });
  for (std::size_t i = 0; i < written.size(); ++i) {
    const WrittenTest& test = written[i];
    draft.manifest.insert(draft.manifest.end(), {test.input, test.answer});
    summary.cases += test.cases;
    summary.bytes += test.bytes;
    if (plan.tests[i].sample) {
      draft.samples.push_back({support::read_file(draft.root / test.input.path),
                               support::read_file(draft.root / test.answer.path)});
    }
  }
}

bool is_short_name(const support::Path& folder) {
  const std::string name = std::filesystem::canonical(folder).filename();
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  for (const Format& format : formats()) names.emplace_back(format.name);
  return names;
}

BuildSummary build(const BuildSettings& settings, const store::Entries& corpus, const Progress& progress) {
  const Format& format = format_named(settings.format);
  const Recipe recipe = settings.seed ? reseeded(settings.recipe, *settings.seed) : settings.recipe;
  const TestPlan plan = plan_tests(recipe, corpus);
  StagedFolder folder(settings.out);

  Draft draft{folder.path(), recipe, settings.recipe == default_recipe()};
  draft.left_out = plan.left_out;
  for (const PlannedTest& test : plan.tests) draft.tests.push_back(format.place(test));
  BuildSummary summary;
  write_tests(plan, settings.jobs, progress, draft, summary);
  progress("packing");
  format.finish(draft);
  support::write_atomically(draft.root / manifest_name, manifest_text(draft.manifest));
  support::throw_if_stopped();
  folder.commit();

  summary.tests = plan.tests.size();
  summary.regressions = plan.regressions;
  summary.upload = draft.upload;
  for (const std::string& what : draft.left_out) summary.notes.push_back("left out " + what);
  if (format.folder_is_short_name && !is_short_name(settings.out))
    summary.notes.emplace_back("rename the folder before use: this judge takes only a-z and 0-9 in its name");
  return summary;
}

}  // namespace mahjong::package
