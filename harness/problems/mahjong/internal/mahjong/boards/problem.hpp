// HDU 4306 as the engine's Problem.
#pragma once

#include "mahjong/boards/schedule.hpp"
#include "mahjong/boards/test.hpp"
#include "mahjong/campaign/fuzz.hpp"

namespace mahjong::boards {

engine::CountedCase counted_case(std::string_view family, Index n, Class kind, Evidence evidence);

// The most tiles that an input may hold, for a command that generates all of it in memory.
inline constexpr std::uint64_t most_tiles_in_a_file = 200'000'000;

engine::Scope to_engine(const Scope& scope);
// Converts the engine's scope. Throws InputError if it is not a scope of this problem.
Scope from_engine(const engine::Scope& scope);

// Makes a referee for each thread. Tests plant faults through it.
using RefereeMaker = std::function<Referee()>;
engine::ProblemPointer problem_for(
    Scope scope = {}, RefereeMaker referee = [] { return Referee(); });

// Makes the HDU 4306 problem. This function is the engine's ProblemMaker.
engine::ProblemPointer make_problem(const engine::Scope& scope);

// Returns the project's own methods as a program, which fails where one of them dissents from a ruling.
engine::Program own_solver();

}  // namespace mahjong::boards
