// Messages between a Runner and its launcher. Both are one executable, so structs travel as bytes.
#pragma once

#include <optional>
#include <string>

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

// The environment variable that marks a process as a launcher.
inline constexpr const char* launcher_variable = "MAHJONG_LAUNCHER";
inline constexpr int launcher_socket = 3;
inline constexpr int launcher_input = 4;

// Runs programs for a Runner until it goes away, then leaves nothing behind.
[[noreturn]] void serve_as_launcher();  // launcher.cpp

// A request with no arguments only stops the program of the one before, if that still runs.
struct Request {
  Command command;
  Limits limits;
};

// The launcher's answer to a request. The launcher's own failure, if any, travels in place of an outcome.
struct Reply {
  Outcome outcome;
  std::string fault;
};

// These functions return false, or nothing, when the other side has gone. A socket's receive timeout is used
// to look for a stop request.
bool send_request(int socket, const Command& command, const Limits& limits, bool forks);
std::optional<Request> receive_request(int socket);

// A long output goes ahead in parts, and receive_reply() puts them before the reply's own.
bool send_output(int socket, const std::string& part);
bool discard_output(int socket);
bool send_reply(int socket, const Reply& reply);
std::optional<Reply> receive_reply(int socket);

}  // namespace mahjong::process
