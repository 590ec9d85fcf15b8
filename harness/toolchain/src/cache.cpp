#include "cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/machine.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;
using support::FolderLock;

constexpr std::string_view checksum_name = "checksum";

std::string checksum_of(const Path& entry) {
  std::string listing;
  for (const Path& file : files_in(entry)) {
    if (file != entry / checksum_name)
      listing += file.lexically_relative(entry).string() + support::sha256(support::read_file(file));
  }
  return support::sha256(listing);
}

bool is_whole(const Path& entry) {
  return is_file(entry / checksum_name) && support::read_file(entry / checksum_name) == checksum_of(entry);
}

[[noreturn]] void refuse_cache(const Path& cache, std::string_view cause) {
  throw support::MachineFault(fmt::format(
      "cannot use the cache at {}: {}; set MAHJONG_CACHE to another folder", cache.string(), cause));
}

}  // namespace

// A build that could read anything must not serve a source that may not.
std::string name_of(const BuildKey& key, bool is_foreign) {
  struct stat tool {};
  stat(key.tool.front().c_str(), &tool);  // an upgrade changes these
  std::string text = fmt::format("{}\n{} {}\n{}\n", fmt::join(key.tool, "\n"), tool.st_size, tool.st_mtime,
                                 fmt::join(key.flags, "\n"));
  for (const auto& [path, content] : key.inputs) text += path.filename().string() + support::sha256(content);
  return support::sha256(is_foreign ? text + "foreign" : text).substr(0, 32);
}

std::string stamp_of_system(const std::set<Path>& files) {
  std::string listing;
  for (const Path& file : files) {
    struct stat status {};
    stat(file.c_str(), &status);
    listing += fmt::format("{} {} {} {}\n", file.native(), status.st_size, status.st_mtim.tv_sec,
                           status.st_mtim.tv_nsec);
  }
  return support::sha256(listing);
}

std::optional<std::set<Path>> recall_system_files(const BuildKey& key, bool is_foreign) {
  std::ifstream list(cache_folder() / ("list-" + name_of(key, is_foreign)));
  std::string stamp;
  std::getline(list, stamp);
  std::set<Path> files;
  for (std::string line; std::getline(list, line);) files.emplace_hint(files.end(), line);
  return stamp == stamp_of_system(files) ? std::optional(files) : std::nullopt;
}

// A list that is written only in part does not match its stamp.
void keep_system_files(const BuildKey& key, bool is_foreign, const std::set<Path>& files) {
  std::ofstream list(cache_folder() / ("list-" + name_of(key, is_foreign)));
  list << stamp_of_system(files) << '\n';
  for (const Path& file : files) list << file.native() << '\n';
}

Path folder_of_this_process() {
  static const support::TemporaryFolder folder;
  return folder.path();
}

Path cache_folder() {
  using support::environment_value;
  std::error_code unusable;
  if (const std::string chosen = environment_value("MAHJONG_CACHE"); !chosen.empty()) {
    fs::create_directories(chosen, unusable);
    return fs::absolute(chosen);
  }
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "mahjong"}, {"HOME", ".cache/mahjong"}}) {
    Path folder = Path(environment_value(variable)) / below;
    if (folder.is_relative()) continue;
    fs::create_directories(folder, unusable);
    if (access(folder.c_str(), W_OK) == 0) return folder;
  }
  return folder_of_this_process();
}

bool allows_executables(const Path& folder) {
  struct statvfs system {};
  return statvfs(folder.c_str(), &system) != 0 || (system.f_flag & ST_NOEXEC) == 0;
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.push_back(entry);
  }
  std::sort(files.begin(), files.end());
  return files;
}

Path cached_build(const Source& source, const BuildKey& key, const std::function<void(const Path&)>& build) {
  const Path cache = cache_folder();
  support::remove_abandoned_folders(cache);
  Path entry = cache / name_of(key, source.grants.is_foreign());
  if (is_whole(entry)) return entry;
  note(source, "compiling " + source.name);
  std::optional<support::TemporaryFolder> staging;
  try {
    staging.emplace(cache);
  } catch (const std::runtime_error& error) {
    refuse_cache(cache, error.what());
  }
  const Path fresh = staging->path() / "entry";
  support::make_folders(fresh);
  source.grants.add_build_folder(fresh);
  build(fresh);
  for (const auto& [path, content] : key.inputs) {
    if (support::read_file(path) != content)
      throw InputError(
          fmt::format("{} changed while it was being compiled; run the command again", path.string()));
  }
  support::write_atomically(fresh / checksum_name, checksum_of(fresh));
  std::error_code error;
  {
    const FolderLock lock(cache, FolderLock::Mode::exclusive);
    if (is_whole(entry)) return entry;  // another process has built the same
    fs::rename(entry, staging->path() / "damaged", error);
    fs::rename(fresh, entry, error);
  }
  if (!is_whole(entry)) refuse_cache(cache, error.message());
  return entry;
}

Built cached_executable(const Source& source, const BuildKey& key,
                        const std::function<void(const Path&)>& build) {
  if (const Path cache = cache_folder(); !allows_executables(cache))
    refuse_cache(cache, "it is mounted noexec");
  const Path program =
      cached_build(source, key, [&](const Path& folder) { build(folder / "program"); }) / "program";
  return {.command = {{program}, {}, ""},
          .content = source.text,
          .files = {program},
          .folder = program.parent_path()};
}

bool is_remembered(std::string_view fact) {
  return is_file(cache_folder() / ("fact-" + support::sha256(fact)));
}

void remember(std::string_view fact) {
  std::ofstream(cache_folder() / ("fact-" + support::sha256(fact))).flush();
}

}  // namespace mahjong::toolchain
