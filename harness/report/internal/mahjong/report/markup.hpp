#pragma once

#include <string>
#include <string_view>

namespace mahjong::report {

// Returns a row of a <dl>, or "" if `markup` is empty.
std::string html_fact(std::string_view term, const std::string& markup);
// Returns an element that holds other people's text, or "" if `text` is empty.
std::string html_text(std::string_view tag, std::string_view text);

}  // namespace mahjong::report
