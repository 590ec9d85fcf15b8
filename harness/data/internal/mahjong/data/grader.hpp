// Runs submissions on tests, and scores them.
#pragma once

#include <mutex>
#include <shared_mutex>

#include "mahjong/data/submissions.hpp"
#include "mahjong/description/rules.hpp"
#include "mahjong/engine/judge.hpp"

namespace mahjong::data {

struct TestResult {
  std::string test;
  engine::Signature signature;
  engine::Resources used;
  std::string hint = {};  // about how the program ran, and never about the answer
  engine::Judgement failed_run = {};

  bool failed() const { return signature.verdict != engine::Verdict::AC; }
};

struct Grade {
  Submission submission;
  std::vector<TestResult> results = {};  // of the tests that it was run on

  // Returns false if the submission could not be built, or something else decided one of its runs.
  bool is_judged() const { return submission.cause == nullptr; }
  const TestResult* first_failure() const;
  bool passed() const { return is_judged() && first_failure() == nullptr; }
  // Returns a verdict's name, "CE" or "unknown".
  std::string_view verdict() const;
  std::size_t tests_passed() const;
  engine::Resources peak() const;
  // Returns nothing if the verdict is unknown, or the rules give no scores.
  std::optional<double> score(const Rules& rules) const;
  // Returns how the grade breaks the promise, or "".
  std::string breach_of(const Promise& promise) const;
  // Returns the slowest run, as a share of its own limit.
  double share_of_limit() const {
    return submission.program ? peak().seconds / submission.program->time_limit : 0;
  }
};

// Formats points as "60" or "12.5".
std::string points_text(double points);

enum class Stop : std::uint8_t { never, at_first_failure };  // of each subtask

// Grades submissions. A timeout counts only if it recurs with no other submission running.
class Grader {
 public:
  Grader(std::vector<Submission> submissions, Rules rules, Stop stop, unsigned jobs,
         const engine::ProblemPointer& problem);

  // Runs every submission on one more test, which is solved. Throws for any fault.
  void run(const engine::Test& test, const std::string& name);

  // Gives a solved test by its name. It is called from several threads. A test that it gives twice is run
  // once.
  using TestSource = std::function<engine::TestPointer(const std::string&)>;
  // Runs one submission after another on all the tests, and returns the grades that are whole, also after a
  // stop request. A fault that comes of running one makes only its own grade unknown; a fault of the problem
  // or the data is thrown.
  std::vector<Grade> run_each(const std::vector<std::string>& names, const TestSource& tests,
                              report::Console& console);

  const std::vector<Grade>& grades() const { return grades_; }

 private:
  bool is_due(const Grade& grade, const std::string& test) const;
  void run(Grade& grade, const engine::Test& test, const std::string& name, engine::Workbench& bench);

  std::vector<Grade> grades_;
  Rules rules_;
  Stop stop_;
  std::vector<engine::Workbench> benches_;
  std::shared_mutex running_;
  std::mutex turnstile_;  // keeps new runs from starving one that waits to be alone
};

// Returns options that hold programs to these limits, with each language's allowance.
toolchain::Options held_to(const engine::Resources& limits);

}  // namespace mahjong::data
