// Files of the checkout that are built into the binary. CMakeLists.txt lists them.
#pragma once

#include <span>
#include <string_view>

namespace mahjong::package {

struct EmbeddedFile {
  std::string_view path;  // from the root of the checkout
  std::string_view text;
};

std::span<const EmbeddedFile> embedded_files();

// Returns the file whose path is `ending`, or ends with it after a slash; else throws std::logic_error.
const EmbeddedFile& embedded_file(std::string_view ending);

}  // namespace mahjong::package
