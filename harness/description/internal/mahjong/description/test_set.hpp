// A folder or zip of tests, and what it says of how they are judged. Each setting that bears on a verdict is
// honoured, or is listed as unsupported or unknown. The texts are not yet printable.
#pragma once

#include <map>
#include <set>

#include "mahjong/description/rules.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::description {

using Words = std::vector<std::string>;
using ValidatorFlags = std::map<std::string, Words>;  // by a validator's name, or under "" for them all

// The files of one test, as paths below the set's root.
struct TestFiles {
  std::string input;
  Words answers;  // as many as it has
  // Only a package says the rest.
  ValidatorFlags validator_flags = {};
  std::string generator = {};    // the name of the one that makes the input, if that is missing
  support::Path stands_in = {};  // or else a file that holds it
  std::uint64_t bytes = 0;       // 0 if the input is missing
  bool is_sample = false;

  bool is_on_disk_and_answered() const { return bytes > 0 && !answers.empty(); }
};

// How two words may differ and still agree. A number may be off by either bound.
struct Leniency {
  bool ignores_case = false;
  std::optional<double> absolute = {};
  std::optional<double> relative = {};
  bool minds_blanks = false;  // the blanks between words must agree too

  bool operator==(const Leniency&) const = default;
  // Judge data of our own has at most one bound, of either kind or of both. Kattis's flags use these names.
  double tolerance() const { return absolute.value_or(relative.value_or(0)); }
  std::string_view tolerance_key() const {
    return absolute ? (relative ? "tolerance" : "absolute_tolerance") : relative ? "relative_tolerance" : "";
  }
};

// How often an interactor may have a solution run on one test, and whether the two talk while it runs.
struct Passes {
  unsigned most = 1;
  bool are_interactive = true;  // or else the interactor is given each pass's output, as a checker is
};

// A setting that is not followed here.
struct Unsupported {
  std::string text;       // names the file and the setting, and says what to do
  std::string lifted_by;  // the option with which the user takes it over, such as "checker"; or ""
};

struct TestSet {
  support::Path name = {};  // as the user gave it
  support::Path root = {};  // for a zip, where it is unpacked
  std::shared_ptr<support::TemporaryFolder> unpacked = nullptr;
  std::string zip_comment = {};
  std::vector<TestFiles> tests = {};
  // These two map each path to the reason why it was left out.
  std::map<std::string, std::string> skipped = {};  // it looks like a test, and is known not to be one
  std::map<std::string, std::string> unread = {};   // it may be a test, so nobody may pass without it
  // The texts of settings files that a package would make, by path.
  std::map<std::string, std::string> unwritten = {};

  Rules rules = {};                     // what is not stated is as for any program: 2 s and 256 MiB
  std::optional<Rules> own_rules = {};  // from our manifest or zip comment, before a judge's files apply
  std::string own_rules_file = {};
  bool has_time_limit = true;
  Leniency leniency = {};
  Words checker_flags = {};
  Passes passes = {};
  std::string input_file = {};  // for programs, in place of their streams
  std::string output_file = {};
  std::vector<Unsupported> unsupported = {};
  std::set<std::string> unknown = {};  // a phrase for each unknown setting that may bear on a verdict
  Words notes = {};                    // which file gave what
};

}  // namespace mahjong::description
