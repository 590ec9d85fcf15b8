#include "judge_data.hpp"

#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {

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
  return load(folder_.tests[place]);
}

engine::TestPointer JudgeData::load(const grading::TestFiles& files) {
  const std::string text = store::read_input_file(folder_.root / files.input);
  if (chosen_.is_built_in()) return load_boards(files, text);
  engine::TestPointer test = bench_.problem->load(text, name_ / files.input);
  for (const std::string& answer : files.answers)
    bench_.problem->load_answers(*test, store::read_answer_file(folder_.root / answer), name_ / answer);
  bench_.referee->solve(*test, engine::Rigour::usual);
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
  try {
    bench_.referee->solve(*again, engine::Rigour::usual);
  } catch (const engine::ProblemFault&) {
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
