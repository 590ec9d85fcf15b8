#pragma once

#include <string>
#include <vector>

#include "mahjong/description/test_set.hpp"

namespace mahjong::formats {

// Zips these paths below `root`, in this order. No clock, time zone, owner or umask shows in the result.
void write_zip(const support::Path& zip, const support::Path& root, const std::vector<std::string>& paths,
               const std::string& comment);

// Returns a test set with only its root: a folder as it is, or a zip unpacked. Throws InputError for a zip
// that is damaged, too large, or reaches outside itself.
description::TestSet unpacked(const support::Path& place);

// Returns the paths of the zip's files. Throws as unpacked() does.
std::vector<support::Path> zipped_files(const support::Path& zip);

}  // namespace mahjong::formats
