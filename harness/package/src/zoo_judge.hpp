// Wrong solutions, each run on one test after another until its first failure.
#pragma once

#include <string>
#include <vector>

#include "mahjong/boards/test.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/package/audit.hpp"

namespace mahjong::package {

class ZooJudge {
 public:
  // Compiles them. One that cannot be built here has an unknown fate.
  ZooJudge(const AuditOptions& options, const Progress& progress);

  void run(const boards::Test& test, const std::string& name);

  const std::vector<ZooResult>& results() const { return results_; }

 private:
  support::TemporaryFolder sources_;
  std::vector<engine::Workbench> benches_;
  std::vector<std::optional<engine::Program>> programs_;
  std::vector<ZooResult> results_;
};

}  // namespace mahjong::package
