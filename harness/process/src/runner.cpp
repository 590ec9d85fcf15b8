#include "mahjong/process/runner.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "channel.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::process {
namespace {

using support::Descriptor;

// Runs before main(), so any executable that uses a Runner can be its launcher.
__attribute__((constructor)) void become_launcher_if_asked() {
  if (std::getenv(launcher_variable) != nullptr) serve_as_launcher();
}

// Duplicates a descriptor to a high number, which the launcher's fixed numbers cannot overwrite.
Descriptor moved_high(const Descriptor& descriptor) {
  Descriptor copy(descriptor ? fcntl(descriptor.get(), F_DUPFD_CLOEXEC, launcher_input + 1) : -1);
  if (!copy) throw std::system_error(errno, std::generic_category(), "cannot prepare to run programs");
  return copy;
}

}  // namespace

void Runner::start_launcher() {
  std::array ends{-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  const std::array pair{Descriptor(ends[0]), Descriptor(ends[1])};
  socket_ = moved_high(pair[0]);
  const Descriptor theirs = moved_high(pair[1]);
  input_ = moved_high(Descriptor(memfd_create("input", MFD_CLOEXEC)));
  const timeval look_for_stop{0, 100'000};
  setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &look_for_stop, sizeof look_for_stop);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, theirs.get(), launcher_socket);
  posix_spawn_file_actions_adddup2(&files, input_.get(), launcher_input);
  for (const int stream : {0, 1, 2}) posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);  // programs must not inherit an ignored SIGPIPE
  // The launcher gets its own process group, so it outlives a kill of ours for long enough to clean up.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string name = "mahjong-launcher";
  std::string role = std::string(launcher_variable) + "=1";
  std::vector<char*> environment{role.data()};
  for (char** entry = environ; *entry != nullptr; ++entry) environment.push_back(*entry);
  environment.push_back(nullptr);
  const std::array<char*, 2> arguments{name.data(), nullptr};
  const int error =
      posix_spawn(&launcher_, "/proc/self/exe", &files, &attributes, arguments.data(), environment.data());
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  if (error == 0) return;
  launcher_ = -1;
  throw std::system_error(error, std::generic_category(), "cannot start the launcher");
}

void Runner::stop_launcher() {
  if (launcher_ < 0) return;
  socket_.close();
  while (waitpid(launcher_, nullptr, 0) < 0 && errno == EINTR) {
  }
  launcher_ = -1;
}

void Runner::start(const Command& command, std::string_view input, const Limits& limits) {
  support::throw_if_stopped();
  if (command.confinement.kind == Confinement::Kind::foreign_program) require_confinement();
  if (launcher_ < 0) start_launcher();
  if (ftruncate(input_.get(), static_cast<off_t>(input.size())) != 0 || lseek(input_.get(), 0, SEEK_SET) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot hold the program's input");
  support::write_all(input_.get(), input, "the program's input");
  send_request(socket_.get(), command, limits, forks_);  // if that fails, wait() finds the launcher dead
}

void Runner::stop_program() const { send_request(socket_.get(), {}, {}, false); }

Outcome Runner::wait() const {
  std::optional<Reply> reply = receive_reply(socket_.get());
  if (!reply) throw support::MachineFault("the launcher process has died");
  if (!reply->fault.empty()) throw support::MachineFault(reply->fault);
  return std::move(reply->outcome);
}

Outcome Runner::run(const Command& command, std::string_view input, const Limits& limits) try {
  start(command, input, limits);
  return wait();
} catch (...) {
  stop_launcher();
  throw;
}

std::optional<Outcome> Runner::run_forked(const Command& command, std::string_view input,
                                          const Limits& limits) {
  constexpr std::size_t largest_input = 1U << 15U;
  constexpr double longest_run = 0.25;
  constexpr std::uint64_t spare_memory =
      32 * support::mebibyte;  // a child is not charged for code that it shares
  const auto known = forked_.find(command.fork_server.back());
  if (known == forked_.end() || input.size() > largest_input || limits.seconds < longest_run)
    return std::nullopt;
  Forked& forked = known->second;
  if (forked.fresh_runs_due > 0) return std::nullopt;
  Limits brief = limits;
  brief.seconds = std::min(longest_run, limits.seconds / 2);
  forked.runner->forks_ = true;
  Outcome outcome = forked.runner->run(command, input, brief);
  // A miss costs a new server, so a program that misses often is tried ever more seldom.
  const bool has_missed = outcome.ending != Ending::exited;
  if (has_missed) forked.fresh_runs_due = forked.pause;
  forked.pause = has_missed ? std::min(4 * forked.pause, 1U << 20U) : std::max(forked.pause - 1, 1U);
  if (has_missed || outcome.cpu_seconds > forked.record.cpu_seconds ||
      outcome.memory > forked.record.memory || outcome.memory + spare_memory > limits.memory)
    return std::nullopt;
  return outcome;
}

void Runner::add_fresh_run(const Command& command, const Usage& usage) {
  constexpr std::size_t most_servers = 32;
  if (forked_.size() == most_servers && !forked_.contains(command.fork_server.back())) return;
  Forked& forked = forked_[command.fork_server.back()];
  forked.fresh_runs_due -= std::min(forked.fresh_runs_due, 1U);
  forked.record.cpu_seconds = std::max(forked.record.cpu_seconds, usage.cpu_seconds);
  forked.record.memory = std::max(forked.record.memory, usage.memory);
}

std::string find_executable(const std::string& name, const support::Path& from) {
  const auto usable = [](const support::Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
  };
  if (name.find('/') != std::string::npos)
    return usable(from / name) ? std::filesystem::absolute(from / name).string() : "";
  const char* const variable = std::getenv("PATH");
  for (std::string_view folders = variable != nullptr ? variable : "/usr/bin:/bin"; !folders.empty();) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    folders.remove_prefix(std::min(folders.size(), folder.size() + 1));
    const support::Path path = from / folder / name;
    if (usable(path)) return std::filesystem::absolute(path);
  }
  return "";
}

}  // namespace mahjong::process
