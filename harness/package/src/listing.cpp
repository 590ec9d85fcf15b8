#include "listing.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace mahjong::package {
namespace {

void list_into(const support::Path& root, const support::Path& below, std::vector<std::string>& paths) {
  std::error_code error;
  const support::Path folder = below.empty() ? root : root / below;
  const std::filesystem::directory_iterator entries(folder, error);
  errno = error.value();
  if (error) support::throw_file_error("read the folder", folder);
  for (const std::filesystem::directory_entry& entry : entries) {
    const support::Path path = below / entry.path().filename();
    if (std::filesystem::is_directory(entry.symlink_status())) {
      list_into(root, path, paths);
    } else {
      paths.push_back(path);
    }
  }
}

}  // namespace

std::vector<std::string> files_below(const support::Path& folder) {
  std::vector<std::string> paths;
  list_into(folder, {}, paths);
  std::sort(paths.begin(), paths.end(),
            [](const std::string& a, const std::string& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return paths;
}

bool is_plain_file(const support::Path& path) {
  std::error_code absent;
  return std::filesystem::is_regular_file(path, absent);
}

}  // namespace mahjong::package
