#pragma once

#include <cstdint>
#include <string>

#include "mahjong/problem/error.hpp"

namespace mahjong::store {

// A stored file is sound, but this release is too old to read its format.
class NewerFormat : public InputError {
 public:
  using InputError::InputError;
};

inline void require_known_format(std::uint64_t found, std::uint64_t newest, const std::string& name) {
  if (found >= 1 && found <= newest) return;
  if (found == 0) throw InputError(name + ": there is no format version 0");
  throw NewerFormat(name + " has format version " + std::to_string(found) +
                    ", from a newer release; this mahjong reads up to version " + std::to_string(newest) +
                    ", so upgrade it");
}

}  // namespace mahjong::store
