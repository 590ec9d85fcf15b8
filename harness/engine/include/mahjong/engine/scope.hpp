// Says which problem a run tests, and which of that problem's tests it may use.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mahjong/support/files.hpp"

namespace mahjong::engine {

// The marks by which a corpus knows the user's problem that it belongs to. Any one of them may change.
struct Owner {
  std::string name;      // that the user gave it; may be empty
  support::Path source;  // absolute: of its package or spec, or else of its reference
  std::string digest;    // of the package's name, of the spec as it was read, or else of the reference
  // These two digests are empty where there is no such part, and in what release 1.2 stored.
  std::string tests = {};    // of its samples, or else of its spec's text or its generators
  std::string answers = {};  // of the program that decides them

  bool operator==(const Owner&) const = default;
};

// A user's problem, as a checkpoint stores it.
struct Definition {
  std::string text;       // only the problem reads it
  std::string digest;     // of its settings and its programs' content, wherever they stand
  std::string arguments;  // the options that give it, quoted for a shell, each after a blank
  Owner owner = {};
  std::string whole_digest = {};  // what `digest` is without --where; empty if that does not narrow the run
};

// The range of tests that a run generates. A problem can be made again from this alone.
struct Scope {
  std::string problem;
  unsigned schedule = 0;  // a released one never changes, since runs resume in it
  std::uint64_t seed = 0;
  std::vector<std::pair<std::string, std::uint64_t>> bounds = {};  // by the names of their options
  std::vector<std::string> families = {};                          // empty for all
  // Integer literals in the tested sources. The generator aims sizes and values at them.
  std::vector<std::uint64_t> constants = {};
  bool starts_slowly = false;
  std::optional<Definition> definition = {};
  // It is set where some tests are drawn from a package's own statement. Release 1.2 drew none.
  std::optional<std::string> statement_digest = {};
  std::vector<std::string> words = {};  // string literals in the tested sources

  std::optional<std::uint64_t> bound(std::string_view name) const;
};

class Problem;
using ProblemPointer = std::shared_ptr<const Problem>;
// A maker throws InputError if no test is in the scope.
using ProblemMaker = std::function<ProblemPointer(const Scope&)>;

}  // namespace mahjong::engine
