#pragma once

#include "mahjong/support/text.hpp"

namespace mahjong::support {

// Quotes a path as shell_word does, in a form that a command will not take for an option.
inline std::string shell_path(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace mahjong::support
