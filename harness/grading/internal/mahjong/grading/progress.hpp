#pragma once

#include <functional>
#include <string>

namespace mahjong::grading {

// Hears what is going on, always on the caller's thread.
using Progress = std::function<void(const std::string&)>;

}  // namespace mahjong::grading
