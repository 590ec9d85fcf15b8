// The setter's own tests.
#include <fmt/format.h>

#include "mahjong/boards/test.hpp"
#include "mahjong/package/audit.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/support/text.hpp"
#include "plan.hpp"

namespace mahjong::package {
namespace {

// Returns the tests that `path` names, with paths that start from the current folder.
std::vector<grading::TestFiles> files_named_by(const support::Path& path, std::vector<std::string>& notes) {
  std::error_code absent;
  if (!std::filesystem::is_directory(path, absent)) {
    grading::TestFiles files{path, {}};
    for (const char* const extension : {".ans", ".out"}) {
      const support::Path answer = support::Path(path).replace_extension(extension);
      if (path.extension() == ".in" && std::filesystem::exists(answer, absent))
        files.answers.push_back(answer);
    }
    return {files};
  }
  grading::TestFolder folder = find_board_tests(path);
  require_all_read(folder, path);
  for (const auto& [file, reason] : folder.skipped)
    notes.push_back(fmt::format("left out {}: {}", (path / file).string(), reason));
  for (grading::TestFiles& test : folder.tests) {
    test.input = path / test.input;
    for (std::string& answer : test.answers) answer = path / answer;
  }
  return folder.tests;
}

Input checked_input(const grading::TestFiles& files, const Limits& limits, std::vector<std::string>& notes) {
  const std::string text = store::read_input_file(files.input);
  const auto note = [&](const std::string& said) { notes.push_back(said); };
  const auto test = boards::certified_test(read_input(text, {files.input, limits, note}));
  if (test->text() != text)
    note(files.input + " is not in the contest's exact format; its cases are packed tidied");
  for (const std::string& answer : files.answers)
    read_answers_to(*test, store::read_answer_file(answer), answer);
  return test->input();
}

}  // namespace

std::vector<PlannedTest> hand_made_tests(const Recipe& recipe, bool samples,
                                         const std::vector<KeptTest>& kept, std::vector<std::string>& notes) {
  constexpr std::size_t most_tests = 200;
  std::vector<PlannedTest> tests;
  const auto add = [&](const std::string& origin, const Input& input) {
    tests.push_back({.label = "added",
                     .sample = samples,
                     .origin = origin,
                     .make = [input] { return input; },
                     .subtask = samples ? 0 : first_subtask_for(input, recipe.rules)});
  };
  for (const auto& [origin, input] : kept) add(origin, input);
  for (const std::string& path : samples ? recipe.own.samples : recipe.own.tests) {
    for (const grading::TestFiles& files : files_named_by(path, notes)) {
      const Input input = checked_input(files, recipe.rules.limits, notes);
      if (std::ranges::count(kept, input, &KeptTest::input) > 0) continue;
      if (tests.size() == most_tests)
        throw InputError(fmt::format("{}: at most {} tests can be added", files.input, most_tests));
      add("file " + support::printable(support::Path(files.input).filename().string()), input);
    }
  }
  return tests;
}

}  // namespace mahjong::package
