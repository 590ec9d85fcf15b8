// Reads a setter's package, in Kattis's, Polygon's or Library Checker's format, as the description of a
// problem.
#pragma once

#include "mahjong/description/describe.hpp"
#include "mahjong/engine/test.hpp"

namespace mahjong::formats {

// Returns whether the path is a folder or a zip, and so no problem's file.
bool may_be_package(const support::Path& path);

struct ContestProblem {
  std::string name;  // for its folders in a run and in a corpus
  support::Path place;
};

// Returns the problems below a folder that is not a package itself. Throws InputError.
std::vector<ContestProblem> problems_in(const support::Path& folder);
// Returns a name that is safe as a folder's and in a link.
std::string folder_name_for(std::string name);

// Reads a package, and neither writes into it nor runs any of it. Throws InputError, naming the file and the
// line, for what cannot be understood.
description::Description read_package(const support::Path& place, const description::Needs& needs);

// Writes a test below `folder`, where the package would keep it, and returns the input's path. A file that
// holds anything else may be the user's, so the test then takes the next name.
support::Path write_new_test(const description::Package& package, const support::Path& folder,
                             const std::string& name, const engine::Test& test);

}  // namespace mahjong::formats
