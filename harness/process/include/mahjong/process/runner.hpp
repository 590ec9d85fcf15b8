// Runs a program, confined and under limits, and captures what it prints.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/support/files.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::process {

struct Limits {
  // The limit on processor time. A sleeper is stopped at twice this, not counting waits for a core.
  double seconds = 2;
  std::uint64_t memory = 256 * support::mebibyte;  // resident, in all its processes together
  std::uint64_t stack = 256 * support::mebibyte;
  std::uint64_t output = 8 * support::mebibyte;
};

// What a program may reach, where the kernel has Landlock. docs/programs.md says what this does not stop.
struct Confinement {
  enum class Kind : std::uint8_t {
    none,
    own_program,      // It writes only in its scratch folder and in `writable`.
    foreign_program,  // It also reads only those, the system and `readable`, and has no network.
  };

  Kind kind = Kind::own_program;
  // Absolute paths of the files or folders that a program may read. A missing one is skipped.
  std::vector<std::string> readable = {};
  std::vector<std::string> writable = {};

  bool operator==(const Confinement&) const = default;
};

struct Command {
  std::vector<std::string> arguments;    // the first is the path of the executable
  std::vector<std::string> environment;  // NAME=value on top of a small fixed set; a bare NAME is taken out
  std::string folder;                    // empty for a scratch folder, cleared after the run
  // These three fields set up the scratch folder.
  std::string start_folder = {};  // it starts as a copy of this one, whose links stay links
  std::string input_file = {};    // holds the input, in place of standard input
  std::string output_file = {};   // is taken as the output, in place of standard output
  // If set, the input is on standard input too, and standard output counts unless the output file is made.
  bool keeps_streams = false;
  Confinement confinement = {};
  // converse() sets these paths, which take the place of the standard streams, and then watches for sleep.
  std::string input_pipe = {};
  std::string output_pipe = {};
  // If set, this command starts a server that can run the program by forking. Only run_forked() uses it.
  std::vector<std::string> fork_server = {};
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  too_slow,
  too_much_memory,
  too_much_output,
  not_started,
  stopped,  // since the other side of its dialogue had settled the verdict
};

struct Usage {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status, the signal, or errno for not_started
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t memory = 0;
  bool read_input = false;  // from its standard input
};

struct Outcome : Usage {
  std::string output;
  std::string errors;         // the start and the end of standard error
  std::string shortage = {};  // what the machine was seen to run out of, in words

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

// Programs are started by a small launcher process, which is this executable run afresh: a child
// of a large process starts slowly and inherits its peak memory. Whenever we die, the launcher kills
// the program and all that it started. Use one Runner for each thread.
class Runner {
 public:
  Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() { stop_launcher(); }

  // Throws support::Interrupted, with the program killed, when a stop is requested.
  Outcome run(const Command& command, std::string_view input, const Limits& limits);
  // Runs a small input by the command's fork server. Returns nothing where a fresh process must run it: then
  // pass that run to add_fresh_run(). So a program's greatest time and memory are always a fresh run's.
  std::optional<Outcome> run_forked(const Command& command, std::string_view input, const Limits& limits);
  void add_fresh_run(const Command& command, const Usage& usage);

 private:
  friend class Conversation;

  // Each server has a launcher of its own, whose scratch folder and confinement then never change.
  struct Forked {
    std::unique_ptr<Runner> runner = std::make_unique<Runner>();
    Usage record = {};
    unsigned fresh_runs_due = 1;
    unsigned pause = 1;  // after the next miss
  };

  void start(const Command& command, std::string_view input, const Limits& limits);
  void stop_program() const;
  Outcome wait() const;
  void start_launcher();
  void stop_launcher();

  pid_t launcher_ = -1;
  support::Descriptor socket_;
  support::Descriptor input_;
  bool forks_ = false;
  std::map<std::string, Forked> forked_;  // by script
};

// Returns the absolute path of the executable that a shell in the folder `from` would start, or "".
std::string find_executable(const std::string& name, const support::Path& from = {});

}  // namespace mahjong::process
