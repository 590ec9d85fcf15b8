#pragma once

#include <stdexcept>

namespace mahjong {

// Something that the user gave is wrong. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mahjong
