#include "mahjong/formats/archive.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>
#include <memory>
#include <system_error>

#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::formats {
namespace {

// Noon on 15 January 2000, in a zip's own notation, which has no time zone.
constexpr zip_uint16_t dos_time = 12U << 11U;
constexpr zip_uint16_t dos_date = 20U << 9U | 1U << 5U | 15U;
constexpr zip_uint32_t plain_file_mode = 0100644U << 16U;
constexpr zip_uint32_t deflate_level = 1;  // random digits gain little from more

bool add_to_zip(zip_t* archive, const support::Path& file, const std::string& name) {
  zip_source_t* const source = zip_source_file(archive, file.c_str(), 0, -1);
  if (source == nullptr) return false;
  const zip_int64_t added = zip_file_add(archive, name.c_str(), source, 0);
  if (added < 0) {
    zip_source_free(source);
    return false;
  }
  const auto index = static_cast<zip_uint64_t>(added);
  return zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, deflate_level) == 0 &&
         zip_file_set_dostime(archive, index, dos_time, dos_date, 0) == 0 &&
         zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, plain_file_mode) == 0;
}

constexpr zip_uint64_t most_zipped_files = 10'000;
constexpr std::uint64_t most_unpacked_bytes = 2048 * support::mebibyte;

class ZipReader {
 public:
  explicit ZipReader(const support::Path& zip)
      : name_(zip), archive_(zip_open(zip.c_str(), ZIP_RDONLY, nullptr), zip_discard) {
    if (!archive_) throw InputError(name_ + " is neither a folder nor a zip that can be read");
  }

  // Checks all entries before any is unpacked, so that a refusal is quick.
  std::vector<zip_stat_t> entries() const {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
    if (count > most_zipped_files)
      refuse("it passes the limit of " + support::counted(most_zipped_files, "file"));
    std::vector<zip_stat_t> all(count);
    std::uint64_t room = most_unpacked_bytes;
    for (zip_uint64_t index = 0; index < count; ++index) {
      if (zip_stat_index(archive_.get(), index, 0, &all[index]) != 0) refuse(zip_strerror(archive_.get()));
      if (all[index].size > room)
        refuse("unpacked, it passes the limit of " + support::format_bytes(most_unpacked_bytes));
      room -= all[index].size;
    }
    return all;
  }

  support::Path place_of(std::string name) const {
    std::replace(name.begin(), name.end(), '\\', '/');  // as some Windows tools write them
    support::Path place = support::Path(name).lexically_normal();
    if (place.empty() || place.is_absolute() || *place.begin() == "..") refuse(name + " lies outside it");
    return place;
  }

  bool is_link(const zip_stat_t& entry) const {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive_.get(), entry.index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16U);
  }

  void unpack(const zip_stat_t& entry, const support::Path& path) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(
        zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
    if (!packed) refuse(fmt::format("{}: {}", entry.name, zip_strerror(archive_.get())));
    support::make_folders(path.parent_path());
    const support::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (!file && errno == EEXIST) refuse(fmt::format("it holds {} twice", entry.name));
    if (!file) support::throw_file_error("write", path);
    std::array<char, 1U << 16U> buffer;
    std::uint64_t size = 0;
    while (const zip_int64_t count = zip_fread(packed.get(), buffer.data(), buffer.size())) {
      support::throw_if_stopped();
      if (count < 0 || (size += static_cast<std::uint64_t>(count)) > entry.size)
        refuse(fmt::format("{} is damaged", entry.name));
      support::write_all(file.get(), {buffer.data(), static_cast<std::size_t>(count)}, path);
    }
  }

  std::string comment() const {
    const char* const text = zip_get_archive_comment(archive_.get(), nullptr, 0);
    return text != nullptr ? text : "";
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError("cannot unpack " + name_ + ": " + cause);
  }

 private:
  std::string name_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_;
};

}  // namespace

description::TestSet unpacked(const support::Path& place) {
  if (!is_file(place)) return {.root = place};
  const ZipReader reader(place);
  const auto scratch = std::make_shared<support::TemporaryFolder>();
  const support::Path folder = scratch->path();
  std::map<support::Path, support::Path> links;
  for (const zip_stat_t& entry : reader.entries()) {
    const support::Path path = reader.place_of(entry.name);
    if (!path.has_filename() || path == ".") continue;  // a folder
    reader.unpack(entry, folder / path);
    if (!reader.is_link(entry)) continue;
    links[path] =
        reader.place_of(path.parent_path() / support::read_file_within(folder / path, 4096, "a link"));
  }
  // Links are made last, so that nothing is written through one.
  for (const auto& [path, target] : links) {
    std::filesystem::remove(folder / path);
    std::filesystem::create_symlink(folder / target, folder / path);
  }
  return {.root = folder, .unpacked = scratch, .zip_comment = reader.comment()};
}

std::vector<support::Path> zipped_files(const support::Path& zip) {
  const ZipReader reader(zip);
  std::vector<support::Path> paths;
  for (const zip_stat_t& entry : reader.entries()) paths.push_back(reader.place_of(entry.name));
  return paths;
}

void write_zip(const support::Path& zip, const support::Path& root, const std::vector<std::string>& paths,
               const std::string& comment) {
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open(zip.c_str(), ZIP_CREATE | ZIP_EXCL, nullptr), zip_discard);
  if (!archive) support::throw_file_error("write", zip);
  const auto fail = [&] {
    support::throw_if_stopped();
    const int cause = zip_error_code_system(zip_get_error(archive.get()));
    throw std::system_error(cause != 0 ? cause : EIO, std::generic_category(),
                            "cannot write " + zip.string());
  };
  for (const std::string& path : paths) {
    if (!add_to_zip(archive.get(), root / path, path)) fail();
  }
  if (zip_set_archive_comment(archive.get(), comment.data(), static_cast<zip_uint16_t>(comment.size())) != 0)
    fail();
  zip_register_cancel_callback_with_state(
      archive.get(), [](zip_t*, void*) { return support::stop_requested() ? 1 : 0; }, nullptr, nullptr);
  zip_t* const closing = archive.release();
  if (zip_close(closing) == 0) return;
  archive.reset(closing);  // a failed close frees nothing
  fail();
}

}  // namespace mahjong::formats
