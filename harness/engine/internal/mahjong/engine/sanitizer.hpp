// Judges a C or C++ program on inputs that have no answer, by a second build of it with the sanitizers.
// Undefined behaviour is a failure there, unless its line has it on an input that is answered rightly too.
#pragma once

#include <future>
#include <set>
#include <thread>

#include "mahjong/engine/triage.hpp"

namespace mahjong::engine {

class Sanitizer {
 public:
  using Reports = std::vector<toolchain::Execution>;

  // The references must outlive it. `observer` is told of each harmless line, and of a build that fails.
  Sanitizer(const Program& program, Workbench& bench, Observer observer = {});

  bool applies() const { return applies_; }
  // Starts the build in the time that the cores have to spare.
  void start_building();
  // Waits for the build, and returns whether there is one.
  bool build();
  // Runs the build, as Executable::undefined_behaviour_on() does. Thread-safe.
  std::optional<Reports> reports_on(const Test& test, process::Runner& runner, bool is_exact = false) const;
  // Returns whether the first report that may be harmful has yet to be examined.
  bool is_new(const Reports& reports) const;

  // Returns whether the build runs the test to its end. If not, it may have stopped short of a fault.
  bool finishes(const Test& test);
  // Judges a solved test that the program has passed.
  Judgement judge(const Test& test);
  // Shrinks what the sanitizers find on a test that the program has `passed`, for up to `seconds`, and asks
  // the reference again. A failure with the signature that `passed` has is known, and stays as it is.
  std::optional<Suspect> examine(Suspect passed, double seconds);
  // Returns the program that shows such a failure: one that crashes at a harmful line, if it has no answer.
  const Program& program_of(const Suspect& suspect) const {
    return suspect.goal == ShrinkGoal::as_it_is ? strict_ : program_;
  }

 private:
  std::optional<Execution> first_harmful(const Reports& reports) const;
  Judgement first_fault(const Test& test, bool is_exact = false);
  void excuse(const std::string& line);
  void excuse_lines_on(const Test& test);
  void excuse_usual_lines();

  const Program& program_;
  Workbench& bench_;
  const Observer observer_;
  const Program::Executable plain_ = program_.executable();
  const bool applies_ = bench_.problem->legend().may_lack_answers && plain_ && plain_->can_sanitize();
  Program::Executable sanitized_;
  process::Runner runner_;
  Program strict_ = program_;
  std::optional<bool> is_built_;
  bool knows_usual_lines_ = false;
  std::set<std::string> harmless_;
  std::set<std::string> examined_;
  std::future<Program::Executable> early_build_;
  std::jthread builder_;
};

// Judges a solved test as judge_confirmed() does, and then by the sanitizers if it has no answer.
Judgement judge_with_sanitizers(const Program& program, const Test& test, Workbench& bench);

}  // namespace mahjong::engine
