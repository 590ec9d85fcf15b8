#include "channel.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "mahjong/process/confinement.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::process {
namespace {

enum class Part : std::uint8_t { more_follows, start_again, last };

constexpr std::size_t header = sizeof(std::size_t);  // holds the message's size

template <class Plain>
void put(std::string& bytes, const Plain& value) {
  static_assert(std::is_trivially_copyable_v<Plain>);
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}
void put(std::string& bytes, const std::string& text) {
  put(bytes, text.size());
  bytes += text;
}
void put(std::string& bytes, const std::vector<std::string>& texts) {
  put(bytes, texts.size());
  for (const std::string& text : texts) put(bytes, text);
}

bool send_message(int socket, const auto&... values) {
  std::string bytes(header, '\0');
  (put(bytes, values), ...);
  const std::size_t size = bytes.size();
  std::memcpy(bytes.data(), &size, sizeof size);
  for (std::size_t sent = 0; sent < size;) {
    const ssize_t count = send(socket, bytes.data() + sent, size - sent, MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) sent += static_cast<std::size_t>(count);
  }
  return true;
}

class MessageReader {
 public:
  // Fills in the values from the next bytes of the message. A text is appended to.
  void take(auto&... values) { (take_one(values), ...); }

  // Reads the next message and no further, so that poll() shows the one after it.
  bool receive_from(int socket) {
    bytes_.clear();
    taken_ = header;
    std::array<char, 1U << 16U> buffer;
    for (std::size_t size = header;;) {
      if (bytes_.size() >= header) std::memcpy(&size, bytes_.data(), header);
      if (bytes_.size() >= size) return true;
      const ssize_t count = recv(socket, buffer.data(), std::min(buffer.size(), size - bytes_.size()), 0);
      support::throw_if_stopped();
      if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) return false;
      if (count > 0) bytes_.append(buffer.data(), static_cast<std::size_t>(count));
    }
  }

 private:
  template <class Plain>
  void take_one(Plain& value) {
    std::memcpy(&value, bytes_.data() + taken_, sizeof value);
    taken_ += sizeof value;
  }
  void take_one(std::string& text) {
    std::size_t size = 0;
    take_one(size);
    text.append(bytes_, std::exchange(taken_, taken_ + size), size);
  }
  void take_one(std::vector<std::string>& texts) {
    std::size_t count = 0;
    for (take_one(count); count > 0; --count) take_one(texts.emplace_back());
  }

  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace

bool send_request(int socket, const Command& command, const Limits& limits, bool forks) {
  static const std::vector<std::string> none;
  const Confinement& confinement = command.confinement;
  return send_message(socket, command.arguments, command.environment, command.folder, command.start_folder,
                      command.input_file, command.output_file, command.keeps_streams,
                      is_confining() ? confinement.kind : Confinement::Kind::none, confinement.readable,
                      confinement.writable, command.input_pipe, command.output_pipe,
                      forks ? command.fork_server : none, limits);
}

std::optional<Request> receive_request(int socket) {
  MessageReader message;
  if (!message.receive_from(socket)) return std::nullopt;
  Request request;
  Command& command = request.command;
  message.take(command.arguments, command.environment, command.folder, command.start_folder,
               command.input_file, command.output_file, command.keeps_streams, command.confinement.kind,
               command.confinement.readable, command.confinement.writable, command.input_pipe,
               command.output_pipe, command.fork_server, request.limits);
  return request;
}

bool send_output(int socket, const std::string& part) {
  return send_message(socket, part, Part::more_follows);
}
bool discard_output(int socket) { return send_message(socket, std::string(), Part::start_again); }

bool send_reply(int socket, const Reply& reply) {
  const Outcome& outcome = reply.outcome;
  return send_message(socket, outcome.output, Part::last, static_cast<const Usage&>(outcome), outcome.errors,
                      outcome.shortage, reply.fault);
}

std::optional<Reply> receive_reply(int socket) {
  MessageReader message;
  Reply reply;
  Outcome& outcome = reply.outcome;
  for (Part part = Part::more_follows; part != Part::last;) {
    if (!message.receive_from(socket)) return std::nullopt;
    message.take(outcome.output, part);
    if (part == Part::start_again) outcome.output.clear();
  }
  message.take(static_cast<Usage&>(outcome), outcome.errors, outcome.shortage, reply.fault);
  return reply;
}

}  // namespace mahjong::process
