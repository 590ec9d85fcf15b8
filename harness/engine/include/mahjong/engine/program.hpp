// A program under test, and the two things that the engine takes from outside to run it: a runner and a
// clock.
#pragma once

#include <algorithm>
#include <any>
#include <functional>
#include <variant>

#include "mahjong/engine/test.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::engine {

enum class Kind : std::uint8_t {
  own_solver,  // the problem's own: it fails where its methods disagree
  function,    // in this process
  process,
};

// The time and memory that a run took, or may take.
struct Resources {
  double seconds = 0;  // of processor time
  std::uint64_t memory = 0;

  bool operator==(const Resources&) const = default;
  void raise_to(const Resources& other) {
    *this = {std::max(seconds, other.seconds), std::max(memory, other.memory)};
  }
};

struct Identity : toolchain::Identity {
  Kind kind = Kind::process;
  bool is_from_1_0 = false;  // so it has no folder or options, and its digest is a digest_1_0
  Resources limits = {};     // of a process, with its runtime's allowance
  bool is_sanitized = false;
  std::optional<toolchain::Copy> copy = {};  // in the run's folder
  bool is_reference = false;                 // so its answers are compared only with its own
};

// Returns whether the two programs have the same content, flags and limits.
bool is_same_program(const Identity& a, const Identity& b);

// Changes a program's own limits for one run.
struct Allowance {
  std::optional<double> seconds = {};
  double memory_factor = 1;
  bool records = false;   // a dialogue is written down, which slows it
  bool may_fork = false;  // so a failure must be confirmed by a run that may not
};

struct Execution : toolchain::Execution {
  std::any answers = {};  // from a function, in the problem's own form and in place of output
  // An interactor gives the rest.
  std::optional<std::string> rejection = {};  // its words, printable
  std::string transcript = {};
  std::string dialogue = {};                       // as in Judgement
  std::optional<std::uint64_t> output_limit = {};  // in place of the program's
};

struct Program {
  // A program that runs in our own process. It is called from several threads at once.
  using Function = std::function<Execution(const Test&, const Allowance&)>;
  using Executable = std::shared_ptr<const toolchain::Executable>;

  Identity identity;
  std::variant<Function, Executable> body;
  double time_limit = process::Limits{}.seconds;
  double start_up_seconds = time_limit;       // ample for a small test
  std::vector<std::uint64_t> constants = {};  // in its source
  std::optional<std::uint64_t> stated_output_limit = {};
  std::vector<std::string> words = {};  // the string literals in its source

  bool is_process() const { return identity.kind == Kind::process; }
  // Returns null for a function.
  Executable executable() const {
    return std::holds_alternative<Executable>(body) ? std::get<Executable>(body) : nullptr;
  }
  // Returns a time limit that a program which does not hang should never need for a test of this size.
  double short_time_limit(const Size& size) const {
    return std::min(time_limit, start_up_seconds + time_limit * size.load);
  }
  std::uint64_t output_limit(const Test& test) const {
    return stated_output_limit.value_or(process::Limits{}.output + test.extra_output());
  }
  // Returns the limits for one run of a process.
  process::Limits limits_for(const Test& test, const Allowance& allowance) const;
};

Program function_program(const std::string& name, Kind kind, Program::Function function);
Program load_program(const std::string& program, const toolchain::Options& options, process::Runner& runner);

// Loads and runs programs. Not thread-safe: each worker owns one.
class Runner {
 public:
  virtual ~Runner() = default;

  // Loads a source, an executable or a command line. Throws as toolchain::Executable does.
  virtual Program load(const std::string& program, const toolchain::Options& options) = 0;
  virtual Execution run(const Program& program, const Test& test, const Allowance& allowance) = 0;
};

class Clock {
 public:
  virtual ~Clock() = default;

  // Returns the seconds since some fixed moment. Thread-safe.
  virtual double now() const = 0;
};

std::unique_ptr<Runner> system_runner();
std::shared_ptr<const Clock> system_clock();

struct Machine {
  std::function<std::unique_ptr<Runner>()> new_runner = system_runner;
  std::shared_ptr<const Clock> clock = system_clock();
};

}  // namespace mahjong::engine
