// A package while it is being written.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/description/rules.hpp"
#include "mahjong/engine/verdict.hpp"
#include "mahjong/formats/manifest.hpp"
#include "mahjong/formats/statement.hpp"

namespace mahjong::formats {

struct PlannedTest {
  std::size_t number = 0;  // from 1
  std::string label;       // "core-odd-n4", "regressions"
  bool sample = false;
  std::string origin;  // for the manifest
  std::function<std::string()> make = nullptr;
  std::size_t subtask = 0;    // from 1; 0 if there are none, and for samples
  std::string own_name = {};  // in the package that it is from
};

// The paths of a test's files, relative to the package's folder.
struct TestPaths {
  std::string input;
  std::string answer;
};

struct DraftTest : TestPaths {
  bool sample = false;
  std::size_t subtask = 0;  // as planned
  std::uint64_t bytes = 0;  // of the input
};

// A solution that the package holds, with what it gets on the package's tests.
struct PackedSolution {
  std::string name;  // a plain file name
  std::string source;
  engine::Verdict verdict = engine::Verdict::AC;
  bool has_points = false;  // though it fails
};

struct Draft {
  support::Path root;
  description::Rules rules;
  Contents contents;
  Statement statement;
  std::string rules_comment = {};  // for the manifest and the zips
  bool zoo_verdicts_hold = false;  // they are known for the default tests and limits only
  bool has_old_recipe = false;     // of format 1 or 2, whose packages gain no files
  std::vector<DraftTest> tests = {};
  std::vector<Sample> samples = {};
  std::vector<PackedSolution> solutions = {};  // the accepted ones first
  Manifest manifest = {};
  std::vector<std::string> notes = {};
  std::string upload = {};  // the file that the judge imports, if it takes one

  // Writes a file and returns its line of the manifest. It is thread-safe.
  ManifestEntry write(const std::string& path, std::string_view bytes) const;

  void add(const std::string& path, std::string_view bytes) { manifest.push_back(write(path, bytes)); }

  // Puts a link to another of the draft's files in the place of `path`, which the manifest lists.
  void link(const std::string& path, const std::string& target) const;

  // Zips all that was added so far below `folder`, which is "" or ends with a slash.
  void add_zip(const std::string& path, const std::string& folder);

  // A group of tests, for a judge that scores groups: a subtask, or all tests if there are no subtasks.
  struct Group {
    double points;
    std::vector<DraftTest> tests;
  };
  std::vector<Group> groups() const;  // each with the tests that it includes
  // Returns whether outputs are compared in any other way than word by word.
  bool needs_checker() const {
    return !contents.checker.empty() || contents.leniency != description::Leniency{};
  }
  // Returns the files of a checker that is called as testlib's are: the user's, or ours for the leniency.
  std::vector<PackedFile> testlib_checker() const;
  std::uint64_t bytes_of(const std::string& path) const { return std::filesystem::file_size(root / path); }
};

}  // namespace mahjong::formats
