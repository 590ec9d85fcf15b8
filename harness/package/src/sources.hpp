// Programs in one file each, made from the project's own sources. Both need C++20.
#pragma once

#include <string>

#include "mahjong/problem/limits.hpp"

namespace mahjong::package {

std::string solution_source();
std::string validator_source(const Limits& limits);

}  // namespace mahjong::package
