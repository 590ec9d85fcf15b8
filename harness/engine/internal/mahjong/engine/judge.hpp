// The one place where a verdict is given.
#pragma once

#include "mahjong/engine/problem.hpp"

namespace mahjong::engine {

// The tools that one thread needs to run and judge programs.
struct Workbench {
  explicit Workbench(ProblemPointer of, const Machine& machine = {})
      : problem(std::move(of)),
        referee(problem->new_referee()),
        runner(machine.new_runner()),
        clock(machine.clock) {}

  Execution run(const Program& program, const Test& test, const Allowance& allowance) const {
    std::optional<Execution> dialogue = referee->interact(program, test, allowance);
    return dialogue ? std::move(*dialogue) : runner->run(program, test, allowance);
  }

  ProblemPointer problem;
  std::unique_ptr<Referee> referee;
  std::unique_ptr<Runner> runner;
  std::shared_ptr<const Clock> clock;
};

// These two functions need a solved test.
Judgement judge(const Program& program, const Test& test, Workbench& bench, const Allowance& allowance = {});
Judgement judge(const Program& program, const Test& test, OutputChecker& checker, const Execution& execution,
                const Allowance& allowance);

// Judges how a run ended, whatever it printed.
Judgement judge_ending(const Execution& execution, const process::Limits& limits);

// Solves the test as surely as this program calls for: with a proof, if it is our own solver.
void solve_for(const Program& program, Test& test, Workbench& bench);
Judgement solve_and_judge(const Program& program, Test& test, Workbench& bench,
                          const Allowance& allowance = {});

// Plants a wrong answer in a function and, if asked, in a process. A harness that lets it pass proves nothing
// by passing anyone else: throws std::runtime_error.
void require_canary_caught(Workbench& bench, bool in_a_process);

}  // namespace mahjong::engine
