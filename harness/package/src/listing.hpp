#pragma once

#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::package {

// All but folders, as paths below `folder`, with 2.in before 10.in. Links are listed and not followed.
std::vector<std::string> files_below(const support::Path& folder);

// False for a pipe or a device, which reading could wait on for ever.
bool is_plain_file(const support::Path& path);

}  // namespace mahjong::package
