// A precompiled <bits/stdc++.h>, which spares most of the time that a contest program takes to compile.
#pragma once

#include <set>

#include "languages.hpp"

namespace mahjong::toolchain {

// Returns the flags that load it, or none where it might change the program or cannot be had. It is built
// when it begins to pay. `compiler` has all of its flags, and `headers` are the system's that the source
// includes.
Words precompiled_header(const Source& source, const Words& compiler, const std::set<Path>& headers);

}  // namespace mahjong::toolchain
