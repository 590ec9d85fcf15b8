#include "judge_data.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

std::vector<std::string> files_of(const grading::TestFiles& test) {
  std::vector<std::string> files = test.answers;
  files.push_back(test.input);
  return files;
}

// No program can set a file's change time back.
std::string stamp_of(const support::Path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

}  // namespace

JudgeData::JudgeData(support::Path name, const grading::TestFolder& folder, const ChosenProblem& chosen,
                     report::Console& console)
    : name_(std::move(name)), folder_(folder), chosen_(chosen) {
  std::uint64_t room = 512 * support::mebibyte;
  engine::TestPointer test;
  bool has_words = false;
  for (const grading::TestFiles& files : folder.tests) {
    support::throw_if_stopped();
    console.status(
        fmt::format("reading test {} of {}: {}", kept_.size() + 1, folder.tests.size(), files.input));
    for (const std::string& file : files_of(files)) stamps_[file] = stamp_of(folder.root / file);
    test = load(files);
    if (chosen.has_reference() && !files.answers.empty()) require_reference_agrees(*test, files);
    for (const std::string& note : std::exchange(notes_, {})) console.note(note);
    const std::string answers = test->answers();
    has_words |= answers.find_first_not_of(" \t\r\n") != std::string::npos;
    const std::uint64_t bytes = test->text().size() + answers.size();
    kept_.push_back(bytes <= room ? test : nullptr);
    if (bytes <= room) room -= bytes;
  }
  // A reference that prints nothing would pass every program that prints nothing.
  if (!has_words) bench_.referee->vouch_for(*test);
}

engine::TestPointer JudgeData::test(std::size_t place) {
  if (kept_[place]) return kept_[place];
  const std::lock_guard lock(mutex_);
  const auto require_as_read = [&] {
    for (const std::string& file : files_of(folder_.tests[place])) {
      if (has_changed(file)) throw InputError(change_text(file) + ", so no marks can be given");
    }
  };
  require_as_read();
  engine::TestPointer test = load(folder_.tests[place]);
  require_as_read();
  return test;
}

std::set<support::Path> JudgeData::real_paths() const {
  std::set<support::Path> paths;
  for (const auto& [file, stamp] : stamps_)
    paths.insert(std::filesystem::weakly_canonical(folder_.root / file));
  if (folder_.unpacked) paths.insert(std::filesystem::weakly_canonical(name_));
  return paths;
}

bool JudgeData::has_changed(const std::string& file) const {
  return stamp_of(folder_.root / file) != stamps_.at(file);
}

std::string JudgeData::change_text(const std::string& file) const {
  return (name_ / file).string() + " changed during the run, perhaps by a submission's doing";
}

void JudgeData::require_unchanged() const {
  for (const auto& [file, stamp] : stamps_) {
    if (has_changed(file))
      throw InputError(change_text(file) + "; the marks rest on it as it was before. Restore it");
  }
}

engine::TestPointer JudgeData::load(const grading::TestFiles& files) {
  const std::string text = store::read_input_file(folder_.root / files.input);
  if (chosen_.is_built_in()) return load_boards(files, text);
  engine::TestPointer test = bench_.problem->load(text, name_ / files.input);
  for (const std::string& answer : files.answers)
    bench_.problem->load_answers(*test, store::read_answer_file(folder_.root / answer), name_ / answer);
  bench_.referee->solve(*test, engine::Solving::usual);
  if (!test->is_answered())
    throw InputError((name_ / files.input).string() +
                     " has no answer file, and no --reference gives one within its limits");
  return test;
}

engine::TestPointer JudgeData::load_boards(const grading::TestFiles& files, const std::string& text) {
  const std::string name = name_ / files.input;
  Input input;
  try {
    input = read_input(text, {name, widest_limits, [&](const std::string& note) { notes_.push_back(note); }});
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}\n{}", error.what(), hdu_was_assumed));
  }
  const auto certified = boards::certified_test(std::move(input));
  if (certified->text() != text)
    notes_.push_back(name + " is not in the contest's exact format; programs get it tidied");
  for (const std::string& answer : files.answers)
    read_answers_to(*certified, store::read_answer_file(folder_.root / answer), name_ / answer);
  return certified;
}

// A reference is often a brute force. Where it gives no answer the file stands, and it is spared larger
// tests.
void JudgeData::require_reference_agrees(const engine::Test& test, const grading::TestFiles& files) {
  if (test.text().size() >= too_large_for_reference_) return;
  const engine::TestPointer again = bench_.problem->load(test.text(), name_ / files.input);
  bool is_answered = false;
  try {
    bench_.referee->solve(*again, engine::Solving::usual);
    is_answered = again->is_answered();
  } catch (const engine::ProblemFault&) {
  }
  if (!is_answered) {
    too_large_for_reference_ = test.text().size();
    notes_.push_back(fmt::format(
        "the reference gives no answer to {}, so for tests of that size the answer files stand alone",
        (name_ / files.input).string()));
    return;
  }
  engine::Execution execution;
  execution.outcome.output = again->answers();
  std::string how;
  try {
    const engine::Comparison comparison = bench_.referee->check(test, execution, engine::Kind::process);
    if (comparison.mismatches.empty()) return;
    how = comparison.hint;
  } catch (const engine::CheckerFault& fault) {
    how = fault.what();
  }
  throw InputError(
      fmt::format("the data and the reference disagree, so one of them is wrong: by {}, the reference's "
                  "answer is wrong{}{}",
                  (name_ / files.answers.front()).string(), how.empty() ? "" : "; ", how));
}

}  // namespace mahjong::cli
