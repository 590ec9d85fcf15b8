// Runs each wrong solution on one test after another, until its first failure.
#pragma once

#include "mahjong/board_data/audit.hpp"
#include "mahjong/grading/grader.hpp"

namespace mahjong::board_data {

class ZooJudge {
 public:
  // Compiles the wrong solutions. One that cannot be built here has an unknown fate.
  ZooJudge(const AuditOptions& options, const grading::Progress& progress);

  void run(const engine::Test& test, const std::string& name) { grader_.run(test, name); }

  // Returns each wrong solution's result. It may first search for the faults of those that passed.
  std::vector<ZooResult> results() const;

 private:
  std::vector<grading::Submission> compile() const;
  ZooResult result_of(const grading::Grade& grade, const ZooSolution& solution) const;

  const AuditOptions& options_;
  const grading::Progress& progress_;
  support::TemporaryFolder sources_;
  grading::Grader grader_;
};

}  // namespace mahjong::board_data
