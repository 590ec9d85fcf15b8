#pragma once

#include "mahjong/support/files.hpp"

namespace mahjong::support {

// Changes the current folder while it lives, so no other thread may be at work.
class CurrentFolder {
 public:
  explicit CurrentFolder(const Path& folder) { std::filesystem::current_path(folder); }
  CurrentFolder(const CurrentFolder&) = delete;
  CurrentFolder& operator=(const CurrentFolder&) = delete;
  ~CurrentFolder() {
    std::error_code gone;
    std::filesystem::current_path(before_, gone);
  }

 private:
  Path before_ = std::filesystem::current_path();
};

}  // namespace mahjong::support
