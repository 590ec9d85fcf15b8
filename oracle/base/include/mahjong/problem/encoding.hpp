#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace mahjong {

// Fills part of a buffer and returns how much; 0 means the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t capacity)>;

// The text must outlive the source.
ByteSource bytes_of(std::string_view text);

// Drops a byte-order mark, and decodes UTF-16 and UTF-32 by theirs. For a user's file, give its `name`:
// reading then throws InputError if it is such text with no mark, or is damaged. A program's output has no
// name.
ByteSource as_utf8(ByteSource raw, std::string name = "");

// Decodes all of `raw` as as_utf8() does, with LF line ends and without a closing Ctrl-Z.
std::string as_plain_text(std::string_view raw, const std::string& name = "");

}  // namespace mahjong
