#include "copy.hpp"

#include "mahjong/support/replacing.hpp"
#include "mahjong/support/text.hpp"
#include "snapshot.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {

// Flags and command lines may name files from the options' folder, so that keeps its place among them.
Origin origin_of(const std::string& program, const Options& options, const Files& own) {
  if (own.empty()) return {};
  const Path source = options.locate(program);
  const Path folder =
      is_file(source) && options.flags.empty() ? place_of(source).parent_path() : options.folder;
  const auto from_folder = [&](const Path& file) {
    return "./" + place_of(file).lexically_relative(folder).string();
  };
  if (is_file(source)) return {folder, from_folder(source)};
  std::string line;
  for (const std::string& word : support::split_words(program)) {
    const bool is_own = Path(word).is_absolute() && is_file(word) && own.contains(place_of(word));
    line += (line.empty() ? "" : " ") + support::shell_word(is_own ? from_folder(word) : word);
  }
  return {folder, line};
}

std::optional<Copy> write_copy(const Files& own, const Origin& origin, const Path& folder) {
  constexpr std::uint64_t most_bytes = 64 * support::mebibyte;
  std::uint64_t bytes = 0;
  Path top = origin.folder;
  for (const auto& [file, text] : own) {
    bytes += text.size();
    while (*file.lexically_relative(top).begin() == "..") top = top.parent_path();
  }
  if (own.empty() || bytes > most_bytes) return std::nullopt;
  for (const auto& [file, text] : own) {
    const Path copy = folder / file.lexically_relative(top);
    support::write_copy(file, copy, text);
  }
  const Path start = origin.folder.lexically_relative(top);
  support::make_folders(folder / start);
  return Copy{start, origin.program};
}

}  // namespace mahjong::toolchain
