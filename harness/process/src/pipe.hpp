#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <system_error>

#include "mahjong/support/files.hpp"

namespace mahjong::process {

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    reader = support::Descriptor(ends[0]);
    writer = support::Descriptor(ends[1]);
  }

  support::Descriptor reader;
  support::Descriptor writer;
};

}  // namespace mahjong::process
