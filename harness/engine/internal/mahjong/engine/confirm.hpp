// The first step of triage: rerun a failure, to tell a steady one from a flaky one and from a slow moment of
// the machine. Nothing else of ours should be running, so that a timeout is the program's own. Each function
// here has the referee repeat a test that fails.
#pragma once

#include "mahjong/engine/judge.hpp"

namespace mahjong::engine {

// Runs the test a few times if it always fails with the verdict of `like`, and more if it does not.
// `failures` counts those runs; if there are none, the judgement is the last run's.
Failure rerun(const Program& program, const TestPointer& test, const Judgement& like, Workbench& bench,
              const Observer& observer);

// Reruns a failure. Returns nothing for a timeout that did not recur, and the new failure if it changed.
std::optional<Failure> confirm(const Program& program, Failure failure, Workbench& bench,
                               const Observer& observer);

// Judges a solved test for commands that store nothing. A timeout counts only if one more run repeats it.
Judgement judge_confirmed(const Program& program, const Test& test, Workbench& bench);

}  // namespace mahjong::engine
