// An interpreter that has started once, and forks for each run. toolchain/src/python_server.cpp has the other
// side: it reads a run's arguments from descriptor 3, and answers with how the child ended.
#pragma once

#include <optional>

#include "pipe.hpp"
#include "spawn.hpp"

namespace mahjong::process {

class ForkServer {
 public:
  // The server's streams are of the same kinds as a fresh program's, and every run inherits them.
  ForkServer(const Command& command, const Limits& limits, const char* folder, const char* input,
             Ruleset* ruleset);
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer();

  bool serves(const Command& command, const Limits& limits) const;
  // Returns nothing unless the run exits soon and leaves nothing behind. The server is then of no more use.
  std::optional<Outcome> run(const Command& command, const Limits& limits);

 private:
  const Command command_;
  const std::uint64_t stack_;
  support::Descriptor input_;
  support::Descriptor socket_;
  Pipe output_;
  Pipe errors_;
  bool has_run_ = false;
};

}  // namespace mahjong::process
