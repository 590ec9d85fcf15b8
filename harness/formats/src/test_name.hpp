// Works out a file's role in judge data from its path.
#pragma once

#include <cstdint>
#include <string>

#include "mahjong/support/files.hpp"

namespace mahjong::formats {

enum class Role : std::uint8_t { none, input, answer };

// A file's name, as far as it says what the file is.
struct Name {
  std::string path;
  Role role = Role::none;
  bool is_certain = false;   // so it is a test even if it cannot be read as one
  std::string stem = {};     // the path without that extension
  std::string pattern = {};  // the path with no sign of its role: the same for in/1.in and out/1.out
};

Name name_of(const support::Path& path);

bool has_digit(const support::Path& path);
// Returns whether a name with no role still looks like a test's, as 4.txt and 3.in.gz do.
bool is_like_a_test(const Name& name);

// Returns why the file at this path below `root` is known not to be a test, or "".
std::string why_no_test(const support::Path& path, const support::Path& root);

}  // namespace mahjong::formats
