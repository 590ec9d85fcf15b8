#include "scratch.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "mahjong/support/machine.hpp"

namespace mahjong::process {
namespace {

namespace fs = std::filesystem;

// The folder and its files are given this time once they are ready, so that stat() shows any later change.
constexpr timespec untouched_time{1'000'000'000, 0};

support::Path root_of(const support::Path& scratch) { return scratch.parent_path().parent_path(); }

std::string named_by_variable(const support::Path& root) { return root.string() + " (TMPDIR)"; }

[[noreturn]] void fail_in(const support::Path& root, int error = errno) {
  throw support::MachineFault("cannot write in " + named_by_variable(root) + ": " + std::strerror(error));
}

void mark_untouched(const support::Path& path) {
  const std::array times{untouched_time, untouched_time};
  utimensat(AT_FDCWD, path.c_str(), times.data(), 0);
}

bool has_changed(const support::Path& path, mode_t needed) {
  struct stat status {};
  return stat(path.c_str(), &status) != 0 || status.st_mtim.tv_sec != untouched_time.tv_sec ||
         (status.st_mode & needed) != needed;
}

}  // namespace

Scratch::Scratch() try {
} catch (const std::system_error& error) {
  fail_in(support::scratch_root(), error.code().value());
}

bool Scratch::is_touched() const {
  return has_changed(path(), S_IRWXU) ||
         std::ranges::any_of(copies_, [](const support::Path& copy) { return has_changed(copy, S_IRUSR); });
}

void Scratch::empty() {
  started_as_.reset();
  copies_.clear();
  support::remove_tree(path());
  if (mkdir(path().c_str(), 0700) != 0) fail_in(root_of(path()));
}

void Scratch::clear() {
  if (is_touched()) empty();
}

void Scratch::prepare(const Command& command, int input) {
  const bool uses_files = !command.input_file.empty() || !command.output_file.empty();
  if (started_as_ == command.start_folder && !uses_files) return;
  if (started_as_) empty();
  std::error_code unlisted;
  for (const fs::directory_entry& entry : fs::directory_iterator(command.start_folder, unlisted)) {
    const support::Path name = entry.path().filename();
    if (name == command.input_file || name == command.output_file) continue;
    std::error_code error;
    fs::copy(entry, path() / name, fs::copy_options::copy_symlinks, error);
    if (error) fail_in(root_of(path()), error.value());
    if (!entry.is_symlink()) mark_untouched(copies_.emplace_back(path() / name));
  }
  if (!uses_files) mark_untouched(path());
  started_as_ = command.start_folder;
  if (command.input_file.empty()) return;
  const support::Descriptor file(
      open((path() / command.input_file).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  off_t offset = 0;
  while (const ssize_t count = file ? sendfile(file.get(), input, &offset, largest_scratch_file) : -1) {
    if (count < 0) fail_in(root_of(path()));
  }
}

std::string Scratch::shortage() const {
  if (!is_touched()) return "";
  struct statvfs space {};
  if (statvfs(path().c_str(), &space) == 0 &&
      ((space.f_blocks > 0 && (geteuid() == 0 ? space.f_bfree : space.f_bavail) == 0) ||
       (space.f_files > 0 && space.f_ffree == 0))) {
    return named_by_variable(root_of(path())) + " is full";
  }
  const std::uint64_t largest = support::inherited_limit(RLIMIT_FSIZE).value_or(largest_scratch_file);
  std::error_code error;
  for (fs::recursive_directory_iterator entry(path(), fs::directory_options::skip_permission_denied, error);
       !error && entry != fs::end(entry); entry.increment(error)) {
    struct stat file {};
    if (lstat(entry->path().c_str(), &file) == 0 && S_ISREG(file.st_mode) &&
        static_cast<std::uint64_t>(file.st_size) >= largest) {
      return "its file " + entry->path().filename().string() + " reached the size limit of " +
             support::format_bytes(largest);
    }
  }
  return "";
}

}  // namespace mahjong::process
