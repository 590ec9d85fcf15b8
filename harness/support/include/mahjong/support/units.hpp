// Durations and sizes as people write them. The parsers throw InputError.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace mahjong::support {

inline constexpr std::uint64_t mebibyte = 1U << 20U;

// Parses a duration such as "90s", "1.5h", "1h30m" or "500ms". A bare number is seconds.
double parse_seconds(std::string_view text);
// Parses a size such as "256M", "1GiB" or "65536K". A bare number is MiB.
std::uint64_t parse_bytes(std::string_view text);

std::string format_seconds(double seconds);
std::string format_bytes(std::uint64_t bytes);

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace mahjong::support
