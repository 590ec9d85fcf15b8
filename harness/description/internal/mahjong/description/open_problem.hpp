// A description at work. Every command has one, and asks it for all that depends on the kind of problem.
#pragma once

#include <exception>
#include <utility>

#include "mahjong/description/description.hpp"
#include "mahjong/engine/problem.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::description {

using Note = std::function<void(const std::string&)>;

// A program to build, and then what came of that.
struct Build {
  std::string name;
  toolchain::Options options;
  std::optional<engine::Program> program = {};
  std::exception_ptr error = nullptr;  // as engine::Runner::load throws it
};

// Builds programs side by side. A package's are built in its folder, confined.
void build_all(const Package& package, std::vector<Build>& builds);

// Adds what the package says of how to build one of its programs. Any other's options are returned as they
// are.
toolchain::Options with_package_options(const Package& package, const std::string& program,
                                        toolchain::Options options);

// Returns the folder of a corpus. Throws InputError if it is no folder, or is named and missing where it
// `must_exist`.
support::Path corpus_root(const std::optional<support::Path>& named, bool must_exist);

// What a set of tests reaches of the problem's bounds and situations.
struct Coverage {
  Words never_hit = {};
  std::string summary = {};  // printable; empty if the problem has no checklist
};

// Returns the next of some solved tests, or null after the last.
using NextTest = std::function<engine::TestPointer()>;

class OpenProblem {
 public:
  explicit OpenProblem(Description described) : description(std::move(described)) {}
  virtual ~OpenProblem() = default;

  const Description description;

  virtual engine::ProblemPointer problem() const = 0;
  // Returns the tests that a run may generate: all that the options allow, or those within a test set's
  // bounds.
  virtual engine::Scope scope(const std::string& bounds) const = 0;
  // Makes the problem of a scope that is this one's, with the programs that are built; and else returns null.
  virtual engine::ProblemPointer problem_in(const engine::Scope& scope) const = 0;
  // Returns the problem as it shrinks this test from the user.
  virtual engine::ProblemPointer problem_to_shrink(engine::Test& test, const std::string& name) const = 0;

  // Returns the problem with these programs to vote on its answers, if it can be voted on.
  virtual engine::ProblemPointer problem_voted_by(const std::vector<engine::Program>& /*voters*/) const {
    return problem();
  }

  // Returns the corpus that the user names, or the problem's default one. Throws InputError if it belongs to
  // another problem, or is named and missing where it `must_exist`.
  store::Entries corpus(bool must_exist = false) const;

  // Returns the program to test where the user names none, such as the reference. Throws InputError.
  virtual engine::Program own_program() const = 0;
  // Returns that program, or all of a package's accepted solutions that can be built.
  virtual std::vector<engine::Program> own_programs() const { return {own_program()}; }
  // Builds the user's programs. Throws as engine::Runner::load does.
  std::vector<engine::Program> load_programs(const Words& programs,
                                             const support::Path& debug_folder = {}) const;

  // Returns the test that an ID, a file or a regression's name stands for. Throws InputError.
  engine::TestPointer find_test(const std::string& word) const;
  // Throws InputError, saying why, unless the file is legal; with `is_strict`, in its exact layout.
  virtual void validate(const std::string& file, bool is_strict) const = 0;

  // The rest serves test sets, and is thread-safe. Each `require_` function throws InputError.
  // Reads or makes one of the description's tests, with its answer if that needs no run of a reference.
  virtual engine::TestPointer read_test(const TestFiles& files, const Note& note) const = 0;
  // Holds a test's answer files to the answer that the problem itself gives.
  virtual void require_answers_right(const engine::Test& test, const TestFiles& files,
                                     engine::Referee& referee, const Note& note) const = 0;
  // Holds a text to the problem's format and to a test set's bounds. It runs no program.
  virtual void require_format(const std::string& text, const std::string& name, const std::string& bounds,
                              bool is_strict) const = 0;
  bool has_format(const std::string& text, const std::string& bounds) const;
  // Returns whether all the validators accept these very bytes.
  virtual bool validators_accept(std::string_view /*bytes*/, const ValidatorFlags& /*flags*/) const {
    return true;
  }
  // Returns the bounds that the description's tests are held to.
  virtual Rules input_rules() const { return description.data.own_rules.value_or(Rules{}); }
  virtual Coverage coverage_of(const NextTest& next, const Rules& rules) const = 0;

 protected:
  virtual store::Entries corpus_in(const support::Path& root) const = 0;
  // Returns null if the word does not look like an ID.
  virtual engine::TestPointer test_of_id(const std::string& word) const = 0;
  // The file "-" is standard input.
  virtual engine::TestPointer test_in_file(const support::Path& file) const = 0;
  // Returns the builds of the user's programs, not yet made.
  std::vector<Build> builds_of(const Words& programs) const;

  std::vector<Build> early_builds_;  // made beside the problem's own, for load_programs() to return
};

}  // namespace mahjong::description
