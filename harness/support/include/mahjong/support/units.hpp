// Durations and sizes as people write them. The parsers throw InputError.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace mahjong::support {

inline constexpr std::uint64_t mebibyte = 1U << 20U;

// "90s", "1.5h", "1h30m", "500ms"; a bare number is seconds.
double parse_seconds(std::string_view text);
// "256M", "1GiB", "65536K"; a bare number is MiB.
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
