// Finds what is wrong with a folder of judge data, and what it is too weak to catch.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mahjong/package/progress.hpp"
#include "mahjong/package/zoo.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::package {

struct AuditOptions {
  Limits limits;
  std::vector<ZooSolution> wrong_solutions;
  toolchain::Options program;
  unsigned jobs = 1;
};

struct Fault {
  std::string kind;  // "invalid input", "duplicate", ...
  std::string detail;
};

struct ZooResult {
  enum class Fate : std::uint8_t { rejected, let_through, unknown };

  std::string solution;
  Fate fate;
  std::string detail;  // the verdict and the test; the mistake; or why it could not be run
};

// Its texts hold file names as they are, and are not yet printable.
struct Audit {
  std::size_t tests = 0;
  std::uint64_t cases = 0;
  bool has_manifest = false;
  std::vector<std::string> skipped;  // files that look like tests, each with the reason
  std::vector<Fault> faults;
  std::vector<ZooResult> zoo;
};

Audit audit(const support::Path& data, const AuditOptions& options, const Progress& progress);

}  // namespace mahjong::package
