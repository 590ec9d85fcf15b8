#include "archive.hpp"

#include <zip.h>

#include <cerrno>
#include <memory>
#include <system_error>

#include "mahjong/support/stop.hpp"

namespace mahjong::package {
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

}  // namespace

void write_zip(const support::Path& zip, const support::Path& root, const std::vector<std::string>& paths) {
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
  zip_register_cancel_callback_with_state(
      archive.get(), [](zip_t*, void*) { return support::stop_requested() ? 1 : 0; }, nullptr, nullptr);
  zip_t* const closing = archive.release();
  if (zip_close(closing) == 0) return;
  archive.reset(closing);  // a failed close frees nothing
  fail();
}

}  // namespace mahjong::package
