// A package while it is being written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/package/manifest.hpp"
#include "mahjong/package/recipe.hpp"
#include "statement.hpp"

namespace mahjong::package {

// Below the package's folder.
struct TestPaths {
  std::string input;
  std::string answer;
};

struct Draft {
  support::Path root;
  Recipe recipe;
  bool zoo_verdicts_hold = false;  // they are known for the default recipe only
  std::vector<TestPaths> tests = {};
  std::vector<Sample> samples = {};
  Manifest manifest = {};
  std::vector<std::string> left_out = {};  // each with the reason
  std::string upload = {};                 // the zip that the judge imports, if it takes one

  // Writes a file and returns its line of the manifest. Safe on several threads.
  ManifestEntry write(const std::string& path, std::string_view bytes) const;

  void add(const std::string& path, std::string_view bytes) { manifest.push_back(write(path, bytes)); }

  // Zips all that was added so far below `folder`, which is "" or ends with a slash.
  void add_zip(const std::string& path, const std::string& folder);
};

}  // namespace mahjong::package
