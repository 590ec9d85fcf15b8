// What the reader of each format adds to a package. Every path is from the package's folder.
#pragma once

#include "mahjong/formats/package.hpp"
#include "settings.hpp"

namespace mahjong::formats {

using description::every_failure;
using description::every_verdict;
using description::Package;
using description::Promise;
using description::Verdicts;

class PackageReader {
 public:
  PackageReader(description::Description& problem, const description::Needs& needs)
      : problem(problem), needs(needs) {}

  SettingsFile file(const support::Path& path) const { return {path, package.data}; }
  bool has_file(const support::Path& path) const;
  bool has_tests_in(const std::string& folder) const {
    return std::ranges::any_of(package.data.tests,
                               [&](const TestFiles& test) { return test.input.starts_with(folder); });
  }
  // Returns what lies directly in a folder, in natural order, hidden files aside.
  std::vector<support::Path> entries_in(const support::Path& folder) const;
  // Returns whether such an entry is a program. The formats' own tools pass over any other, so it is skipped.
  bool is_program(const support::Path& path) const;
  // Returns a folder for files of our own making.
  const support::Path& scratch() const;
  // Throws InputError if the path, or a link on it, leads out of the package.
  void require_inside(const support::Path& path) const;

  // Adds a source or a folder of them, and returns the program's name. What keeps it from being built is
  // kept for whoever needs it.
  std::string add_program(const support::Path& path, const std::string& python = "") const;
  void add_validator(const support::Path& path, int accepts_with, const std::string& name) const;
  // A solution that may get only AC is an accepted one. The first `main` is the reference.
  void add_solution(const std::string& program, const std::string& promised,
                    const std::vector<Promise>& promises, bool is_main = false) const;

  // Adds a test, with its answer if that file is there. `command` makes the input if that is missing.
  TestFiles& add_test(const std::string& input, const std::string& answer, const Words& command = {},
                      const std::string& output_file = "") const;
  // Adds a command that makes the test `input`, and returns its name.
  std::string add_maker(const Words& command, const std::string& input, const std::string& output_file) const;
  // Adds a command with {seed}, unless it is there already. It has made the test `input`.
  void add_generator(const Words& command, const std::string& input,
                     const std::string& output_file = "") const;
  // Adds the first of these files that can be read, as the English statement.
  void add_statement(const Words& paths) const;
  // Reads the limits, the comparison and the scores. The tests must be there first.
  void read_rules() const;

  description::Description& problem;
  Package& package = problem.package;
  const description::Needs needs;

 private:
  const description::Generator& add_call(const std::string& stem, const Words& command,
                                         const std::string& output_file, std::uint64_t weight) const;
};

}  // namespace mahjong::formats
