// Grades programs on the tests of a problem's description.
#pragma once

#include <set>

#include "mahjong/data/tests.hpp"

namespace mahjong::data {

struct Results {
  std::vector<std::string> tests;
  Rules rules;
  std::vector<Grade> grades;
  bool is_interrupted = false;
};

// Throws InputError if the data has a setting that is not supported, or a file that may be an unread test.
void require_judgeable(const description::Description& problem, const support::Path& name);

// A stop request leaves the grades that are whole.
class Judge {
 public:
  // Reads the tests, as Tests does. The references must outlive the judge.
  Judge(const OpenProblem& open, unsigned jobs, report::Console& console,
        std::vector<Fault>* faults = nullptr)
      : tests(open, console, faults), open_(open), jobs_(jobs), console_(console) {}

  // Grades other people's programs, which see neither these tests nor `more_tests`. An entry that `is_alone`
  // and cannot be built throws.
  Results grade(const std::vector<Entry>& entries, Stop stop, bool is_alone,
                const std::set<support::Path>& more_tests = {});
  // Grades the problem's own solutions on these tests, until what comes of each promise is settled.
  std::vector<Grade> grade_solutions(const std::vector<std::string>& names);

  // Does nothing if the package or an option gives a time limit. Returns the grades of the solutions that it
  // ran on every test.
  std::vector<Grade> derive_time_limit();

  const Rules& rules() const { return rules_; }
  const toolchain::Options& running() const { return running_; }
  // Returns a sentence on the limits, and where they come from.
  std::string limits_text() const;

  Tests tests;

 private:
  std::vector<Grade> run(std::vector<Submission> submissions, const std::vector<std::string>& names,
                         const Rules& rules, Stop stop);

  const OpenProblem& open_;
  const description::Description& problem_ = open_.description;
  const unsigned jobs_;
  report::Console& console_;
  // These two differ from the description's by a time limit that is derived.
  Rules rules_ = problem_.data.rules;
  toolchain::Options running_ = problem_.running;
};

}  // namespace mahjong::data
