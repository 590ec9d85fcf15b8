#pragma once

#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::grading {

// Zips these paths below `root`, in this order. No clock, time zone, owner or umask shows in the result.
void write_zip(const support::Path& zip, const support::Path& root, const std::vector<std::string>& paths,
               const std::string& comment);

// Unpacks a zip into an empty folder, and returns its comment. Throws InputError for a zip that is damaged,
// too large, or reaches outside itself.
std::string unpack_zip(const support::Path& zip, const support::Path& folder);

// Returns the paths of the zip's files. Throws as unpack_zip does.
std::vector<support::Path> zipped_files(const support::Path& zip);

}  // namespace mahjong::grading
