#pragma once

#include <string>
#include <string_view>

namespace mahjong::support {

// Returns the text without the bytes that are not UTF-8.
std::string valid_utf8(std::string_view bytes);

// Returns the columns that printable text takes on a terminal.
std::size_t width_of(std::string_view text);
// Returns the longest prefix of `text` that is no wider than `width`.
std::string_view cut_to_width(std::string_view text, std::size_t width);

}  // namespace mahjong::support
