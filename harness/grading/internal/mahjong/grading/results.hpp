// Writes results.csv and results.json. docs/formats.md has their fields.
#pragma once

#include "mahjong/grading/grader.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::grading {

struct Results {
  std::string data;  // as it was named
  std::size_t tests = 0;
  Rules rules;
  std::vector<Grade> grades;
  bool is_interrupted = false;
};

// Formats points as "60" or "12.5".
std::string points_text(double points);

// Throws if the folder cannot be written, or has results that are not ours, so that no grading is lost for
// it.
void prepare_results(const support::Path& folder);
// Writes the results and returns the table's path. An interrupted run's results go to files of their own, so
// that earlier results stand until all of them can be replaced.
support::Path write_results(const Results& results, const support::Path& folder);

}  // namespace mahjong::grading
