// The tests of a problem's description, with their answers. No program is blamed for a fault in them.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "mahjong/data/grader.hpp"

namespace mahjong::data {

struct Fault {
  std::string kind;    // "invalid input", "duplicate", ...
  std::string detail;  // printable
  std::string test = {};
};

class Tests {
 public:
  // Reads and checks every test, so that a fault in the last does not come after any grading. Throws
  // InputError or engine::ProblemFault; or with `faults`, adds the message there and leaves out a test that
  // cannot be read. The references must outlive it.
  Tests(const OpenProblem& open, report::Console& console, std::vector<Fault>* faults = nullptr);

  const std::vector<std::string>& names() const { return names_; }
  // Returns a solved test, by its name. Tests that are the same may be one object. Thread-safe.
  engine::TestPointer test(const std::string& name);

  std::set<support::Path> real_paths() const;
  // Throws InputError if a file has changed since it was first read. An old kernel lets a submission empty
  // one.
  void require_unchanged() const;

 private:
  struct Held {
    const description::TestFiles* files;
    engine::TestPointer test;  // null if there was no room to hold it
  };

  void add(const description::TestFiles& files, const engine::TestPointer& test);
  void require_unchanged(const std::string& file, std::string_view consequence) const;
  engine::TestPointer load(const description::TestFiles& files, engine::Referee& referee,
                           const description::Note& note) const;

  const OpenProblem& open_;
  const description::TestSet& data_ = open_.description.data;
  const bool is_packaged_ = open_.description.judges_own_tests();
  const std::unique_ptr<engine::Referee> referee_ = open_.problem()->new_referee();
  std::vector<std::string> names_;
  std::map<std::string, Held> held_;
  std::map<std::string, engine::TestPointer> by_digest_;
  std::uint64_t room_ = 512 * support::mebibyte;
  bool has_words_ = is_packaged_;              // in any answer
  std::map<std::string, std::string> stamps_;  // of the files, as they were first read
  std::mutex mutex_;
};

}  // namespace mahjong::data
