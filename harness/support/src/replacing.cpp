#include "mahjong/support/replacing.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "mahjong/problem/error.hpp"

namespace mahjong::support {

namespace fs = std::filesystem;

Recogniser starts_with_marks(std::initializer_list<std::string_view> marks) {
  return [marks = std::vector(marks)](const Path& file) {
    std::string start = read_start(file);
    std::erase_if(start, [](char byte) { return byte == ' ' || byte == '\r' || byte == '\n'; });
    std::size_t at = 0;
    for (const std::string_view mark : marks) at = start.find(mark, at);
    return at != std::string::npos;
  };
}

void require_replaceable(const Path& file, const Recogniser& is_ours) {
  if (!is_file(file) || fs::file_size(file) == 0 || is_ours(file)) return;
  refuse_to_replace(
      file, "mahjong did not write it, or it has changed since; move it away, or choose another place");
}

void refuse_to_replace(const Path& path, std::string_view cause) {
  throw InputError(fmt::format("will not replace {}: {}", path.string(), cause));
}

void write_copy(const Path& original, const Path& copy, std::string_view text) {
  make_folders(copy.parent_path());
  struct stat status {};
  mode_t mode = stat(original.c_str(), &status) == 0 ? status.st_mode & 0777U : S_IRWXU;
  bool is_our_group = status.st_gid == getegid();
  // A closed folder hides the original, but not a copy outside it.
  const Path destination = fs::canonical(copy.parent_path());
  for (Path folder = fs::weakly_canonical(original).parent_path();
       std::ranges::mismatch(folder, destination).in1 != folder.end() && stat(folder.c_str(), &status) == 0;
       folder = folder.parent_path()) {
    if ((status.st_mode & S_IXOTH) != 0) continue;
    mode &= ~mode_t{S_IRWXO};
    is_our_group &= status.st_gid == getegid() && (status.st_mode & S_IXGRP) != 0;
  }
  if (!is_our_group) mode &= ~mode_t{S_IRWXG} | mode << 3U;
  write_atomically(copy, text, fs::perms{mode | S_IRUSR | S_IWUSR});
}

}  // namespace mahjong::support
