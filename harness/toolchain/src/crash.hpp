// Reads what ended a program from its runtime's last words.
#pragma once

#include <string>
#include <string_view>

namespace mahjong::toolchain {

// "assertion `n < 20` at a.cpp:8", "IndexError at a.py:3", "std::out_of_range"; or "". It leaves out whatever
// varies with the input, such as an exception's message, so that one bug always reads the same.
std::string crash_in(std::string_view errors);

}  // namespace mahjong::toolchain
