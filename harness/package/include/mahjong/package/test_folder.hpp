// The tests in a folder or zip of judge data, ours or anyone's.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::package {

// Paths below the folder.
struct TestFiles {
  std::string input;
  std::vector<std::string> answers;  // as many as it has
};

struct TestFolder {
  support::Path root;  // for a zip, where it is unpacked
  std::vector<TestFiles> tests = {};
  std::vector<std::string> stray_answers = {};  // with no input
  std::vector<std::string> skipped = {};        // what else looks like a test, each with the reason
  std::unique_ptr<support::TemporaryFolder> unpacked = nullptr;
  std::string zip_comment = {};
};

// docs/judge-data.md lists the layouts. Throws InputError if there is no test.
TestFolder find_tests(const support::Path& data);

}  // namespace mahjong::package
