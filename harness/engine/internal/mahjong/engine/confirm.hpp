// Step one: run it again, to tell a steady failure from a flaky one and from a slow moment of the machine.
// Nothing else of ours should be running, so that a timeout is the program's own. Each of these has the
// referee vouch for a test that fails.
#pragma once

#include "mahjong/engine/judge.hpp"

namespace mahjong::engine {

// Runs the test a few times if it always fails with the verdict of `like`, and more if it does not.
// `failures` counts those runs; if there are none, the judgement is the last run's.
Failure rerun(const Program& program, const TestPointer& test, const Judgement& like, Workbench& bench,
              const Observer& observer);

// Empty if it was a timeout that did not recur. If the rerun failed in another way, that is confirmed
// instead.
std::optional<Failure> confirm(const Program& program, Failure failure, Workbench& bench,
                               const Observer& observer);

// For commands that store nothing: a timeout counts only if one more run gives it too. The test is solved.
Judgement judge_confirmed(const Program& program, const Test& test, Workbench& bench);

}  // namespace mahjong::engine
