// Tells which files of a folder are programs, and which are only parts of one.
#pragma once

#include <set>

#include "mahjong/support/files.hpp"

namespace mahjong::formats {

// A program as it was handed in.
struct Entry {
  std::string name;                     // its main source, or whatever was given in place of one
  std::vector<std::string> parts = {};  // the sources beside it that are no programs themselves
  support::Path own_folder = {};        // if that holds only this person's files
  bool is_in_unknown_language = false;
};

// A folder stands for the programs in it, at any depth. Its other files are named in `skipped`. Throws
// InputError for a folder with no program.
std::vector<Entry> programs_named_by(const std::vector<std::string>& operands,
                                     std::vector<std::string>& skipped);

// Returns the one program that a folder holds. Throws InputError if it is not clear which source that is.
Entry program_in(const support::Path& folder);
// Returns the parts: compiled sources with no main function, and scripts that another of `sources` imports.
std::set<support::Path> parts_among(const std::vector<support::Path>& sources);

// Returns whether the file is a source in a language that cannot be built.
bool is_unknown_source(const support::Path& file);

}  // namespace mahjong::formats
