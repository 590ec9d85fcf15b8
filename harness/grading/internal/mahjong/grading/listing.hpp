#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::grading {

enum class Links : std::uint8_t { listed, followed };

// It puts 2.in before 10.in.
bool comes_before(const std::string& a, const std::string& b);

// All but folders, as paths below `folder`, in that order. A link that leads round in a circle is
// not followed.
std::vector<std::string> files_below(const support::Path& folder, Links links = Links::listed);

// What macOS and git leave in folders.
bool is_tool_litter(const support::Path& path);

// False for a pipe or a device, which reading could wait on for ever.
bool is_plain_file(const support::Path& path);

}  // namespace mahjong::grading
