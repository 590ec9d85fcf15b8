// Wrong solutions, each run on one test after another until its first failure.
#pragma once

#include <string>
#include <vector>

#include "mahjong/package/audit.hpp"

namespace mahjong::package {

class Gauntlet {
 public:
  // Compiles them. One that cannot be built here has an unknown fate.
  Gauntlet(const AuditOptions& options, const Progress& progress);

  void run(const judge::Trial& trial, const std::string& test);

  const std::vector<ZooResult>& results() const { return results_; }

 private:
  support::TemporaryFolder sources_;
  std::vector<judge::Workbench> benches_;
  std::vector<judge::CandidatePointer> programs_;
  std::vector<ZooResult> results_;
};

}  // namespace mahjong::package
