// What a problem is. A package's reader or a TOML file starts a description, describe() completes it, and
// from then on nothing changes it.
#pragma once

#include <algorithm>

#include "mahjong/description/package.hpp"
#include "mahjong/description/promise.hpp"
#include "mahjong/spec/input.hpp"
#include "mahjong/spec/read.hpp"

namespace mahjong::description {

// The bound that keeps {n} and {seed} within a signed 32-bit integer.
inline constexpr std::uint64_t largest_argument = 2'147'483'647;

struct Generator {
  std::string command;
  std::string name;              // in IDs
  std::uint64_t weight = 1;      // 0 if it only makes one of a package's missing tests
  std::string output_file = {};  // that it may write in place of printing
  std::uint64_t bytes = 0;       // of a test that it has made, if that is known

  bool takes_n() const { return command.find("{n}") != std::string::npos; }
  bool takes_seed() const { return command.find("{seed}") != std::string::npos; }
};

// Returns a generator for the command, with a name made from its words. Throws InputError.
Generator generator_for(const std::string& command);

// A statement, or a format with its constraints.
struct SpecSource {
  std::string file;
  Words where = {};       // more constraints
  std::string text = {};  // of the file, as plain text
};

// A problem's spec, read.
struct Statement : spec::Spec {
  std::string digest;         // of the model, in IDs
  std::string stated_digest;  // the same, without --where
  std::vector<spec::Input> tiny;

  // Returns why the text is no legal input, or nothing if it is one.
  std::optional<std::string> refusal_of(std::string_view text, const std::string& name = "") const;
};

// A program that comes with the problem, and is promised certain verdicts.
struct Solution {
  std::string name;
  std::string promised;  // in the package's own words
  std::vector<Promise> promises;
  std::string mistake = {};        // if its source states one
  bool may_be_right_here = false;  // its promise was made for wider bounds or tighter limits
};

// Each program is a source with any arguments, or a command line; "" if there is none.
struct Description {
  std::string name = {};
  support::Path folder = {};  // from which its own programs are found, but for a package's
  std::vector<Generator> generators = {};
  std::string reference = {};
  std::string validator = {};
  std::string checker = {};
  std::string interactor = {};    // with one, a test is its input and is hidden from solutions
  std::string helper_flags = {};  // for those of the five kinds above that are C or C++
  double helper_seconds = 10;
  std::uint64_t min_n = 1;
  std::uint64_t max_n = 100;  // for a spec, largest_argument unless it is given
  std::optional<double> tolerance = {};
  // The problem's own limits for a solution, before its language's allowance.
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> memory = {};
  std::optional<SpecSource> spec = {};
  Package package = {};
  std::vector<Solution> solutions = {};
  std::shared_ptr<support::TemporaryFolder> scratch = nullptr;  // for its files that we had to write
  bool has_proved_answers = false;  // by our own solver, so it needs neither a reference nor a checker

  bool mends_old_sources = false;  // a solution may be written for the compilers of its contest

  // describe() settles the rest.
  std::shared_ptr<const Statement> statement = {};
  // Nobody has checked how a package's own statement is read, so it is no `spec`, and lifts no doubt.
  std::shared_ptr<const Statement> package_statement = {};
  TestSet data = {};  // the tests that a command works on, or else the package's
  Leniency leniency = {};
  Words checker_flags = {};  // for a Kattis output validator
  Passes passes = {};
  toolchain::Options running = {};  // how a solution is built, and the limits that it gets
  std::string arguments = {};  // the options that gave the problem, quoted for a shell, each after a blank
  std::optional<support::Path> corpus = {};  // if the user names one

  bool has_generators() const { return std::ranges::any_of(generators, &Generator::weight); }
  // A spec gives the inputs, unless there are generators.
  bool is_spec_generating() const { return spec && !has_generators(); }
  bool is_package_generating() const;
  bool is_packaged(const Generator& generator) const;
  bool has_validator() const { return !validator.empty() || !package.validators.empty(); }
  bool can_check_inputs() const { return spec || package_statement || has_validator(); }
  bool is_against_package_statement(std::string_view text) const {
    return package_statement && package_statement->refusal_of(text);
  }
  // Returns the largest length that the spec and max-n allow, or 0 if the spec has no length.
  std::uint64_t longest() const;
  bool judges_own_tests() const { return package && data.name == package.data.name; }

  // Returns the name of the package's program that a word stands for, or else a name that is none of those.
  std::string program_named(const std::string& word) const;
};

// These throw InputError: if the parts do not go together; if none of the package's validators can be run and
// nothing stands in for them; and for a setting of `data` that neither the problem nor an option takes over.
void require_consistent(const Description& problem);
void require_a_validator(const Description& problem);
void require_supported(const TestSet& data, const Description& problem, bool compares_outputs = true);

// These throw InputError. The first names `file` and the line; docs/own-problem.md has the file's keys.
Description parse_problem_file(std::string_view text, const std::string& file);
double parse_tolerance(std::string_view text);

// These write and parse a description as a checkpoint stores it. The parser throws InputError.
std::string stored_text(const Description& problem);
Description parse_stored(const std::string& text);

}  // namespace mahjong::description
