#include "fork_server.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <sstream>

#include "channel.hpp"
#include "descendants.hpp"

namespace mahjong::process {
namespace {

// Appends what a pipe holds now, or enough of it to show that there is too much.
void read_waiting(const Pipe& pipe, std::string& text, std::size_t most) {
  std::array<char, 1U << 14U> buffer;
  for (ssize_t count = 0;
       text.size() <= most && (count = read(pipe.reader.get(), buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), static_cast<std::size_t>(count));
}

}  // namespace

ForkServer::ForkServer(const Command& command, const Limits& limits, const char* folder, const char* input,
                       Ruleset* ruleset)
    : command_(command), stack_(limits.stack), input_(open(input, O_RDONLY | O_CLOEXEC)) {
  std::array ends{-1, -1};
  if (!input_ || socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot start an interpreter");
  socket_ = support::Descriptor(ends[0]);
  const support::Descriptor theirs(ends[1]);
  for (const Pipe* const pipe : {&output_, &errors_}) fcntl(pipe->reader.get(), F_SETFL, O_NONBLOCK);
  Command server = command;
  server.arguments = command.fork_server;
  spawn(server, folder, {input_.get(), output_.writer.get(), errors_.writer.get(), theirs.get()}, ruleset);
}

ForkServer::~ForkServer() { kill_descendants(); }

bool ForkServer::serves(const Command& command, const Limits& limits) const {
  return command.fork_server == command_.fork_server && command.confinement == command_.confinement &&
         command.folder == command_.folder && limits.stack == stack_;
}

std::optional<Outcome> ForkServer::run(const Command& command, const Limits& limits) {
  constexpr double seconds_to_start = 1;
  constexpr std::size_t most_output = 1U << 20U;
  constexpr std::size_t most_errors = 1U << 15U;  // a fresh run keeps only the ends of more
  std::string request;
  for (const std::string& word : command.arguments) request += word + '\0';
  lseek(input_.get(), 0, SEEK_SET);
  for (const int stream : {input_.get(), output_.writer.get(), errors_.writer.get()})
    fcntl(stream, F_SETFL, 0);
  if (request.size() > most_errors || send(socket_.get(), request.data(), request.size(), MSG_NOSIGNAL) < 0)
    return std::nullopt;

  const double patience = limits.seconds + (std::exchange(has_run_, true) ? 0 : seconds_to_start);
  const support::Stopwatch clock;
  Outcome outcome;
  for (bool has_ended = false; !has_ended;) {
    std::array<pollfd, 4> events{{{socket_.get(), POLLIN, 0},
                                  {launcher_socket, POLLIN, 0},
                                  {output_.reader.get(), POLLIN, 0},
                                  {errors_.reader.get(), POLLIN, 0}}};
    poll(events.data(), events.size(), 10);
    has_ended = events[0].revents != 0;
    read_waiting(output_, outcome.output, most_output);
    read_waiting(errors_, outcome.errors, most_errors);
    if (events[1].revents != 0 || (!has_ended && clock.seconds() > patience) ||
        outcome.errors.size() > most_errors ||
        outcome.output.size() > std::min<std::uint64_t>(most_output, limits.output))
      return std::nullopt;
  }
  std::array<char, 100> reply{};
  int status = 0;
  std::istringstream fields(recv(socket_.get(), reply.data(), reply.size() - 1, 0) > 0 ? reply.data() : "");
  if (!(fields >> status >> outcome.cpu_seconds >> outcome.memory) || !WIFEXITED(status) ||
      children_of(getpid()).size() != 1)
    return std::nullopt;
  outcome.code = WEXITSTATUS(status);
  outcome.wall_seconds = clock.seconds();
  outcome.read_input = lseek(input_.get(), 0, SEEK_CUR) > 0;
  return outcome;
}

}  // namespace mahjong::process
