// Usage: bench_speed [PEER.cpp]
#include <fmt/format.h>

#include "rows.hpp"

namespace mahjong::bench {

OneCore::OneCore() {
  sched_getaffinity(0, sizeof before_, &before_);
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  sched_setaffinity(0, sizeof one, &one);
}

OneCore::~OneCore() { sched_setaffinity(0, sizeof before_, &before_); }

process::Outcome run_to_success(process::Runner& runner, const process::Command& command,
                                std::string_view input) {
  process::Command unconfined = command;
  unconfined.confinement.kind = process::Confinement::Kind::none;
  process::Outcome outcome = runner.run(unconfined, input, {300, 4096 * support::mebibyte});
  if (!outcome.succeeded())
    throw std::runtime_error(
        fmt::format("{} failed (code {})\n{}", command.arguments[0], outcome.code, outcome.errors));
  return outcome;
}

std::string compile_plainly(const std::string& source, const support::Path& folder) {
  std::string executable = folder / support::Path(source).stem();
  process::Runner runner;
  run_to_success(runner, {{process::find_executable("g++"), "-O2", "-w", std::filesystem::absolute(source),
                           "-o", executable},
                          {},
                          ""});
  return executable;
}

}  // namespace mahjong::bench

int main(int argc, char** argv) {
  using namespace mahjong;
  const std::optional<std::string> peer = argc > 1 ? std::optional<std::string>(argv[1]) : std::nullopt;
  try {
    static constexpr std::string_view row = "{:44}{:62}{:11}{}\n";
    fmt::print(row, "work", "measured", "target", "");
    const auto print = [&](const bench::Results& results) {
      for (const bench::Result& result : results)
        fmt::print(row, result.work, result.measured, result.target,
                   !result.met   ? "needs a peer"
                   : *result.met ? "met"
                                 : "MISSED");
      std::fflush(stdout);
    };
    print(bench::measure_large_inputs());
    print(bench::measure_waiting());
    print(bench::measure_solve(peer));
    print(bench::measure_in_process());
    print(bench::measure_fuzz(peer));
  } catch (const std::exception& error) {
    fmt::print(stderr, "bench: {}\n", error.what());
    return 1;
  }
}
