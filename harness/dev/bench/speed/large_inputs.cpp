// Reading, validating and halving a large input by its spec.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iterator>

#include "mahjong/spec/read.hpp"
#include "mahjong/spec/shrink.hpp"
#include "rows.hpp"

namespace mahjong::bench {
namespace {

struct Usage {
  double seconds;
  double memory;  // in sizes of the file
};

// Ends the process when the first half is offered.
[[noreturn]] void halve(std::size_t bytes) {
  constexpr std::uint64_t least = 100'000'000;
  const std::size_t count = bytes / 10;
  std::string text = fmt::format("{}\n", count);
  text.reserve(bytes + text.size());
  for (std::size_t i = 1; i <= count; ++i)
    fmt::format_to(std::back_inserter(text), "{}{}", least + i * 7919 % least, i < count ? ' ' : '\n');
  const spec::Model model = spec::read_spec("N\nA_1 ... A_N\n1 <= N <= 1e8\n1 <= A_i <= 1e9", "spec").model;
  spec::shrink(model, read_input(model, text, "input"),
               {[&](const std::string& half) -> bool { _exit(half.size() < bytes / 3 * 2 ? 0 : 1); }});
  _exit(1);
}

// A process of its own has a peak of its own.
Usage usage_for(std::size_t bytes) {
  const pid_t child = fork();
  if (child == 0) halve(bytes);
  int status = 1;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
    throw std::runtime_error("a large input was not halved");
  const auto seconds = [](const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
          1024 * static_cast<double>(usage.ru_maxrss) / static_cast<double>(bytes)};
}

}  // namespace

Results measure_large_inputs() {
  const Usage small = usage_for(20'000'000);
  const Usage large = usage_for(200'000'000);
  const double growth = large.seconds / small.seconds;
  return {
      {"write, read, check and halve 20 and 200 MB",
       fmt::format("{:.2f} s and {:.2f} s: {:.1f}x", small.seconds, large.seconds, growth), "12x",
       growth <= 12},
      {"  peak memory, in sizes of the file", fmt::format("{:.1f}x and {:.1f}x", small.memory, large.memory),
       "4x", std::max(small.memory, large.memory) <= 4}};
}

}  // namespace mahjong::bench
