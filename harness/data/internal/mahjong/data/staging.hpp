// Replaces a folder of judge data whole, or not at all.
#pragma once

#include <optional>

#include "mahjong/support/files.hpp"

namespace mahjong::data {

// A hidden folder beside the target, in which a build writes. The next build clears what a kill leaves.
class StagedFolder {
 public:
  // Throws InputError if `target` holds anything that its manifest does not list.
  explicit StagedFolder(const support::Path& target);
  StagedFolder(const StagedFolder&) = delete;
  StagedFolder& operator=(const StagedFolder&) = delete;
  ~StagedFolder();

  // Returns the folder in which to write the new data.
  support::Path path() const { return workshop_ / "new"; }

  void commit();

 private:
  support::Path set_aside() const { return workshop_ / "old"; }
  void require_replaceable() const;
  bool restore_old_data() const;

  support::Path shown_;  // the target, as the user spelled it
  support::Path target_;
  support::Path workshop_;
  std::optional<support::FolderLock> lock_;
};

}  // namespace mahjong::data
