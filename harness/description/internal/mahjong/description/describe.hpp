// The one place where the sources of a description are merged. Where two state the same thing, the earlier of
// these decides: the options; the package or the TOML file; the statement; the judge data; our defaults. A
// package's flags for comparing outputs count as judge data.
#pragma once

#include "mahjong/description/description.hpp"

namespace mahjong::description {

// What the command line says of a problem.
struct Options {
  std::optional<std::string> spec = {}, reference = {}, validator = {}, checker = {}, interactor = {},
                             helper_flags = {};
  Words where = {}, generators = {};
  std::optional<double> tolerance = {}, helper_seconds = {};
  std::optional<std::uint64_t> min_n = {}, max_n = {};
  toolchain::Options running = {};
  std::string arguments = {};  // these two are as in Description
  std::optional<support::Path> corpus = {};
};

// What a command needs of a problem. The parts that it does not need are left out, so that they are not
// built.
struct Needs {
  bool legality = false;    // it says whether the user's files are legal
  bool new_inputs = false;  // it generates some
  bool outputs = true;      // it judges some
  bool answers = false;     // to any input; a spec lets a command do without them
  bool tests = false;       // all of a package's, so the missing ones are made
  bool recipes = false;     // every test that a package lists can be made again
  bool samples = false;     // its tests are those of the statement
};

// Completes what a package or a TOML file has `stated`; that may be nothing. `data` is the judge data that
// the command works on. Throws InputError, also if the problem lacks a part that is needed.
Description describe(Description stated, const Options& options, const Needs& needs = {},
                     const std::optional<TestSet>& data = {});

// Fills in the limits and files that the problem gives a solution, where these options give none.
toolchain::Options held_to_limits(const Description& problem, toolchain::Options running);

// Reads the spec, with `where` added to its constraints, and takes what the problem leaves to its statement.
// Throws InputError.
Description with_statement(Description problem, const Words& where = {});

}  // namespace mahjong::description
