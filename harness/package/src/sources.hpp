// Our programs for a package, from assets/.
#pragma once

#include <cstdint>
#include <string>

#include "mahjong/package/rules.hpp"

namespace mahjong::package {

enum class ValidatorExit : std::uint8_t { icpc, testlib };  // 42 for a valid file, or 0

std::string solution_source();
std::string validator_source(const Rules& rules, ValidatorExit exit = ValidatorExit::icpc);

}  // namespace mahjong::package
