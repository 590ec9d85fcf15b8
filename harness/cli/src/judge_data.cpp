#include "judge_data.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <span>
#include <variant>

#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/parallel.hpp"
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

// A package's tests may have to be made, so some are loaded side by side.
JudgeData::JudgeData(support::Path name, const grading::TestFolder& folder, const ChosenProblem& chosen,
                     report::Console& console, std::vector<DataFault>* faults)
    : name_(std::move(name)), folder_(folder), chosen_(chosen) {
  const bool is_packaged = chosen.package() != nullptr && &chosen.package()->folder == &folder;
  const unsigned jobs = is_packaged ? support::available_cores() : 1;
  std::vector<engine::Workbench> benches;
  while (benches.size() < jobs) benches.emplace_back(chosen.problem());
  std::uint64_t room = 512 * support::mebibyte;
  std::map<std::string, engine::TestPointer> by_digest;
  engine::TestPointer last;
  bool has_words = is_packaged;
  const auto add = [&](const grading::TestFiles& files, const engine::TestPointer& test) {
    if (chosen.has_reference() && !files.answers.empty() && !is_packaged)
      require_reference_agrees(*test, files);
    const std::string answers = test->answers();
    has_words |= answers.find_first_not_of(" \t\r\n") != std::string::npos;
    const std::uint64_t bytes = test->text().size() + answers.size();
    engine::TestPointer& kept =
        by_digest[is_packaged ? support::sha256(test->text()) + support::sha256(answers) : files.input];
    if (!kept && bytes <= room) std::tie(kept, room) = std::pair(test, room - bytes);
    names_.push_back(files.input);
    files_.push_back(&files);
    kept_.push_back(kept);
    last = test;
  };
  const std::size_t batch = is_packaged ? std::size_t{4} * jobs : 1;
  for (std::size_t first = 0; first < folder.tests.size(); first += batch) {
    const std::span some =
        std::span(folder.tests).subspan(first, std::min(batch, folder.tests.size() - first));
    console.status(
        fmt::format("reading test {} of {}: {}", first + 1, folder.tests.size(), some.front().input));
    for (const grading::TestFiles& files : some) {
      for (const std::string& file : files_of(files)) stamps_[file] = stamp_of(folder.root / file);
    }
    std::vector<std::variant<engine::TestPointer, std::exception_ptr>> loaded(some.size());
    support::parallel_for(some.size(), jobs, [&](std::size_t i, unsigned worker) {
      try {
        loaded[i] = load(some[i], *benches[worker].referee);
      } catch (const std::runtime_error&) {
        loaded[i] = std::current_exception();
      }
    });
    for (std::size_t i = 0; i < some.size(); ++i) {
      try {
        if (const auto* const error = std::get_if<std::exception_ptr>(&loaded[i]))
          std::rethrow_exception(*error);
        add(some[i], std::get<engine::TestPointer>(loaded[i]));
      } catch (const InputError& error) {
        if (faults == nullptr) throw;
        faults->push_back({loaded[i].index() == 0 ? "wrong answer" : "invalid input", error.what()});
      } catch (const engine::ProblemFault& error) {
        if (faults == nullptr) throw;
        faults->push_back(
            {"not made", fmt::format("{}: {}", support::printable(some[i].input), error.what())});
      }
    }
    for (const std::string& note : std::exchange(notes_, {})) console.note(note);
  }
  // A reference that prints nothing would pass every program that prints nothing.
  if (!has_words && last) bench_.referee->require_repeatable(*last);
}

engine::TestPointer JudgeData::test(std::size_t place) {
  if (kept_[place]) return kept_[place];
  const std::lock_guard lock(mutex_);
  const auto require_as_read = [&] {
    for (const std::string& file : files_of(*files_[place])) {
      if (has_changed(file)) throw InputError(change_text(file) + ", so no marks can be given");
    }
  };
  require_as_read();
  engine::TestPointer test = load(*files_[place], *bench_.referee);
  require_as_read();
  return test;
}

void JudgeData::run(grading::Grader& grader, report::Console& console) {
  grader.run_each(
      names_, [&](std::size_t place) { return test(place); },
      [&](const std::string& status) { console.status(status); });
}

std::set<support::Path> JudgeData::real_paths() const {
  std::set<support::Path> paths;
  for (const auto& [file, stamp] : stamps_)
    paths.insert(std::filesystem::weakly_canonical(folder_.root / file));
  if (folder_.unpacked)
    paths.insert(name_.empty() ? chosen_.package()->parts().place : std::filesystem::weakly_canonical(name_));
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

// A generator of BAPCtools may write the answer too. A link there could lead to a file of the user's.
engine::TestPointer JudgeData::read(const grading::TestFiles& files) const {
  std::optional<support::TemporaryFolder> made;
  std::string text;
  if (!files.generator.empty())
    text = external::generated_text(*bench_.problem, files.generator, made.emplace().path());
  if (!made || !files.stands_in.empty())
    text = store::read_input_file(files.stands_in.empty() ? folder_.root / files.input : files.stands_in);
  engine::TestPointer test = bench_.problem->load(text, name_ / files.input);
  for (const std::string& answer : files.answers)
    bench_.problem->load_answers(*test, store::read_answer_file(folder_.root / answer), name_ / answer);
  if (made && files.answers.empty()) {
    if (const support::Path file = made->path() / "testcase.ans"; is_regular_file(symlink_status(file)))
      bench_.problem->load_answers(*test, store::read_answer_file(file),
                                   "the generated answer to " + files.input);
  }
  return test;
}

engine::TestPointer JudgeData::load(const grading::TestFiles& files, engine::Referee& referee) {
  if (chosen_.is_built_in()) return load_boards(files, store::read_input_file(folder_.root / files.input));
  engine::TestPointer test = read(files);
  referee.solve(*test, engine::Solving::usual);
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
