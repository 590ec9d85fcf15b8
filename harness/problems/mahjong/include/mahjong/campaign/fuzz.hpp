// Fuzzes solvers of HDU 4306 in the caller's own process. docs/example shows it in use.
#pragma once

#include "mahjong/engine/run.hpp"
#include "mahjong/problem/case.hpp"

namespace mahjong::judge {

// Wraps a solver as a program to test. An exception is its RE, and nothing limits its time or memory.
engine::Program function_candidate(const std::string& name, std::function<Answer(const Case&)> solve);

}  // namespace mahjong::judge

namespace mahjong::campaign {

using engine::Finding;
using engine::Run;
using engine::Settings;

// Tests our own solver, and with it each of `programs`. Where the scope leaves out a bound, it is the
// contest's. Throws InputError for settings that cannot be used.
Run fuzz(std::vector<engine::Program> programs, Settings settings);

}  // namespace mahjong::campaign

namespace mahjong::report {

// Describes a failure: the boards, the right answer and the reason for it.
std::string failure_text(const engine::Test& input, const engine::Judgement& judgement);

}  // namespace mahjong::report
