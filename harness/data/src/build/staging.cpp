#include "mahjong/data/staging.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "mahjong/formats/manifest.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/replacing.hpp"

namespace mahjong::data {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::weakly_canonical(fs::absolute(path), error);
  errno = error.value();
  if (error) support::throw_file_error("use the folder", path);
  return whole.has_filename() ? whole : whole.parent_path();
}

// Some file systems cannot sync a folder; its files are synced in any case.
void sync_folder(const fs::path& folder) {
  const support::Descriptor descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (descriptor && fsync(descriptor.get()) != 0 && errno != EINVAL)
    support::throw_file_error("write", folder);
}

}  // namespace

StagedFolder::StagedFolder(const support::Path& target)
    : shown_(target),
      target_(resolved(target)),
      workshop_(target_.parent_path() / fmt::format(".{}.mahjong-staging", target_.filename().string())) {
  require_replaceable();
  support::make_folders(workshop_);
  std::error_code not_ours;
  fs::permissions(workshop_, fs::perms::owner_all, not_ours);  // the target may be secret
  lock_.emplace(workshop_, support::FolderLock::Mode::exclusive_or_fail);
  if (!restore_old_data()) support::throw_file_error("move back", set_aside());
  support::remove_tree(set_aside());
  support::remove_tree(path());
  support::make_folders(path());
}

StagedFolder::~StagedFolder() {
  if (restore_old_data()) support::remove_tree(workshop_);
}

// Undoes half of a swap by two renames.
bool StagedFolder::restore_old_data() const {
  return is_there(target_) || !is_there(set_aside()) ||
         std::rename(set_aside().c_str(), target_.c_str()) == 0;
}

void StagedFolder::require_replaceable() const {
  if (!is_there(target_)) return;
  const auto refuse = [&](const std::string& cause) { support::refuse_to_replace(shown_, cause); };
  if (!fs::is_directory(target_)) refuse("it is not a folder");
  if ((fs::current_path().string() + '/').starts_with((target_ / "").string()))
    refuse("the current folder would go with it; name a folder below, or run from elsewhere");
  const formats::Differences differences = formats::compare_with_manifest(target_);
  if (!differences.unlisted.empty()) {
    refuse(fmt::format("it holds {}, which mahjong did not write; move that away, or choose another folder",
                       differences.unlisted.front()));
  }
  if (!differences.changed.empty()) {
    refuse(fmt::format("{} has changed since mahjong wrote it; move it away, or delete it",
                       differences.changed.front()));
  }
}

void StagedFolder::commit() {
  const fs::path fresh = path();
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(fresh)) {
    if (entry.is_directory()) sync_folder(entry.path());
  }
  sync_folder(fresh);
  require_replaceable();  // again, as building takes a while

  bool swapped = false;
  if (is_there(target_)) {
    fs::permissions(fresh, fs::status(target_).permissions());  // secret data stays as secret as it was
    swapped = renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) == 0;
    // NFS and some others cannot exchange.
    if (!swapped && std::rename(target_.c_str(), set_aside().c_str()) != 0) {
      if (errno != EBUSY && errno != EXDEV) support::throw_file_error("replace", shown_);
      throw InputError(
          fmt::format("cannot replace {}: it is a mount point; name a folder in it", shown_.string()));
    }
  }
  if (!swapped && std::rename(fresh.c_str(), target_.c_str()) != 0)
    support::throw_file_error("write", shown_);
  sync_folder(target_.parent_path());
}

}  // namespace mahjong::data
