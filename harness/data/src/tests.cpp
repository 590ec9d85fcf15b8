#include "mahjong/data/tests.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <span>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {
namespace {

using description::TestFiles;

std::vector<std::string> files_of(const TestFiles& test) {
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
Tests::Tests(const OpenProblem& open, report::Console& console, std::vector<Fault>* faults) : open_(open) {
  const unsigned jobs = is_packaged_ ? support::available_cores() : 1;
  std::vector<std::unique_ptr<engine::Referee>> referees(jobs);
  for (auto& referee : referees) referee = open.problem()->new_referee();
  const auto note = [&](const std::string& text) { console.note(text); };

  const std::size_t batch = is_packaged_ ? std::size_t{4} * jobs : 1;
  for (std::size_t first = 0; first < data_.tests.size(); first += batch) {
    const std::span some = std::span(data_.tests).subspan(first, std::min(batch, data_.tests.size() - first));
    console.status(
        fmt::format("reading test {} of {}: {}", first + 1, data_.tests.size(), some.front().input));
    for (const TestFiles& files : some) {
      for (const std::string& file : files_of(files)) stamps_[file] = stamp_of(data_.root / file);
    }
    std::vector<engine::TestPointer> loaded(some.size());
    std::vector<std::exception_ptr> errors(some.size());
    std::vector<description::Words> notes(some.size());  // kept for the caller's thread
    support::parallel_for(some.size(), jobs, [&](std::size_t i, unsigned worker) {
      try {
        loaded[i] =
            load(some[i], *referees[worker], [&](const std::string& text) { notes[i].push_back(text); });
      } catch (const std::runtime_error&) {
        errors[i] = std::current_exception();
      }
    });

    for (std::size_t i = 0; i < some.size(); ++i) try {
        if (errors[i]) std::rethrow_exception(errors[i]);
        std::ranges::for_each(notes[i], note);
        add(some[i], loaded[i]);
        open.require_answers_right(*loaded[i], some[i], *referee_, note);
      } catch (const InputError& error) {
        if (faults == nullptr) throw;
        faults->push_back({loaded[i] ? "wrong answer" : "invalid input",
                           support::printable_lines(error.what()), some[i].input});
      } catch (const engine::ProblemFault& error) {
        if (faults == nullptr) throw;
        faults->push_back(
            {"not made", support::printable(some[i].input) + ": " + error.what(), some[i].input});
      }
  }
  // A reference that prints nothing would pass every program that prints nothing.
  if (!has_words_ && !names_.empty()) referee_->require_repeatable(*test(names_.back()));
}

// A package's groups share tests, which are then held and run once.
void Tests::add(const TestFiles& files, const engine::TestPointer& test) {
  const std::string answers = test->answers();
  has_words_ |= answers.find_first_not_of(" \t\r\n") != std::string::npos;
  const std::uint64_t bytes = test->text().size() + answers.size();
  engine::TestPointer& kept =
      by_digest_[is_packaged_ ? support::sha256(test->text()) + support::sha256(answers) : files.input];
  if (!kept && bytes <= room_) std::tie(kept, room_) = std::pair(test, room_ - bytes);
  names_.push_back(files.input);
  held_[files.input] = {&files, kept};
}

engine::TestPointer Tests::test(const std::string& name) {
  const Held& held = held_.at(name);
  if (held.test) return held.test;
  const std::lock_guard lock(mutex_);
  const auto require_as_read = [&] {
    for (const std::string& file : files_of(*held.files))
      require_unchanged(file, ", so no marks can be given");
  };
  require_as_read();
  engine::TestPointer test = load(*held.files, *referee_, [](const std::string&) {});
  require_as_read();
  return test;
}

std::set<support::Path> Tests::real_paths() const {
  std::set<support::Path> paths;
  for (const auto& [file, stamp] : stamps_)
    paths.insert(std::filesystem::weakly_canonical(data_.root / file));
  if (data_.unpacked)
    paths.insert(is_packaged_ ? open_.description.package.place
                              : std::filesystem::weakly_canonical(data_.name));
  return paths;
}

void Tests::require_unchanged(const std::string& file, std::string_view consequence) const {
  if (stamp_of(data_.root / file) == stamps_.at(file)) return;
  throw InputError(fmt::format("{} changed during the run, perhaps by a submission's doing{}",
                               (data_.name / file).string(), consequence));
}

void Tests::require_unchanged() const {
  for (const auto& [file, stamp] : stamps_)
    require_unchanged(file, "; the marks rest on it as it was before. Restore it");
}

engine::TestPointer Tests::load(const TestFiles& files, engine::Referee& referee,
                                const description::Note& note) const {
  engine::TestPointer test = open_.read_test(files, note);
  referee.solve(*test, engine::Solving::usual);
  if (!test->is_answered())
    throw InputError((data_.name / files.input).string() +
                     " has no answer file, and no --reference gives one within its limits");
  return test;
}

}  // namespace mahjong::data
