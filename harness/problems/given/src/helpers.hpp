// A problem's own programs, built.
#pragma once

#include "mahjong/description/open_problem.hpp"

namespace mahjong::given {

using description::Description;
using description::Generator;
using description::largest_argument;
using description::Leniency;
using description::Package;
using description::Protocol;
using description::Statement;
using description::TestFiles;
using description::ValidatorFlags;
using description::Words;

// Without a reference, only tests that come with answers can be judged.
struct Helpers {
  struct Maker {
    std::optional<engine::Program> program;  // a package's may not build
    Words arguments;                         // from the first that holds {seed} or {n}
    std::string error = {};                  // why there is no program
  };
  struct Validator {
    engine::Program program;
    Package::Validator stated;
  };

  std::vector<Maker> generators = {};
  std::optional<engine::Program> reference = {};
  std::vector<Validator> validators = {};
  std::optional<engine::Program> checker = {};
  std::optional<engine::Program> interactor = {};
  std::vector<engine::Program> accepted = {};  // those of a package's solutions that can be built
  Words unbuilt = {};                          // a printable sentence for each of the others
  std::vector<engine::Program> slow = {};      // as in Package
};

// The program must be a process.
inline const toolchain::Executable& executable_of(const engine::Program& program) {
  return *std::get<engine::Program::Executable>(program.body);
}

toolchain::Options helper_options(const Description& problem, const std::string& program);

// Builds the problem's programs, and `others` beside them. For one of the problem's it throws as
// engine::Runner::load does.
Helpers build_helpers(const Description& problem, std::vector<description::Build>& others);

}  // namespace mahjong::given
