#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mahjong::toolchain {

// Returns the first distinct whole numbers in a source of any of our languages, outside comments and strings.
// Sums, products, shifts and powers of two literals count as well: 1e9 + 7, 1 << 20, 10 ** 5.
std::vector<std::uint64_t> constants_in(std::string_view source, std::string_view line_comment);

}  // namespace mahjong::toolchain
