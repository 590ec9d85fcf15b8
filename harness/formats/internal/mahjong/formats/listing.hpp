#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::formats {

using support::is_file;
using support::is_folder;

enum class Links : std::uint8_t { listed, followed };

// Orders names naturally, so that 2.in comes before 10.in.
bool comes_before(const std::string& a, const std::string& b);

// Lists everything but folders, as paths below `folder`, in natural order. A circular link is not followed.
std::vector<std::string> files_below(const support::Path& folder, Links links = Links::listed);

// Returns whether the path is something that macOS or git leaves in folders.
bool is_tool_litter(const support::Path& path);

}  // namespace mahjong::formats
