// Someone's program, as a Candidate.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "mahjong/judge/candidate.hpp"

namespace mahjong::judge {

struct ProgramOptions {
  std::string flags;  // for the compiler or interpreter, after ours
  bool sanitize = false;
  // A limit that is given holds as given. Otherwise: 2 s and 256 MiB, with each language's allowance.
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory;
  std::optional<std::uint64_t> stack;                      // the memory limit, if not given
  std::function<void(const std::string&)> note = nullptr;  // hears when compiling starts
};

// `program` is a source file, an executable, or a command line (which no shell sees). Sources are
// compiled once and cached by content. Throws InputError if it is missing or does not compile.
CandidatePointer load_program(const std::string& program, const ProgramOptions& options,
                              process::Runner& runner);

}  // namespace mahjong::judge
