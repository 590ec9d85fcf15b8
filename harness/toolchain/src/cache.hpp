// What compilers built, kept by content. Any number of processes may share it.
#pragma once

#include <functional>
#include <optional>

#include "languages.hpp"

namespace mahjong::toolchain {

// A private one in TMPDIR, which lasts as long as this process.
Path folder_of_this_process();
// MAHJONG_CACHE, else the user's cache folder, else that one: a shared folder is no place to keep
// executables.
Path cache_folder();

bool allows_executables(const Path& folder);

// What decides a build.
struct BuildKey {
  Words tool;
  Words flags;
  Files inputs;
};

// The folder that `build` filled for this key, now or in an earlier run. A damaged one is built again.
Path cached_build(const Source& source, const BuildKey& key,
                  const std::function<void(const Path& folder)>& build);

// The same, for a build that leaves an executable named "program".
Built cached_executable(const Source& source, const BuildKey& key,
                        const std::function<void(const Path& program)>& build);

// Sorted.
std::vector<Path> files_in(const Path& folder);

}  // namespace mahjong::toolchain
