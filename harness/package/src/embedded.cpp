#include "mahjong/package/embedded.hpp"

#include <stdexcept>
#include <string>

namespace mahjong::package {

const EmbeddedFile& embedded_file(std::string_view ending) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == ending || file.path.ends_with('/' + std::string(ending))) return file;
  }
  throw std::logic_error(std::string(ending) + " was not embedded in this build");
}

}  // namespace mahjong::package
