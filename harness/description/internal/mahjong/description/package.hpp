// What a setter's package adds to a problem. Its programs are other people's code. They and its tests are
// named by their paths from `root`. The texts are not yet printable.
#pragma once

#include <algorithm>
#include <map>

#include "mahjong/description/test_set.hpp"
#include "mahjong/engine/verdict.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::description {

// How a checker is called.
enum class Protocol : std::uint8_t {
  unknown,
  testlib,  // INPUT OUTPUT ANSWER
  kattis,   // INPUT ANSWER FEEDBACK_DIR FLAGS..., with the output on standard input
};

struct Package {
  struct Program {
    std::string folder = {};       // if the program is a whole one
    Words parts = {};              // its other sources
    std::string python = {};       // the interpreter that the judge gives it
    std::string why_unbuilt = {};  // if it cannot be built here

    // Another interpreter then stands in, which may be much slower.
    bool lacks_python() const { return !python.empty() && !toolchain::is_on_path(python); }
  };

  struct Validator {
    std::string program;
    std::optional<int> accepts_with = {};  // an exit status; either 0 or 42 if it is unset
    std::string name = {};                 // by which flags are meant for it; "" if it takes none
  };

  // The time limit is `factor` times the slowest run that may not time out, up to a multiple of `resolution`.
  struct Derivation {
    double factor;
    double resolution;
    bool is_by_accepted;  // no other solution counts
  };

  struct Hashes {
    std::string input;
    std::string answer;
  };

  support::Path root = {};          // empty if the problem has no package
  support::Path place = {};         // absolute: the folder or zip that the user named
  support::Path original = {};      // as `root`, which may be a copy with changes
  bool has_included_files = false;  // in include/, for every solution

  TestSet data = {};
  std::string statement_file = {};  // empty if it has none in English
  std::string statement_text = {};

  std::map<std::string, Program> programs = {};
  std::string compiler_flags = {};  // for C and C++
  bool mends_old_sources = false;
  Protocol protocol = Protocol::unknown;
  std::vector<Validator> validators = {};        // all must accept an input
  std::vector<ValidatorFlags> legal_flags = {};  // a new input is legal if they accept it with one of these
  Words accepted = {};    // the solutions that are promised to be right, the quickest first
  Words slow = {};        // the solutions whose fault is promised to be their time
  bool has_main = false;  // the package or the user has named the reference, so it may break a tie

  std::optional<Derivation> derivation = {};   // if it states no time limit
  std::map<std::string, Hashes> hashes = {};   // that it states, by test
  std::vector<TestFiles> invalid_inputs = {};  // the validators must refuse each
  std::vector<TestFiles> recipes = {};         // how it would make the tests whose files are there

  // Where it would keep a new test. Each path holds {name}, or else %02d for a number from `next_number` up.
  std::string new_input = {};
  std::string new_answer = {};
  std::size_t next_number = 0;

  // These are sentences on what cannot be followed here.
  Words unrun_validators = {};
  Words unchecked = {};
  Words unused_generators = {};
  std::string unmade_tests = {};

  explicit operator bool() const { return !root.empty(); }
  // A stored run has no package, and its copies of the solutions hold the files.
  support::Path included() const {
    return !has_included_files ? "" : place.empty() ? "/dev/null" : root / "include";
  }
  bool has(const std::string& program) const { return programs.contains(program); }
  bool is_accepted(const std::string& program) const { return std::ranges::count(accepted, program) > 0; }
  // Returns why this verdict shows no fault of the program, or "".
  std::string excuse_for(const std::string& program, engine::Verdict verdict) const {
    if (verdict != engine::Verdict::TLE || !is_accepted(program) || !programs.at(program).lacks_python())
      return "";
    return program + " ran out of time, since the judge's " + programs.at(program).python + " is not on PATH";
  }
};

}  // namespace mahjong::description
