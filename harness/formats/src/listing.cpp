#include "mahjong/formats/listing.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace mahjong::formats {

namespace fs = std::filesystem;

bool comes_before(const std::string& a, const std::string& b) { return strverscmp(a.c_str(), b.c_str()) < 0; }

std::vector<std::string> files_below(const support::Path& folder, Links links) {
  std::vector<std::string> paths;
  std::vector<fs::path> above;  // the folders that the walk is in
  std::error_code error;
  fs::path last = folder;  // to name it if it cannot be entered
  using enum fs::directory_options;
  fs::recursive_directory_iterator entry(folder, links == Links::followed ? follow_directory_symlink : none,
                                         error);
  if (!error) above.push_back(fs::canonical(folder));
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    last = entry->path();
    std::error_code dangling;
    if (!entry->is_directory(dangling) || (links == Links::listed && entry->is_symlink())) {
      paths.push_back(last.lexically_relative(folder));
    } else {
      above.resize(static_cast<std::size_t>(entry.depth()) + 1);
      const fs::path real = fs::canonical(last);
      if (std::count(above.begin(), above.end(), real) > 0) entry.disable_recursion_pending();
      above.push_back(real);
    }
  }
  errno = error.value();
  if (error) support::throw_file_error("read the folder", last);
  std::ranges::sort(paths, comes_before);
  return paths;
}

bool is_tool_litter(const support::Path& path) {
  const auto is_litter = [](const fs::path& it) {
    return it == "__MACOSX" || it == ".git" || it == ".DS_Store";
  };
  return path.filename().string().starts_with("._") || std::any_of(path.begin(), path.end(), is_litter);
}

}  // namespace mahjong::formats
