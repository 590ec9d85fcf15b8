#pragma once

#include <array>
#include <string_view>

namespace mahjong {

// Returns the length in bytes of the non-ASCII space that `text` starts with, or 0. Web pages and word
// processors leave such spaces.
constexpr std::size_t wide_space_length(std::string_view text) {
  if (text.starts_with('\xA0')) return 1;  // a no-break space in Latin-1 and Windows-1252
  // U+2000 to U+200B: typographic spaces.
  if (text.size() >= 3 && text.starts_with("\xE2\x80") && static_cast<unsigned char>(text[2]) - 0x80U <= 0x0B)
    return 3;
  // No-break, narrow no-break, ideographic, byte-order mark, and GBK's ideographic space.
  constexpr std::array<std::string_view, 5> others{"\xC2\xA0", "\xE2\x80\xAF", "\xE3\x80\x80", "\xEF\xBB\xBF",
                                                   "\xA1\xA1"};
  for (const std::string_view space : others) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

}  // namespace mahjong
