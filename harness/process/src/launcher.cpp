// The launcher: a small process that starts each program, holds it to its limits, and cleans up after it.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <fstream>
#include <system_error>

#include "channel.hpp"
#include "descendants.hpp"
#include "fork_server.hpp"
#include "pipe.hpp"
#include "scratch.hpp"
#include "spawn.hpp"

namespace mahjong::process {
namespace {

using support::Descriptor;

int checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

void limit(__rlimit_resource resource, rlim_t value) {
  rlimit current{};
  getrlimit(resource, &current);
  current.rlim_cur = std::min(value, current.rlim_max);
  setrlimit(resource, &current);
}

// One of the program's output streams. Little of it is held, since programs inherit our peak memory.
class Capture {
 public:
  enum class Keep : std::uint8_t { all, both_ends };

  explicit Capture(Keep keep) : keep_(keep) {
    Pipe pipe;
    ours = std::move(pipe.reader);
    theirs = std::move(pipe.writer);
  }

  // Reads once, so that a flood cannot keep us from the clock. Returns false at the end of the stream.
  bool read_some() {
    std::array<char, 1U << 16U> buffer;
    const ssize_t count = ours ? read(ours.get(), buffer.data(), buffer.size()) : 0;
    if (count <= 0) {
      ours.close();
      return false;
    }
    size += static_cast<std::uint64_t>(count);
    text.append(buffer.data(), static_cast<std::size_t>(count));
    constexpr std::size_t kept = 1U << 14U;
    if (text.size() <= 3 * kept) return true;
    if (keep_ == Keep::both_ends) {
      text.replace(kept, text.size() - 2 * kept, "\n...\n");
    } else {
      send_output(launcher_socket, text);
      text.clear();
    }
    return true;
  }

  // Drops what was read so far.
  void switch_to(Descriptor file) {
    if (size > text.size()) discard_output(launcher_socket);
    ours = std::move(file);
    text.clear();
    size = 0;
  }

  Descriptor ours;
  Descriptor theirs;
  std::string text;  // what has not been sent ahead
  std::uint64_t size = 0;

 private:
  Keep keep_;
};

double seconds_of_reaped_children() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6;
}

// Returns the number after `label` in a file of /proc, or 0.
std::uint64_t counter(const char* file, std::string_view label) {
  std::ifstream words(file);
  std::uint64_t count = 0;
  for (std::string word; words >> word && !(word == label && words >> count);) {
  }
  return count;
}

// Returns how many processes the kernel has killed for want of memory.
std::uint64_t out_of_memory_kills() { return counter("/proc/vmstat", "oom_kill"); }

std::optional<Ending> first_broken(const Limits& limits, const Usage& usage, std::uint64_t printed) {
  if (printed > limits.output) return Ending::too_much_output;
  if (usage.memory > limits.memory) return Ending::too_much_memory;
  if (usage.cpu_seconds > limits.seconds) return Ending::too_slow;
  return std::nullopt;
}

class Launcher {
 public:
  Launcher() {
    // Signals meant for the harness must not end us before we have cleaned up.
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    child_events_ =
        Descriptor(checked(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "cannot watch children"));
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "cannot adopt orphans");
    limit(RLIMIT_CORE, 1);  // where core_pattern is a pipe, the kernel ignores 0 but obeys 1
    limit(RLIMIT_FSIZE, largest_scratch_file);
    fix_environment(scratch_.path().c_str());
    lower_peak_memory();
  }

  Outcome run(Request& request) {
    Command& command = request.command;
    const Limits& limits = request.limits;
    scratch_.prepare(command, launcher_input);
    if (std::exchange(stack_limit_, limits.stack) != limits.stack) limit(RLIMIT_STACK, stack_limit_);
    const char* const folder = command.folder.empty() ? scratch_.path().c_str() : command.folder.c_str();
    if (!command.fork_server.empty()) return run_forked(command, limits, folder);
    Capture output(Capture::Keep::all);
    Capture errors(Capture::Keep::both_ends);
    // The input is opened anew, so that it is read-only and starts at its beginning.
    const bool is_in_dialogue = !command.input_pipe.empty();
    const char* const input_path = is_in_dialogue ? command.input_pipe.c_str()
                                   : command.input_file.empty() || command.keeps_streams ? input_path_.c_str()
                                                                                         : "/dev/null";
    const Descriptor input(checked(open(input_path, O_RDONLY | O_CLOEXEC), "cannot open the input"));
    const std::string output_path = command.output_file.empty() ? "" : scratch_.path() / command.output_file;
    if (is_in_dialogue || (!output_path.empty() && !command.keeps_streams))
      output.theirs = Descriptor(
          checked(open(is_in_dialogue ? command.output_pipe.c_str() : "/dev/null", O_WRONLY | O_CLOEXEC),
                  "cannot open the output"));
    Ruleset* const ruleset = ruleset_for(command.confinement);

    const support::Stopwatch clock;
    const Spawned program =
        spawn(command, folder, {input.get(), output.theirs.get(), errors.theirs.get()}, ruleset);
    output.theirs.close();
    errors.theirs.close();
    Outcome outcome;
    const std::optional<Ending> broken_limit =
        watch(program.process, limits, is_in_dialogue ? HUGE_VAL : wall_limit_of(limits), output_path, output,
              errors, outcome);
    outcome.wall_seconds = clock.seconds();
    const int status = end(program.process, limits, outcome);

    // The program may have made a pipe of it, or a link to a file that only we can read.
    if (Descriptor file(output_path.empty()
                            ? -1
                            : open(output_path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
        file)
      output.switch_to(std::move(file));
    while (output.size <= limits.output && output.read_some()) {
    }
    while (errors.read_some()) {
    }
    outcome.read_input = is_in_dialogue || lseek(input.get(), 0, SEEK_CUR) > 0;
    outcome.output = std::move(output.text);
    outcome.errors = std::move(errors.text);
    outcome.code = program.error != 0  ? program.error
                   : WIFEXITED(status) ? WEXITSTATUS(status)
                                       : WTERMSIG(status);
    const Ending natural = program.error != 0  ? Ending::not_started
                           : WIFEXITED(status) ? Ending::exited
                                               : Ending::signalled;
    outcome.ending = broken_limit.value_or(first_broken(limits, outcome, output.size).value_or(natural));
    if (outcome.ending != Ending::too_much_output) outcome.shortage = shortage(outcome);
    scratch_.clear();
    return outcome;
  }

 private:
  // A scratch folder that was used is made anew, and the server's confinement holds only for the old one.
  Outcome run_forked(const Command& command, const Limits& limits, const char* folder) {
    if (server_ && !server_->serves(command, limits)) server_.reset();
    if (!server_)
      server_.emplace(command, limits, folder, input_path_.c_str(), ruleset_for(command.confinement));
    if (std::optional<Outcome> outcome = server_->run(command, limits); outcome && !scratch_.is_touched())
      return std::move(*outcome);
    server_.reset();
    scratch_.clear();
    return {{Ending::stopped}, "", ""};
  }

  Ruleset* ruleset_for(const Confinement& confinement) {
    if (confinement.kind == Confinement::Kind::none || landlock_abi() == 0) return nullptr;
    return ruleset_ && ruleset_->serves(confinement) ? &*ruleset_
                                                     : &ruleset_.emplace(confinement, scratch_.path());
  }

  // Waits until the program ends, breaks a limit, or is stopped by its Runner. The program is left unreaped.
  std::optional<Ending> watch(pid_t program, const Limits& limits, double wall_limit,
                              const std::string& output_path, Capture& output, Capture& errors,
                              Usage& usage) const {
    constexpr int sample_milliseconds = 10;
    // A longer gap between samples means that we were suspended, and the program most likely with us.
    constexpr double longest_gap = 0.25;
    support::Stopwatch since_sample;
    struct stat output_file {};
    for (double watched = 0;;) {
      std::array<pollfd, 4> events{{{child_events_.get(), POLLIN, 0},
                                    {output.ours.get(), POLLIN, 0},
                                    {errors.ours.get(), POLLIN, 0},
                                    {launcher_socket, POLLIN, 0}}};
      poll(events.data(), events.size(), sample_milliseconds);
      if (events[1].revents != 0) output.read_some();
      if (events[2].revents != 0) errors.read_some();
      if (events[0].revents != 0 && has_ended(program)) return std::nullopt;
      if (events[3].revents != 0) return Ending::stopped;
      if (const double gap = since_sample.seconds(); gap >= sample_milliseconds * 1e-3) {
        since_sample = {};
        watched += std::min(gap, longest_gap);
        const std::vector<pid_t> processes = all_descendants(getpid());
        const Sample used = sample(processes, usage.memory, limits.memory);
        usage.cpu_seconds = std::max(usage.cpu_seconds, used.cpu_seconds);
        usage.memory = used.memory;
        if (watched > wall_limit && watched - seconds_kept_waiting(processes) > wall_limit)
          return Ending::too_slow;
        if (!output_path.empty()) lstat(output_path.c_str(), &output_file);
      }
      const std::uint64_t printed = output.size + static_cast<std::uint64_t>(output_file.st_size);
      if (const auto broken = first_broken(limits, usage, printed)) return broken;
    }
  }

  bool has_ended(pid_t program) const {
    signalfd_siginfo event{};
    if (read(child_events_.get(), &event, sizeof event) < 0) return false;
    siginfo_t state{};
    return waitid(P_PID, static_cast<id_t>(program), &state, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           state.si_pid == program;
  }

  // Kills and reaps the program and all that it started, adds what they used, and returns its wait status.
  int end(pid_t program, const Limits& limits, Usage& usage) {
    kill(-program, SIGKILL);
    kill(program, SIGKILL);  // it may have left its group
    int status = 0;
    rusage used{};
    wait4(program, &status, 0, &used);
    kill_descendants();
    const double before = std::exchange(reaped_seconds_, seconds_of_reaped_children());
    usage.cpu_seconds = std::max(usage.cpu_seconds, reaped_seconds_ - before);
    // The kernel's figure is never below our own peak, which must not count against the program.
    const std::uint64_t peak = static_cast<std::uint64_t>(used.ru_maxrss) * 1024;
    const bool may_be_ours =
        peak > limits.memory && peak <= counter("/proc/self/status", "VmHWM:") * 1024 + support::mebibyte / 4;
    if (!may_be_ours) usage.memory = std::max(usage.memory, peak);
    return status;
  }

  std::string shortage(const Usage& usage) {
    if (usage.ending == Ending::signalled && usage.code == SIGKILL) {
      const std::uint64_t before = std::exchange(kills_, out_of_memory_kills());
      if (kills_ > before) return "the machine ran out of memory";
    }
    return scratch_.shortage();
  }

  Scratch scratch_;
  std::optional<Ruleset> ruleset_;
  std::optional<ForkServer> server_;
  std::string input_path_ = "/proc/self/fd/" + std::to_string(launcher_input);
  Descriptor child_events_;
  std::uint64_t stack_limit_ = 0;
  double reaped_seconds_ = 0;
  std::uint64_t kills_ = out_of_memory_kills();
};

}  // namespace

void serve_as_launcher() {
  unsetenv(launcher_variable);
  prctl(PR_SET_NAME, "mahjong-launch");
  closefrom(launcher_input + 1);  // whatever the harness inherited
  for (const int descriptor : {launcher_socket, launcher_input}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  {
    std::optional<Launcher> launcher;
    while (std::optional<Request> request = receive_request(launcher_socket)) {
      if (request->command.arguments.empty()) continue;
      Reply reply;
      try {
        if (!launcher) launcher.emplace();
        reply.outcome = launcher->run(*request);
      } catch (const std::exception& error) {
        reply.fault = error.what();
      }
      if (!send_reply(launcher_socket, reply)) break;
    }
  }
  _exit(0);
}

}  // namespace mahjong::process
