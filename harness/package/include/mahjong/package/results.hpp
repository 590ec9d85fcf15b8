// results.csv and results.json. docs/formats.md has their fields.
#pragma once

#include "mahjong/package/grader.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::package {

struct Results {
  std::string data;  // as it was named
  std::size_t tests = 0;
  Rules rules;
  std::vector<Grade> grades;
};

// Takes away earlier results, so that none stands for a run that fails. Throws if the folder cannot be
// written.
void prepare_results(const support::Path& folder);
void write_results(const Results& results, const support::Path& folder);

}  // namespace mahjong::package
