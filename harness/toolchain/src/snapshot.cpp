#include "snapshot.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

Path place_for_snapshots() {
  Path cache = cache_folder();
  return access(cache.c_str(), W_OK) == 0 && allows_executables(cache) ? cache : folder_of_this_process();
}

}  // namespace

bool is_crowded(const Path& folder) {
  constexpr int most_entries = 1000;
  std::error_code unlisted;
  fs::directory_iterator entry(folder, unlisted);
  for (int seen = 0; seen < most_entries && entry != fs::end(entry); ++seen) entry.increment(unlisted);
  return entry != fs::end(entry);
}

Path place_of(const Path& file) { return fs::canonical(fs::absolute(file).parent_path()) / file.filename(); }

Snapshot::Snapshot(const Files& files, const std::optional<Path>& users_folder)
    : folder_(place_for_snapshots()) {
  support::make_folders(spare_folder());
  std::set<Path> near{users_folder.value_or("")};
  for (const auto& [place, text] : files) {
    const Path original = fs::weakly_canonical(place);
    const Path copy = path_of(original);
    near.insert({place.parent_path(), original.parent_path()});
    if (place != original) {
      support::make_folders(path_of(place).parent_path());
      fs::create_symlink(copy, path_of(place));
    }
    if (fs::exists(copy)) continue;
    support::make_folders(copies_.emplace_back(copy).parent_path());
    const auto mode = static_cast<mode_t>(fs::status(original).permissions() & fs::perms::all) | S_IRUSR;
    const support::Descriptor file(open(copy.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file) support::throw_file_error("write", copy);
    support::write_all(file.get(), text, copy);
  }
  if (users_folder) link_others(near);
}

Path Snapshot::add_own_file(const std::string& name, std::string_view text) const {
  Path file = folder_.path() / name;
  support::write_atomically(file, text);
  return file;
}

void Snapshot::link_others(const std::set<Path>& near) const {
  std::set<Path> folders = near;
  for (Path above : near) {
    support::make_folders(path_of(above));
    while (above.has_relative_path()) folders.insert(above = above.parent_path());
  }
  for (const Path& folder : folders) {
    if (!near.contains(folder) && is_crowded(folder)) continue;
    for (const Path& entry : support::entries_in(folder)) {
      const Path link = path_of(entry);
      if (symlink(entry.c_str(), link.c_str()) != 0 && errno != EEXIST)
        support::throw_file_error("write", link);
    }
  }
}

}  // namespace mahjong::toolchain
