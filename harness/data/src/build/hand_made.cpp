// The setter's own tests.
#include <fmt/format.h>

#include "mahjong/data/subject.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {
namespace {

// Returns the tests that `path` names, with paths that start from the current folder.
std::vector<description::TestFiles> files_named_by(const Subject& subject, const support::Path& path,
                                                   std::vector<std::string>& notes) {
  if (!support::is_folder(path)) {
    description::TestFiles files{path, {}};
    for (const char* const extension : {".ans", ".out"}) {
      const support::Path answer = support::Path(path).replace_extension(extension);
      if (path.extension() == ".in" && support::is_present(answer)) files.answers.push_back(answer);
    }
    return {files};
  }
  description::TestSet folder = subject.find_tests(path);
  formats::require_all_read(folder, path);
  for (const auto& [file, reason] : folder.skipped)
    notes.push_back(fmt::format("left out {}: {}", (path / file).string(), reason));
  for (description::TestFiles& test : folder.tests) {
    test.input = path / test.input;
    for (std::string& answer : test.answers) answer = path / answer;
  }
  return folder.tests;
}

std::string checked_input(const Subject& subject, const description::TestFiles& files, const Rules& rules,
                          std::vector<std::string>& notes) {
  const std::string written = store::read_input_file(files.input);
  std::string text = subject.tidied(written, files.input, rules);
  if (text != written)
    notes.push_back(files.input + " is not in the contest's exact format; it is packed tidied");
  for (const std::string& answer : files.answers)
    subject.open->problem()->load_answers(*subject.solved(text, files.input, rules.bounds),
                                          store::read_answer_file(answer), answer);
  return text;
}

}  // namespace

std::vector<KeptTest> hand_made_tests(const Subject& subject, const Rules& rules,
                                      const std::vector<std::string>& paths,
                                      std::vector<std::string>& notes) {
  constexpr std::size_t most_tests = 200;
  std::vector<KeptTest> tests;
  for (const std::string& path : paths) {
    for (const description::TestFiles& files : files_named_by(subject, path, notes)) {
      if (tests.size() == most_tests)
        throw InputError(fmt::format("{}: at most {} tests can be added", files.input, most_tests));
      tests.push_back({"file " + support::printable(support::Path(files.input).filename().string()),
                       checked_input(subject, files, rules, notes)});
    }
  }
  return tests;
}

}  // namespace mahjong::data
