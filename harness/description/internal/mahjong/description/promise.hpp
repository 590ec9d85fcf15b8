// The verdicts that a package says one of its solutions gets.
#pragma once

#include <set>
#include <string>

#include "mahjong/engine/verdict.hpp"

namespace mahjong::description {

using Verdicts = std::set<engine::Verdict>;
Verdicts every_verdict();
Verdicts every_failure();

struct Promise {
  Verdicts allowed;        // on every test
  Verdicts required = {};  // if it is not empty, some test must get one of these
  // A pattern for the tests' names without the extension, or for a folder that holds them.
  std::string tests = "*";
  // If this is not empty, it names the tests, and `tests` is only what messages call them.
  std::set<std::string> members = {};
  bool may_set_time_limit = true;

  bool is_only_right() const { return tests == "*" && allowed == Verdicts{engine::Verdict::AC}; }
  bool covers(const std::string& test) const;
};

// Matches a path, or a folder above it, against a pattern with * and {a,b}.
bool matches_glob(const std::string& pattern, const std::string& path);

}  // namespace mahjong::description
