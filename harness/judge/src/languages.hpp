// How each language's sources become a command.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "mahjong/judge/program.hpp"

namespace mahjong::judge {

struct Source {
  std::string name;    // as the user gave it
  support::Path path;  // absolute
  std::string text;
  const ProgramOptions& options;
  process::Limits limits;
  process::Runner& runner;
};

struct Built {
  process::Command command;
  std::string content;  // everything of the user's that decides its behaviour
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  Built (*build)(const Source&);
  double time_factor;            // on the default time limit
  unsigned memory_factor;        // on the default memory limit
  double start_up_seconds;       // ample for a tiny input
  std::uint64_t runtime_memory;  // on top of the memory limit
  bool can_sanitize;
};

std::span<const Language> languages();

}  // namespace mahjong::judge
