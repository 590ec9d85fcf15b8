// Many people's programs, of which some may not build.
#pragma once

#include <exception>
#include <map>

#include "mahjong/engine/program.hpp"
#include "mahjong/grading/progress.hpp"
#include "mahjong/grading/promise.hpp"

namespace mahjong::grading {

// A program as it was handed in.
struct Entry {
  std::string name;                     // its main source, or whatever was given in place of one
  std::vector<std::string> parts = {};  // the sources beside it that are no programs themselves
  support::Path own_folder = {};        // if that holds only this person's files
  bool is_in_unknown_language = false;
};

// A folder stands for the programs in it, at any depth. Its other files are named in `skipped`. Throws
// InputError for a folder with no program.
std::vector<Entry> programs_named_by(const std::vector<std::string>& operands,
                                     std::vector<std::string>& skipped);

// Returns the one program that a folder holds. Throws InputError if it is not clear which source that is.
Entry program_in(const support::Path& folder);
// Returns whether the file is a source in a language that cannot be built.
bool is_unknown_source(const support::Path& file);

struct Submission {
  std::string name;  // as it was given; not yet printable
  std::optional<engine::Program> program = {};
  std::map<std::uint64_t, engine::Program> with_less_memory = {};  // by the limit, before its allowance
  std::string error = {};                                          // why it cannot be judged
  std::exception_ptr cause = nullptr;                              // of that
  bool is_compile_error = false;                                   // and not, say, a missing compiler
  bool is_machine_fault = false;
  std::vector<Promise> promises = {};  // of a package's solution

  // Takes the exception that is being handled as the reason.
  void set_error(const std::exception& caught);
};

// Builds each entry without sight of the others, or of the options' surroundings. Whatever stops one is only
// its own error, unless it is that they cannot be confined. Some runtimes fix their heaps when they are
// loaded, so each is loaded again for each of `lesser_memories`.
std::vector<Submission> load_submissions(const std::vector<Entry>& entries, const toolchain::Options& options,
                                         unsigned jobs, const Progress& progress,
                                         const std::set<std::uint64_t>& lesser_memories = {});

}  // namespace mahjong::grading
