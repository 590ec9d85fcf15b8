// A program's own files, laid out so that it can be built and run somewhere else.
#pragma once

#include "languages.hpp"

namespace mahjong::toolchain {

// The folder that a program was loaded from, and the program's name from there.
struct Origin {
  Path folder;
  std::string program;
};

Origin origin_of(const std::string& program, const Options& options, const Files& own);
std::optional<Copy> write_copy(const Files& own, const Origin& origin, const Path& folder);

}  // namespace mahjong::toolchain
