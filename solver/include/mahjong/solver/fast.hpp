// The fast method: O(n^2) time and memory on every input, with no recursion and no graph.
#pragma once

#include <memory>

#include "mahjong/problem/case.hpp"

namespace mahjong::solver {

// Skipping the parity step plants a fault that shows only from n = 4, with which to test a tester.
enum class ParityStep : std::uint8_t { run, skip };

// Not thread-safe: a solver reuses its buffers from one case to the next, so each thread needs its own.
class FastSolver {
 public:
  explicit FastSolver(ParityStep parity = ParityStep::run);
  FastSolver(FastSolver&&) noexcept;
  FastSolver& operator=(FastSolver&&) noexcept;
  ~FastSolver();

  Solution solve(const Case& problem);

 private:
  struct Workspace;
  Class classify(const Case& problem);

  ParityStep parity_;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace mahjong::solver
