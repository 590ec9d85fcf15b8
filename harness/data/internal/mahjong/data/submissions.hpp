// Many people's programs, of which some may not build.
#pragma once

#include <exception>
#include <map>
#include <set>

#include "mahjong/description/open_problem.hpp"
#include "mahjong/formats/entries.hpp"
#include "mahjong/report/console.hpp"

namespace mahjong::data {

using description::OpenProblem;
using description::Promise;
using description::Rules;
using description::Subtask;
using formats::Entry;

struct Submission {
  std::string name;  // as it was given; not yet printable
  std::optional<engine::Program> program = {};
  std::map<std::uint64_t, engine::Program> with_less_memory = {};  // by the limit, before its allowance
  std::string error = {};                                          // why it cannot be judged
  std::exception_ptr cause = nullptr;                              // of that
  bool is_compile_error = false;                                   // and not, say, a missing compiler
  bool is_machine_fault = false;
  std::vector<Promise> promises = {};  // of one of the problem's solutions

  // Takes the exception that is being handled as the reason.
  void set_error(const std::exception& caught);
};

// Builds each entry without sight of the others, or of the options' surroundings. Whatever stops one is only
// its own error, unless it is that they cannot be confined. Some runtimes fix their heaps when they are
// loaded, so each is loaded again for each of `lesser_memories`.
std::vector<Submission> load_submissions(const std::vector<Entry>& entries, const toolchain::Options& options,
                                         unsigned jobs, report::Console& console,
                                         const std::set<std::uint64_t>& lesser_memories = {});

// Builds some of the problem's own solutions. Whatever stops one is only its own error.
std::vector<Submission> load_solutions(const description::Description& problem,
                                       const std::vector<description::Solution>& solutions,
                                       toolchain::Options options);

// Builds each entry as one of the package's solutions if it is one, and else as load_submissions() does.
std::vector<Submission> load_entries(const description::Description& problem,
                                     const std::vector<Entry>& entries, const toolchain::Options& options,
                                     unsigned jobs, report::Console& console,
                                     const std::set<std::uint64_t>& lesser_memories = {});

}  // namespace mahjong::data
