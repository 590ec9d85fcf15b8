#include "draft.hpp"

#include "archive.hpp"
#include "mahjong/support/digest.hpp"

namespace mahjong::package {

ManifestEntry Draft::write(const std::string& path, std::string_view bytes) const {
  support::make_folders((root / path).parent_path());
  support::write_atomically(root / path, bytes);
  return {path, support::sha256(bytes), ""};
}

void Draft::add_zip(const std::string& path, const std::string& folder) {
  std::vector<std::string> paths;
  for (const ManifestEntry& entry : manifest) {
    if (entry.path.starts_with(folder)) paths.push_back(entry.path.substr(folder.size()));
  }
  write_zip(root / path, root / folder, paths);
  add(path, support::read_file(root / path));  // written again because libzip does not sync
}

}  // namespace mahjong::package
