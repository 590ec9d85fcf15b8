// One folder of judge data, opened with its rules and its problem, for programs to be run on.
#pragma once

#include "judge_data.hpp"
#include "mahjong/grading/results.hpp"

namespace mahjong::cli {

class Judging {
 public:
  // Where no problem is named, the data is taken to be of HDU 4306; or with `takes_any`, only if it has
  // boards. Throws InputError for a fault in the data's settings. The references must outlive this.
  Judging(support::Path data, const Arguments& arguments, report::Console& console, bool takes_any = false);

  const grading::TestFolder& folder() const { return *folder_; }
  const grading::StatedRules& stated() const { return stated_; }
  const ChosenProblem& chosen() const { return *chosen_; }
  // Reads the tests, on its first call.
  JudgeData& tests();

  // A stop request leaves the grades that are whole. An entry that `is_alone` and cannot be built throws.
  grading::Results run(const std::vector<grading::Entry>& entries, grading::Stop stop, bool is_alone,
                       const std::set<support::Path>& more_tests = {});

 private:
  support::Path data_;
  const Arguments& arguments_;
  report::Console& console_;
  const bool has_own_tests_ = names_a_package(arguments_) && data_ == arguments_.text("problem").value_or("");
  grading::TestFolder found_;
  const grading::TestFolder* folder_ = &found_;
  grading::StatedRules stated_;
  std::unique_ptr<ChosenProblem> chosen_;
  std::unique_ptr<JudgeData> tests_;
};

}  // namespace mahjong::cli
