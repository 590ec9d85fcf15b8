#include "launcher.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include "channel.hpp"
#include "descendants.hpp"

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

// One of the program's output streams.
class Capture {
 public:
  Capture() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
    ours = Descriptor(ends[0]);
    theirs = Descriptor(ends[1]);
  }

  // Reads once, so that a flood cannot keep us from the clock. False at the end of the stream.
  bool read_some() {
    std::array<char, 1U << 16U> buffer;
    const ssize_t count = ours ? read(ours.get(), buffer.data(), buffer.size()) : 0;
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    if (count <= 0) ours.close();
    return count > 0;
  }

  void keep_both_ends() {
    constexpr std::size_t kept = 1U << 14U;
    if (text.size() > 3 * kept) text.replace(kept, text.size() - 2 * kept, "\n...\n");
  }

  Descriptor ours;
  Descriptor theirs;
  std::string text;
};

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<char*> environment_with(std::vector<std::string>& extra) {
  std::vector<char*> pointers = pointers_to(extra);
  pointers.pop_back();
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name = std::string_view(*entry).substr(0, std::string_view(*entry).find('=') + 1);
    if (std::none_of(extra.begin(), extra.end(),
                     [&](const std::string& set) { return set.starts_with(name); })) {
      pointers.push_back(*entry);
    }
  }
  pointers.push_back(nullptr);
  return pointers;
}

struct Launch {
  const char* folder;
  char* const* arguments;
  char* const* environment;
  std::array<int, 3> streams;
  int error = 0;
};

// Shares our memory until it calls exec, so it makes system calls and nothing else.
int become_program(void* data) {
  Launch& launch = *static_cast<Launch*>(data);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (std::size_t stream = 0; stream < launch.streams.size(); ++stream)
    dup2(launch.streams[stream], static_cast<int>(stream));
  if (chdir(launch.folder) == 0) execve(launch.arguments[0], launch.arguments, launch.environment);
  launch.error = errno;
  return 127;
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
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, 1024 * support::mebibyte);
    setenv("TMPDIR", scratch_.path().c_str(), 1);
  }

  Outcome run(Request& request) {
    Capture output;
    Capture errors;
    // Opened anew, so that it is read-only and starts at its beginning.
    const Descriptor input(checked(open(input_path_.c_str(), O_RDONLY | O_CLOEXEC), "cannot open the input"));
    const std::vector<char*> arguments = pointers_to(request.command.arguments);
    const std::vector<char*> environment = environment_with(request.command.environment);
    Launch launch{request.command.folder.empty() ? scratch_.path().c_str() : request.command.folder.c_str(),
                  arguments.data(),
                  environment.data(),
                  {input.get(), output.theirs.get(), errors.theirs.get()}};
    if (std::exchange(stack_limit_, request.limits.stack) != request.limits.stack)
      limit(RLIMIT_STACK, stack_limit_);

    const support::Stopwatch clock;
    const pid_t program = checked(clone(become_program, child_stack_.data() + child_stack_.size(),
                                        CLONE_VM | CLONE_VFORK | SIGCHLD, &launch),
                                  "cannot start a process");
    output.theirs.close();
    errors.theirs.close();
    Outcome outcome;
    const std::optional<Ending> broken_limit = watch(program, request.limits, clock, output, errors, outcome);
    outcome.wall_seconds = clock.seconds();

    kill(-program, SIGKILL);
    kill(program, SIGKILL);  // it may have left its group
    int status = 0;
    rusage used{};
    wait4(program, &status, 0, &used);
    kill_descendants();
    while (output.text.size() <= request.limits.output && output.read_some()) {
    }
    while (errors.read_some()) errors.keep_both_ends();
    clear_scratch();

    const auto seconds = [](timeval time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
    };
    outcome.cpu_seconds = std::max(outcome.cpu_seconds, seconds(used.ru_utime) + seconds(used.ru_stime));
    outcome.memory = std::max(outcome.memory, static_cast<std::uint64_t>(used.ru_maxrss) * 1024);
    outcome.output = std::move(output.text);
    outcome.errors = std::move(errors.text);
    outcome.code = launch.error != 0   ? launch.error
                   : WIFEXITED(status) ? WEXITSTATUS(status)
                                       : WTERMSIG(status);
    const Ending natural = launch.error != 0   ? Ending::not_started
                           : WIFEXITED(status) ? Ending::exited
                                               : Ending::signalled;
    outcome.ending =
        broken_limit.value_or(first_broken(request.limits, outcome, outcome.output.size()).value_or(natural));
    return outcome;
  }

 private:
  static std::optional<Ending> first_broken(const Limits& limits, const Usage& usage, std::size_t printed) {
    if (printed > limits.output) return Ending::too_much_output;
    if (usage.memory > limits.memory) return Ending::too_much_memory;
    if (usage.cpu_seconds > limits.seconds) return Ending::too_slow;
    return std::nullopt;
  }

  // Until the program ends, breaks a limit, or loses its Runner. It is left unreaped.
  std::optional<Ending> watch(pid_t program, const Limits& limits, const support::Stopwatch& clock,
                              Capture& output, Capture& errors, Usage& usage) const {
    constexpr int sample_milliseconds = 10;
    const double wall_limit = 2 * limits.seconds + 0.05;
    for (double sampled = 0;;) {
      std::array<pollfd, 4> events{{{child_events_.get(), POLLIN, 0},
                                    {output.ours.get(), POLLIN, 0},
                                    {errors.ours.get(), POLLIN, 0},
                                    {launcher_socket, POLLIN, 0}}};
      poll(events.data(), events.size(), sample_milliseconds);
      if (events[1].revents != 0) output.read_some();
      if (events[2].revents != 0 && errors.read_some()) errors.keep_both_ends();
      if (events[3].revents != 0) return Ending::signalled;
      if (events[0].revents != 0 && has_ended(program)) return std::nullopt;
      if (const double now = clock.seconds(); now - sampled >= sample_milliseconds * 1e-3) {
        sampled = now;
        const std::vector<pid_t> processes = all_descendants();
        const Sample used = sample(processes);
        usage.cpu_seconds = std::max(usage.cpu_seconds, used.cpu_seconds);
        usage.memory = std::max(usage.memory, used.memory);
        if (now > wall_limit && now - seconds_kept_waiting(processes) > wall_limit) return Ending::too_slow;
      }
      if (const auto broken = first_broken(limits, usage, output.text.size())) return broken;
    }
  }

  bool has_ended(pid_t program) const {
    signalfd_siginfo event{};
    if (read(child_events_.get(), &event, sizeof event) < 0) return false;
    siginfo_t state{};
    return waitid(P_PID, static_cast<id_t>(program), &state, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           state.si_pid == program;
  }

  void clear_scratch() const {
    std::error_code error;
    if (std::filesystem::directory_iterator(scratch_.path(), error) ==
            std::filesystem::directory_iterator() &&
        !error)
      return;
    support::remove_tree(scratch_.path());
    checked(mkdir(scratch_.path().c_str(), 0700), "cannot make a scratch folder");
  }

  support::TemporaryFolder scratch_;
  std::string input_path_ = "/proc/self/fd/" + std::to_string(launcher_input);
  Descriptor child_events_;
  std::uint64_t stack_limit_ = 0;
  std::vector<char> child_stack_ = std::vector<char>(1U << 16U);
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
