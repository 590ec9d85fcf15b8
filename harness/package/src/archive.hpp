#pragma once

#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::package {

// Zips these paths below `root`, in this order. No clock, time zone, owner or umask shows in the result.
void write_zip(const support::Path& zip, const support::Path& root, const std::vector<std::string>& paths);

}  // namespace mahjong::package
