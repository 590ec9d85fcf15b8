#pragma once

#include <string>
#include <string_view>

namespace mahjong::report {

// A row of a <dl>, or nothing if `markup` is empty.
std::string html_fact(std::string_view term, const std::string& markup);
// An element that holds other people's text, or nothing if `text` is empty.
std::string html_text(std::string_view tag, std::string_view text);

}  // namespace mahjong::report
