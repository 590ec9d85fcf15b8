// Lays out a program's own files, so that it can be built and run somewhere else.
#include "executable_state.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {

// Flags and command lines may name files from the options' folder, so that keeps its place among them.
Copy Executable::State::find_origin() const {
  if (built.own.empty()) return {};
  const Path source = given_with.locate(given_as);
  const Path folder =
      is_file(source) && given_with.flags.empty() ? place_of(source).parent_path() : given_with.folder;
  const auto from_folder = [&](const Path& file) {
    return "./" + place_of(file).lexically_relative(folder).string();
  };
  if (is_file(source)) return {folder, from_folder(source)};
  std::string line;
  for (const std::string& word : support::split_words(given_as)) {
    const bool is_own = Path(word).is_absolute() && is_file(word) && built.own.contains(place_of(word));
    line += (line.empty() ? "" : " ") + support::shell_word(is_own ? from_folder(word) : word);
  }
  return {folder, line};
}

std::optional<Copy> Executable::copy_to(const Path& folder) const {
  const Files& own = state_->built.own;
  const Copy& origin = state_->origin;
  constexpr std::uint64_t most_bytes = 64 * support::mebibyte;
  std::uint64_t bytes = 0;
  Path top = origin.folder;
  for (const auto& [file, text] : own) {
    bytes += text.size();
    while (*file.lexically_relative(top).begin() == "..") top = top.parent_path();
  }
  if (own.empty() || bytes > most_bytes) return std::nullopt;
  for (const auto& [file, text] : own) support::write_copy(file, folder / file.lexically_relative(top), text);
  const Path start = Path(origin.folder).lexically_relative(top);
  support::make_folders(folder / start);
  return Copy{start, origin.program};
}

}  // namespace mahjong::toolchain
