// Reads a folder or zip of judge data, ours or anyone's. Its tests are told by their names and places.
#pragma once

#include "mahjong/description/test_set.hpp"

namespace mahjong::formats {

using description::TestFiles;
using description::TestSet;

// Tells whether a file holds an input, if the problem can tell. It settles files whose names leave a doubt.
using InputRecogniser = std::function<bool(const support::Path&)>;

// Finds the tests in any layout that docs/grading.md lists. Throws InputError if there is no test.
TestSet find_tests(const support::Path& data, const InputRecogniser& holds_input = nullptr);

// Reads our own lines, and then the judge's files, which override them. A test that they list is added, as
// unread if it is missing; and one that is in no subtask becomes unread. Throws InputError, naming the file
// and the line, for what cannot be understood.
void read_settings(TestSet& data);

// Throws InputError, naming the files, if the data has any unread file.
void require_all_read(const TestSet& data, const support::Path& name);

}  // namespace mahjong::formats
