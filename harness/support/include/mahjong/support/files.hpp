// Files and descriptors. What the user can mend (a missing file, no permission) throws InputError;
// a fault of the machine (a full disk) throws std::system_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mahjong::support {

using Path = std::filesystem::path;

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close();

 private:
  int number_ = -1;
};

// Throws for `errno`, as "cannot ACTION PATH: reason".
[[noreturn]] void throw_file_error(std::string_view action, const Path& path);

// Reads a file piece by piece; "-" is standard input.
std::function<std::size_t(char*, std::size_t)> open_for_reading(const Path& path);
std::string read_file(const Path& path);
// Returns the first 4 KiB of the file.
std::string read_start(const Path& path);
// Throws InputError for a file of more than `most` bytes, calling it `kind` ("a recipe").
std::string read_file_within(const Path& path, std::uint64_t most, std::string_view kind);

void write_all(int descriptor, std::string_view bytes, const Path& name);
void make_folders(const Path& folder);
// These three never throw: what cannot be looked at is not there. A pipe or a device is no file.
bool is_present(const Path& path);
bool is_file(const Path& path);
bool is_folder(const Path& path);
// Returns the folder's entries in no order, as far as they can be listed.
std::vector<Path> entries_in(const Path& folder);

// A file that is staged beside its path, under a dot name, and put in place whole or not at all. It is never
// more open than `most` or than the file that it replaces. A device or a pipe is written to directly.
class AtomicFile {
 public:
  explicit AtomicFile(Path path, std::filesystem::perms most = std::filesystem::perms{0666});
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  // Does the slow part of commit(), so that several files can then appear almost at once.
  void sync();
  void commit();

  // Returns the name that an uncommitted AtomicFile was going to get, or "" for any other file.
  static std::string intended_name(const Path& file);

 private:
  Path path_;
  Path staged_;
  Descriptor descriptor_;
};

void write_atomically(const Path& path, std::string_view bytes,
                      std::filesystem::perms most = std::filesystem::perms{0666});

// Makes the folders on the way, and then writes atomically.
void write_with_folders(const Path& path, std::string_view bytes);
// Removes what killed writers left in `folder`. The caller must hold the folder's lock.
void remove_staged_files(const Path& folder);

// An advisory lock on a folder. It is released when its process dies.
class FolderLock {
 public:
  enum class Mode : unsigned char { shared, exclusive, exclusive_or_fail };
  FolderLock(const Path& folder, Mode mode);

  // Returns false where the file system has no locks.
  bool held() const { return held_; }

 private:
  Descriptor descriptor_;
  bool held_ = false;
};

// A new empty folder, removed with all that is in it. If its process is killed, the next process to make one
// in the same place removes it.
class TemporaryFolder {
 public:
  TemporaryFolder();  // in TMPDIR
  explicit TemporaryFolder(const Path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
  std::optional<FolderLock> in_use_;
};

// Removes the temporary folders in `parent` whose processes have died.
void remove_abandoned_folders(const Path& parent);

// Removes a tree, including what its owner has made read-only. Never throws.
void remove_tree(const Path& path);

// Returns what messages call a file that the user named, where "-" is standard input.
inline std::string input_name(const Path& file) { return file == "-" ? "standard input" : file; }

}  // namespace mahjong::support
