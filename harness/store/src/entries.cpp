#include "mahjong/store/entries.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

namespace mahjong::store {
namespace {

namespace fs = std::filesystem;
using support::AtomicFile;
using support::FolderLock;

constexpr std::array<std::string_view, 3> extensions{".ans", ".json", ".in"};  // by Part

// Returns the names of the entries with a file that is staged and not yet in place.
std::set<std::string> unfinished_names(const fs::path& folder) {
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path intended = AtomicFile::intended_name(entry.path());
    if (!intended.empty() && !fs::exists(folder / intended)) names.insert(intended.stem());
  }
  return names;
}

}  // namespace

std::string read_input_file(const support::Path& file) {
  return support::read_file_within(file, largest_input_file, "an input file");
}
std::string read_answer_file(const support::Path& file) {
  return support::read_file_within(file, largest_answer_file, "an answer file");
}

support::Path Entries::file(const std::string& name, Part part) const {
  return folder() / (name + std::string(extensions[static_cast<std::size_t>(part)]));
}

std::vector<std::string> Entries::names() const {
  if (!support::is_present(folder())) return {};
  const FolderLock lock(folder(), FolderLock::Mode::shared);
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
    if (std::count(extensions.begin(), extensions.end(), entry.path().extension().string()) > 0 &&
        !entry.path().filename().string().starts_with('.')) {
      names.insert(entry.path().stem());
    }
  }
  for (const std::string& name : unfinished_names(folder())) names.erase(name);
  return {names.begin(), names.end()};
}

std::string Entries::read(const std::string& name, Part part) const {
  if (part == Part::record) return support::read_file_within(file(name, part), support::mebibyte, "a record");
  return part == Part::input ? read_input_file(file(name, part)) : read_answer_file(file(name, part));
}

void Entries::add(const std::string& name, const std::array<std::string_view, 3>& texts,
                  const std::function<bool()>& is_there) const {
  if (is_there()) return;  // so a read-only corpus will do for known failures
  support::make_folders(folder());
  const FolderLock lock(folder(), FolderLock::Mode::exclusive);
  if (is_there()) return;

  // Git then joins two records of one input, and does not stop at a conflict.
  if (const fs::path attributes = folder() / ".gitattributes"; !fs::exists(attributes))
    support::write_atomically(attributes, "*.json merge=union\n");

  // All three are staged before any appears, and a staged file hides its entry.
  std::array files{AtomicFile(file(name, Part::answers)), AtomicFile(file(name, Part::record)),
                   AtomicFile(file(name, Part::input))};
  for (std::size_t i = 0; i < files.size(); ++i) {
    files[i].write(texts[i]);
    files[i].sync();
  }
  for (AtomicFile& staged : files) staged.commit();
  for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
    if (lock.held() && fs::path(AtomicFile::intended_name(entry.path())).stem() == name) fs::remove(entry);
  }
}

void Entries::remove_unfinished() const {
  if (access(folder().c_str(), W_OK) != 0) return;
  const FolderLock lock(folder(), FolderLock::Mode::exclusive);
  if (!lock.held()) return;
  for (const std::string& name : unfinished_names(folder())) {
    for (const Part part : {Part::answers, Part::record, Part::input}) fs::remove(file(name, part));
  }
  support::remove_staged_files(folder());
}

}  // namespace mahjong::store
