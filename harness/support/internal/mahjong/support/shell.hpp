#pragma once

#include "mahjong/support/text.hpp"

namespace mahjong::support {

// A shell_word that a command will not take for an option.
inline std::string shell_path(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace mahjong::support
