#pragma once

#include <string>
#include <string_view>

namespace mahjong::support {

// Without the bytes that are not UTF-8.
std::string valid_utf8(std::string_view bytes);

// The columns that printable text takes on a terminal.
std::size_t width_of(std::string_view text);
// Its longest start that is no wider than `width`.
std::string_view cut_to_width(std::string_view text, std::size_t width);

}  // namespace mahjong::support
