#pragma once

#include <functional>
#include <string>

namespace mahjong::grading {

// A callback that receives progress lines, always on the caller's thread.
using Progress = std::function<void(const std::string&)>;

}  // namespace mahjong::grading
