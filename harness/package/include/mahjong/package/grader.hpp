// Runs submissions on one test after another, and scores them.
#pragma once

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/package/rules.hpp"
#include "mahjong/package/submissions.hpp"

namespace mahjong::package {

struct TestResult {
  std::string test;
  engine::Signature signature;
  engine::Resources used;

  bool failed() const { return signature.verdict != engine::Verdict::AC; }
};

struct Grade {
  Submission submission;
  std::vector<TestResult> results = {};  // of the tests that it was run on

  const TestResult* first_failure() const;
  bool passed() const { return submission.program && first_failure() == nullptr; }
  // A verdict's name; "CE"; or "unknown" if it could not be built here.
  std::string_view verdict() const;
  std::size_t tests_passed() const;
  engine::Resources peak() const;
  // A subtask is all or nothing, and so is a problem that has none.
  std::uint64_t score(const Rules& rules) const;
};

enum class Stop : std::uint8_t { never, at_first_failure };  // of each subtask

class Grader {
 public:
  Grader(std::vector<Submission> submissions, Rules rules, Stop stop, unsigned jobs,
         const engine::ProblemPointer& problem = boards::problem_for());

  // The test is solved.
  void run(const engine::Test& test, const std::string& name);

  const std::vector<Grade>& grades() const { return grades_; }

 private:
  std::vector<Grade> grades_;
  Rules rules_;
  Stop stop_;
  std::vector<engine::Workbench> benches_;
};

// For programs that are held to these rules, with each language's allowance.
toolchain::Options held_to(const Rules& rules, toolchain::Options options = {});

}  // namespace mahjong::package
