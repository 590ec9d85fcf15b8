// A Confinement, as Landlock enforces it.
#pragma once

#include <sys/types.h>

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

// Returns the kernel's version of Landlock, or 0 if it has none.
int landlock_abi();

class Ruleset {
 public:
  Ruleset(Confinement confinement, const support::Path& scratch);

  // Rules hold for inodes, so they go out of date when a granted path is replaced.
  bool serves(const Confinement& confinement) const;

  // Restricts the calling process, which may share its parent's memory. Returns what failed, or null.
  const char* enforce();

 private:
  struct Grant {
    std::string path;
    // Held open, since some file systems give a new inode to a file that nobody holds.
    support::Descriptor descriptor;
    dev_t device;
    ino_t inode;
    bool may_be_replaced;
    int probe;  // flags for an open() that the grant must allow, or -1
  };

  void grant(const std::string& path, std::uint64_t rights, bool may_be_replaced);

  Confinement confinement_;
  bool is_foreign_ = confinement_.kind == Confinement::Kind::foreign_program;
  std::uint64_t handled_ = 0;
  support::Descriptor rules_;
  std::vector<Grant> grants_;
  bool is_probed_ = false;
};

}  // namespace mahjong::process
