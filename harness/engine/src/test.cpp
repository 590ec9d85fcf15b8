#include "mahjong/engine/test.hpp"

#include <fmt/format.h>

#include "mahjong/support/text.hpp"

namespace mahjong::engine {

std::string to_string(const Size& size) {
  using support::counted;
  return size.bytes ? fmt::format("{} ({})", counted(size.n, "word"), counted(*size.bytes, "byte"))
                    : fmt::format("n = {} ({})", size.n, counted(size.cases, "case"));
}

}  // namespace mahjong::engine
