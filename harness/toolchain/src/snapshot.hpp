// Keeps files as they were read, so that editing them does not change a run that is under way.
#pragma once

#include <set>

#include "cache.hpp"

namespace mahjong::toolchain {

// A private view of the file system, in which `files` are copies.
class Snapshot {
 public:
  // The paths are as place_of() gives them. A copy has the permissions of its original, and one that was
  // reached by a link still is. With `users_folder`, a program still finds whatever lies there or beside it,
  // and in any folder above these that has up to 1,000 entries.
  Snapshot(const Files& files, const std::optional<Path>& users_folder);

  const Path& folder() const { return folder_.path(); }
  Path root() const { return folder_.path() / "root"; }
  Path path_of(const Path& original) const { return root() / original.relative_path(); }
  const std::vector<Path>& copies() const { return copies_; }
  // An empty folder that lasts as long as the snapshot.
  Path spare_folder() const { return folder_.path() / "spare"; }
  // Writes a file of our own that lasts as long as the snapshot, and returns its path.
  Path add_own_file(const std::string& name, std::string_view text) const;

 private:
  void link_others(const std::set<Path>& near) const;

  support::TemporaryFolder folder_;
  std::vector<Path> copies_;
};

// Returns the file's absolute path, with no link among its folders.
Path place_of(const Path& file);

// Returns whether the folder is so full that listing it takes seconds, as /tmp or a cluster's /home may be.
bool is_crowded(const Path& folder);

}  // namespace mahjong::toolchain
