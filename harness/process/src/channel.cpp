#include "channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "mahjong/process/confinement.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::process {
namespace {

enum class Part : std::uint8_t { more_follows, start_again, last };

class Message {
 public:
  template <class Plain>
  void put_plain(const Plain& value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void put(const std::string& text) {
    put_plain(text.size());
    bytes_ += text;
  }
  void put(const std::vector<std::string>& texts) {
    put_plain(texts.size());
    for (const std::string& text : texts) put(text);
  }

  template <class Plain>
  Plain take_plain() {
    Plain value;
    std::memcpy(&value, bytes_.data() + taken_, sizeof value);
    taken_ += sizeof value;
    return value;
  }
  std::string take_text() {
    const auto size = take_plain<std::size_t>();
    taken_ += size;
    return bytes_.substr(taken_ - size, size);
  }
  std::vector<std::string> take_texts() {
    std::vector<std::string> texts(take_plain<std::size_t>());
    for (std::string& text : texts) text = take_text();
    return texts;
  }

  bool send_to(int socket) {
    const std::size_t size = bytes_.size();
    std::memcpy(bytes_.data(), &size, sizeof size);
    for (std::size_t sent = 0; sent < size;) {
      const ssize_t count = send(socket, bytes_.data() + sent, size - sent, MSG_NOSIGNAL);
      if (count < 0 && errno != EINTR) return false;
      if (count > 0) sent += static_cast<std::size_t>(count);
    }
    return true;
  }

  // Moves on to the next message, which may have arrived with the last.
  bool receive_from(int socket) {
    bytes_.erase(0, taken_);
    taken_ = header;
    std::array<char, 1U << 16U> buffer;
    for (std::size_t size = header;;) {
      if (bytes_.size() >= header) std::memcpy(&size, bytes_.data(), header);
      if (bytes_.size() >= size) return true;
      const ssize_t count = recv(socket, buffer.data(), buffer.size(), 0);
      support::throw_if_stopped();
      if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) return false;
      if (count > 0) bytes_.append(buffer.data(), static_cast<std::size_t>(count));
    }
  }

 private:
  static constexpr std::size_t header = sizeof(std::size_t);  // holds the message's size
  std::string bytes_ = std::string(header, '\0');
  std::size_t taken_ = header;
};

}  // namespace

bool send_request(int socket, const Command& command, const Limits& limits) {
  Message message;
  message.put(command.arguments);
  message.put(command.environment);
  for (const std::string* text :
       {&command.folder, &command.start_folder, &command.input_file, &command.output_file})
    message.put(*text);
  message.put_plain(command.keeps_streams);
  message.put_plain(is_confining() ? command.confinement.kind : Confinement::Kind::none);
  message.put(command.confinement.readable);
  message.put(command.confinement.writable);
  message.put_plain(limits);
  return message.send_to(socket);
}

std::optional<Request> receive_request(int socket) {
  Message message;
  if (!message.receive_from(socket)) return std::nullopt;
  return Request{{message.take_texts(),
                  message.take_texts(),
                  message.take_text(),
                  message.take_text(),
                  message.take_text(),
                  message.take_text(),
                  message.take_plain<bool>(),
                  {message.take_plain<Confinement::Kind>(), message.take_texts(), message.take_texts()}},
                 message.take_plain<Limits>()};
}

bool send_output(int socket, const std::string& part) {
  Message message;
  message.put(part);
  message.put_plain(Part::more_follows);
  return message.send_to(socket);
}

bool discard_output(int socket) {
  Message message;
  message.put("");
  message.put_plain(Part::start_again);
  return message.send_to(socket);
}

bool send_reply(int socket, const Reply& reply) {
  Message message;
  message.put(reply.outcome.output);
  message.put_plain(Part::last);
  message.put_plain<Usage>(reply.outcome);
  message.put(reply.outcome.errors);
  message.put(reply.outcome.shortage);
  message.put(reply.fault);
  return message.send_to(socket);
}

std::optional<Reply> receive_reply(int socket) {
  Message message;
  std::string output;
  for (Part part = Part::more_follows; part != Part::last;) {
    if (!message.receive_from(socket)) return std::nullopt;
    output += message.take_text();
    part = message.take_plain<Part>();
    if (part == Part::start_again) output.clear();
  }
  return Reply{{message.take_plain<Usage>(), std::move(output), message.take_text(), message.take_text()},
               message.take_text()};
}

}  // namespace mahjong::process
