// Keeps files as they were read, so that editing them does not change a run that is under way.
#pragma once

#include "cache.hpp"

namespace mahjong::toolchain {

// A private view of the whole file system, in which `files` are copies and all else is reached by links.
// So a program still finds whatever lies beside it or in the current folder, and in any folder above these
// that has up to 1,000 entries.
class Snapshot {
 public:
  // The paths must have no links in their folders. A copy has the permissions of its original.
  explicit Snapshot(const Files& files);

  const Path& root() const { return folder_.path(); }
  Path path_of(const Path& original) const { return root() / original.relative_path(); }
  const std::vector<Path>& copies() const { return copies_; }

 private:
  WorkFolder folder_;
  std::vector<Path> copies_;
};

}  // namespace mahjong::toolchain
