// The reader's fast path: runs of short numbers between plain separators.
#pragma once

#include <cstddef>

#include "mahjong/problem/case.hpp"

namespace mahjong {

struct NumberRun {
  const char* stop;  // just past the last digit taken
  std::size_t numbers;
  std::size_t line_ends;
};

inline constexpr Colour largest_in_a_run = 9'999'999;
inline constexpr std::size_t run_lookbehind = 8;

// Takes up to `wanted` numbers from [begin, end), and stops early at anything unusual: the caller's
// general path decides what that means. `begin` follows a number, after `run_lookbehind` readable bytes.
using RunReader = NumberRun (*)(const char* begin, const char* end, Colour* out, std::size_t wanted);

NumberRun read_run_portably(const char* begin, const char* end, Colour* out, std::size_t wanted);

// Returns the vector reader where this processor has one, else the portable reader.
RunReader fastest_run_reader();

}  // namespace mahjong
