// How a program's time grows with the size of inputs of one shape.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mahjong::engine {

struct Timing {
  std::uint64_t n = 0;
  double seconds = 0;  // of processor time
};

struct Growth {
  std::string id;                    // of the largest input
  std::string shape = {};            // printable; may be empty
  std::vector<Timing> timings = {};  // by rising n
  std::optional<double> power = {};  // of n, if two of the times are long enough to tell

  double seconds() const { return timings.empty() ? 0 : timings.back().seconds; }
};

// Returns text such as "A_i: all equal but the last; time grows as n^2.0", or "".
std::string to_string(const Growth& growth);

}  // namespace mahjong::engine
