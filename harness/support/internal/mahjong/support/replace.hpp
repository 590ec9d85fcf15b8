#pragma once

#include <string>
#include <string_view>

namespace mahjong::support {

inline std::string replace_all(std::string text, std::string_view part, std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += replacement.size())
    text.replace(at, part.size(), replacement);
  return text;
}

}  // namespace mahjong::support
