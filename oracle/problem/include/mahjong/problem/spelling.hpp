#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mahjong {

// The name that is fewest edits from `typed`. `names` must not be empty.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names);

// 'unknown family "tow"; did you mean "two"?'
std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& names);

}  // namespace mahjong
