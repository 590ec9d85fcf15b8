#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mahjong {

// Returns the name that is fewest edits from `typed`. `names` must not be empty.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names);

// Returns whether `typed` may be a slip for `name`: it is cut short, or a third of it is mistyped.
bool is_slip_for(std::string_view typed, std::string_view name);

// Returns 'unknown family "tow"; did you mean "two"?' If no name is near, it lists them if they are few.
std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& names);

}  // namespace mahjong
