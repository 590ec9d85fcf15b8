// A precompiled <bits/stdc++.h> spares most of the time that a contest program takes to compile.

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <mutex>

#include "cache.hpp"
#include "mahjong/support/machine.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

// Returns whether only comments come before the include. A macro or a pragma there would change the header.
bool starts_with_all_headers(std::string_view text) {
  const auto skip_to = [&](std::size_t place) { text.remove_prefix(std::min(place, text.size())); };
  for (text = without_byte_order_mark(text);;) {
    skip_to(text.find_first_not_of(" \t\r\n"));
    const bool is_block = text.starts_with("/*");
    if (!is_block && !text.starts_with("//")) break;
    const std::size_t end = is_block ? text.find("*/", 2) : text.find_first_of("\r\n");
    // A comment may join its line to the next.
    const std::string_view comment = text.substr(0, end);
    for (const char* const join : {"\\", "?\?/"}) {
      if (boost::contains(comment, is_block ? std::string("*") + join : join)) return false;
    }
    skip_to(is_block && end != std::string_view::npos ? end + 2 : end);
  }
  std::string line(text.substr(0, text.find_first_of("\r\n")));
  std::erase(line, ' ');
  return line.starts_with("#include<bits/stdc++.h>");
}

// Returns a stamp of the precompiled file and its headers, or "" if it is not there or the source includes
// others. A compiler does not notice that a header has changed.
std::string stamp_of_header(const Source& source, const Path& entry, const std::set<Path>& headers) {
  if (!is_file(entry / "all.d") || !is_file(entry / "all.h.gch")) return "";
  std::set<Path> files{entry / "all.h.gch"};
  for (const Path& file : dependencies_in(support::read_file(entry / "all.d"), source)) {
    if (file.filename() != "all.h" && !headers.contains(*files.insert(fs::canonical(file)).first)) return "";
  }
  return stamp_of_system(files);
}

bool is_current(const Source& source, const Path& entry, const std::set<Path>& headers) {
  return is_file(entry / "stamp") &&
         support::read_file(entry / "stamp") == stamp_of_header(source, entry, headers);
}

// Precompiling costs as much as three builds, so a first command of a few programs does without. That command
// may be the only one that this cache sees.
bool is_worth_making(const Path& entry) {
  constexpr unsigned few = 5;
  static std::mutex mutex;
  static std::map<Path, unsigned> builds;
  const std::lock_guard lock(mutex);
  const auto count = builds.try_emplace(entry, fs::exists(entry) ? few : 0).first;
  support::make_folders(entry);
  return ++count->second > few;
}

// Only one build precompiles, and the others do without meanwhile.
bool precompile(const Source& source, const Words& compiler, const std::set<Path>& headers,
                const Path& entry) {
  constexpr std::uintmax_t ample_room = 1024 * support::mebibyte;
  if (!is_worth_making(entry)) return false;
  const support::FolderLock lock(entry, support::FolderLock::Mode::exclusive_or_fail);
  if (!lock.held() || fs::space(entry).available < ample_room) return false;
  note(source, "precompiling <bits/stdc++.h>, once");
  fs::remove(entry / "stamp");
  fs::remove(entry / "all.h.gch");
  support::write_atomically(entry / "all.h", "#include <bits/stdc++.h>\n");
  const support::TemporaryFolder staging(cache_folder());
  process::Confinement confinement = source.grants.for_compiler();
  confinement.readable.push_back(entry);
  confinement.writable = {staging.path()};
  const Words files{"-x",  "c++-header", entry / "all.h",         "-o", staging.path() / "all.h.gch",
                    "-MD", "-MF",        staging.path() / "all.d"};
  if (!run_tool(source, compiler + files, {}, confinement).succeeded()) return false;
  for (const char* const name : {"all.d", "all.h.gch"}) fs::rename(staging.path() / name, entry / name);
  const std::string stamp = stamp_of_header(source, entry, headers);
  if (!stamp.empty()) support::write_atomically(entry / "stamp", stamp);
  return !stamp.empty();
}

}  // namespace

Words precompiled_header(const Source& source, const Words& compiler, const std::set<Path>& headers) try {
  // Each set of flags takes over 100 MB of its own, so a macro counts only if it has no value that may vary.
  const bool has_usual_flags = std::ranges::all_of(user_flags(source), [](const std::string& flag) {
    return flag.starts_with("-std=") || (flag.starts_with("-D") && flag.find('=') == std::string::npos);
  });
  const Path cache = cache_folder();
  if (!has_usual_flags || !starts_with_all_headers(source.text) || cache == folder_of_this_process())
    return {};
  const Path entry = cache / ("headers-" + name_of({compiler, {}, {}}, false));
  if (!is_current(source, entry, headers) && !precompile(source, compiler, headers, entry)) return {};
  source.grants.add_library(entry);
  return {"-include", entry / "all.h"};
} catch (const InputError&) {
  return {};
} catch (const support::MachineFault&) {
  return {};
} catch (const std::system_error&) {
  return {};
}

}  // namespace mahjong::toolchain
