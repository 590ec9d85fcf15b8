// What compilers built, kept by content. Any number of processes may share it.
#pragma once

#include <functional>
#include <optional>
#include <set>

#include "languages.hpp"

namespace mahjong::toolchain {

// Returns a private cache folder in TMPDIR, which lasts as long as this process.
Path folder_of_this_process();
// Returns MAHJONG_CACHE, else the user's cache folder, else a private one: a shared folder would be unsafe.
Path cache_folder();

bool allows_executables(const Path& folder);

// The inputs that decide a build, and so identify it in the cache.
struct BuildKey {
  Words tool;
  Words flags;
  Files inputs;
};

// Returns a digest of the files' sizes and times, which is enough for those of the system.
std::string stamp_of_system(const std::set<Path>& files);

// These two keep a list of system files for a key. It is forgotten when one of them changes.
std::optional<std::set<Path>> recall_system_files(const BuildKey& key, bool is_foreign);
void keep_system_files(const BuildKey& key, bool is_foreign, const std::set<Path>& files);

std::string name_of(const BuildKey& key, bool is_foreign);

// Returns the folder that `build` filled for this key, now or in an earlier run. A damaged one is rebuilt.
Path cached_build(const Source& source, const BuildKey& key,
                  const std::function<void(const Path& folder)>& build);

// Works like cached_build(), for a build that leaves an executable named "program".
Built cached_executable(const Source& source, const BuildKey& key,
                        const std::function<void(const Path& program)>& build);

// Returns the flags that load a precompiled <bits/stdc++.h>, or none where it might change the program or
// cannot be had. `compiler` has all of its flags, and `headers` are the system's that the source includes.
Words precompiled_header(const Source& source, const Words& compiler, const std::set<Path>& headers);

// Returns the folder's files, sorted.
std::vector<Path> files_in(const Path& folder);

}  // namespace mahjong::toolchain
