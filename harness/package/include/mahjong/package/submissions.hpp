// Many people's programs, of which some may not build.
#pragma once

#include "mahjong/engine/program.hpp"
#include "mahjong/package/progress.hpp"

namespace mahjong::package {

struct Submission {
  std::string name;  // as it was given; not yet printable
  std::optional<engine::Program> program = {};
  std::string error = {};         // why there is no program
  bool is_compile_error = false;  // and not, say, a missing compiler
};

// A folder stands for the sources in it, at any depth. Its other files are named in `skipped`. Throws
// InputError for a folder with no source.
std::vector<std::string> programs_named_by(const std::vector<std::string>& operands,
                                           std::vector<std::string>& skipped);

// Throws support::MachineFault if the machine is at fault.
std::vector<Submission> load_submissions(const std::vector<std::string>& programs,
                                         const toolchain::Options& options, unsigned jobs,
                                         const Progress& progress);

}  // namespace mahjong::package
