#include "mahjong/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <memory>
#include <mutex>
#include <set>
#include <system_error>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::support {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view staged_mark = ".staged-";

// Locks do not reach across a network, so each host and user removes only folders of their own.
std::string temporary_prefix() { return fmt::format("mahjong-tmp-{}-{}-", host_name(), geteuid()); }

mode_t mode_of(const Path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? status.st_mode : 0;
}

bool is_first_use_of(const Path& parent) {
  static std::mutex mutex;
  static std::set<Path> used;
  const std::lock_guard lock(mutex);
  return used.insert(parent).second;
}

}  // namespace

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

void throw_file_error(std::string_view action, const Path& path) {
  const std::error_code code(errno, std::generic_category());
  const std::string what = fmt::format("cannot {} {}", action, path.string());
  for (const int users_to_mend :
       {ENOENT, EACCES, EPERM, EISDIR, ENOTDIR, EEXIST, ENAMETOOLONG, ELOOP, EROFS}) {
    if (code.value() == users_to_mend) throw InputError(what + ": " + code.message());
  }
  throw std::system_error(code, what);
}

std::function<std::size_t(char*, std::size_t)> open_for_reading(const Path& path) {
  const auto file = std::make_shared<Descriptor>(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                             : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!*file) throw_file_error("read", path);
  // This lets the writer of a pipe run ahead, and fails harmlessly on a file.
  fcntl(file->get(), F_SETPIPE_SZ, 1 << 20);
  return [file, path](char* buffer, std::size_t capacity) {
    for (;;) {
      const ssize_t count = read(file->get(), buffer, capacity);
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) throw_file_error("read", path);
    }
  };
}

std::string read_file(const Path& path) { return read_file_within(path, ~std::uint64_t{0}, "a file"); }

std::string read_start(const Path& path) {
  std::string start(4096, '\0');
  start.resize(open_for_reading(path)(start.data(), start.size()));
  return start;
}

std::string read_file_within(const Path& path, std::uint64_t most, std::string_view kind) {
  const auto require_within = [&](std::uint64_t size) {
    if (size <= most) return;
    throw InputError(fmt::format("{} is too large: the limit for {} is {}", path.string(), kind,
                                 most < mebibyte ? fmt::format("{} KiB", most >> 10U) : format_bytes(most)));
  };
  const auto source = open_for_reading(path);
  std::string bytes;
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); !no_size) {
    require_within(size);
    bytes.reserve(size);
  }
  std::array<char, 1U << 16U> buffer;
  while (const std::size_t count = source(buffer.data(), buffer.size())) {
    require_within(bytes.size() + count);
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

void write_all(int descriptor, std::string_view bytes, const Path& name) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) throw_file_error("write", name);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void make_folders(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  errno = error.value();
  if (error) throw_file_error("create the folder", folder);
}

bool is_present(const Path& path) { return mode_of(path) != 0; }
bool is_file(const Path& path) { return S_ISREG(mode_of(path)); }
bool is_folder(const Path& path) { return S_ISDIR(mode_of(path)); }

std::vector<Path> entries_in(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error))
    entries.push_back(entry->path());
  return entries;
}

AtomicFile::AtomicFile(Path path, fs::perms most) : path_(std::move(path)) {
  std::error_code ignored;
  if (is_present(path_) && !is_file(path_)) {
    descriptor_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    if (fs::is_symlink(path_, ignored)) path_ = fs::weakly_canonical(path_);
    static std::atomic<unsigned> serial;
    // The clock tells apart machines that share a folder.
    const auto tick = std::chrono::steady_clock::now().time_since_epoch().count() % 1'000'000;
    staged_ = path_.parent_path() /
              fmt::format(".{}{}{}-{}-{}", path_.filename().string(), staged_mark, getpid(), serial++, tick);
    if (is_present(path_)) most &= fs::status(path_).permissions() | fs::perms::owner_all;
    descriptor_ =
        Descriptor(open(staged_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, static_cast<mode_t>(most)));
  }
  if (!descriptor_) throw_file_error("write", path_);
}

AtomicFile::~AtomicFile() {
  if (!staged_.empty()) unlink(staged_.c_str());
}

void AtomicFile::write(std::string_view bytes) { write_all(descriptor_.get(), bytes, path_); }

void AtomicFile::sync() {
  if (descriptor_ && !staged_.empty() && fsync(descriptor_.get()) != 0) throw_file_error("write", path_);
  descriptor_.close();
}

void AtomicFile::commit() {
  sync();
  if (!staged_.empty() && rename(staged_.c_str(), path_.c_str()) != 0) throw_file_error("write", path_);
  staged_.clear();
}

std::string AtomicFile::intended_name(const Path& file) {
  const std::string name = file.filename().string();
  const std::size_t mark = name.rfind(staged_mark);
  return name.starts_with('.') && mark != std::string::npos && mark > 0 ? name.substr(1, mark - 1) : "";
}

void write_atomically(const Path& path, std::string_view bytes, fs::perms most) {
  AtomicFile file(path, most);
  file.write(bytes);
  file.commit();
}

void write_with_folders(const Path& path, std::string_view bytes) {
  make_folders(path.parent_path());
  write_atomically(path, bytes);
}

void remove_staged_files(const Path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!AtomicFile::intended_name(entry.path()).empty()) unlink(entry.path().c_str());
  }
}

FolderLock::FolderLock(const Path& folder, Mode mode)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (!descriptor_) throw_file_error("open the folder", folder);
  const int operation = mode == Mode::shared      ? LOCK_SH
                        : mode == Mode::exclusive ? LOCK_EX
                                                  : LOCK_EX | LOCK_NB;
  do {
    held_ = flock(descriptor_.get(), operation) == 0;
  } while (!held_ && errno == EINTR);
  if (!held_ && errno == EWOULDBLOCK) throw InputError(folder.string() + " is in use by another mahjong");
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(scratch_root()) {}

TemporaryFolder::TemporaryFolder(const Path& parent) {
  if (is_first_use_of(parent)) remove_abandoned_folders(parent);
  // The lock is on a folder around it, so that its user may lock or replace it. Another process may remove
  // that folder before it is locked.
  while (!in_use_ || mkdir(path_.c_str(), 0700) != 0) {
    if (in_use_ && errno != ENOENT) throw_file_error("create a folder in", parent);
    std::string pattern = fs::absolute(parent) / (temporary_prefix() + "XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) throw_file_error("create a folder in", parent);
    path_ = Path(pattern) / ("mahjong-" + pattern.substr(pattern.rfind('-') + 1));
    try {
      in_use_.emplace(pattern, FolderLock::Mode::shared);
    } catch (const InputError&) {
      if (is_present(pattern)) throw;
    }
  }
}

void remove_abandoned_folders(const Path& parent) {
  const std::string prefix = temporary_prefix();
  std::error_code unlisted;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, unlisted)) {
    if (!entry.path().filename().string().starts_with(prefix) || entry.is_symlink(unlisted)) continue;
    try {
      if (const FolderLock lock(entry, FolderLock::Mode::exclusive_or_fail); lock.held()) remove_tree(entry);
    } catch (const InputError&) {
      continue;  // it is in use, or its owner has just removed it
    }
  }
}

TemporaryFolder::~TemporaryFolder() { remove_tree(path_.parent_path()); }

void remove_tree(const Path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) return;
  chmod(path.c_str(), 0700);
  for (fs::recursive_directory_iterator entry(path, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error))) chmod(entry->path().c_str(), 0700);
  }
  fs::remove_all(path, error);
}

}  // namespace mahjong::support
