#include "mahjong/engine/program.hpp"

#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

class SystemRunner final : public Runner {
 public:
  Program load(const std::string& program, const toolchain::Options& options) override {
    return load_program(program, options, runner_);
  }
  Execution run(const Program& program, const Test& test, const Allowance& allowance) override {
    if (const auto* const function = std::get_if<Program::Function>(&program.body))
      return (*function)(test, allowance);
    const auto forking = allowance.may_fork ? toolchain::Forking::always : toolchain::Forking::never;
    return {
        program.executable()->run(runner_, test.text(), program.limits_for(test, allowance), {}, forking)};
  }

 private:
  process::Runner runner_;
};

class SystemClock final : public Clock {
 public:
  double now() const override { return since_start_.seconds(); }

 private:
  support::Stopwatch since_start_;
};

}  // namespace

process::Limits Program::limits_for(const Test& test, const Allowance& allowance) const {
  process::Limits limits = executable()->limits();
  limits.seconds = allowance.seconds.value_or(limits.seconds);
  limits.memory = static_cast<std::uint64_t>(static_cast<double>(limits.memory) * allowance.memory_factor);
  limits.output = output_limit(test);
  return limits;
}

bool is_same_program(const Identity& a, const Identity& b) {
  return a.digest == b.digest || ((a.is_from_1_0 || b.is_from_1_0) && a.digest_1_0 == b.digest_1_0);
}

Program function_program(const std::string& name, Kind kind, Program::Function function) {
  const std::string shown = support::printable(name);
  return {{{shown, shown, "", ""}, kind}, std::move(function)};
}

Program load_program(const std::string& program, const toolchain::Options& options, process::Runner& runner) {
  const auto executable = std::make_shared<const toolchain::Executable>(program, options, runner);
  const process::Limits& limits = executable->limits();
  return {{executable->identity(), Kind::process, false, {limits.seconds, limits.memory}, options.sanitize},
          executable,
          limits.seconds,
          executable->start_up_seconds(),
          executable->constants(),
          options.output,
          executable->words()};
}

std::unique_ptr<Runner> system_runner() { return std::make_unique<SystemRunner>(); }
std::shared_ptr<const Clock> system_clock() { return std::make_shared<const SystemClock>(); }

}  // namespace mahjong::engine
