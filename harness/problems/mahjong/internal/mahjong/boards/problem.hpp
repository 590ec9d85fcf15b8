// HDU 4306 as the engine's Problem.
#pragma once

#include "mahjong/boards/schedule.hpp"
#include "mahjong/boards/test.hpp"
#include "mahjong/campaign/fuzz.hpp"

namespace mahjong::boards {

// Where each range of n starts, for counting cases.
inline constexpr std::array<Index, 9> size_bands{1, 2, 3, 4, 5, 6, 17, 65, 300};
std::size_t size_band_of(Index n);
engine::CountedCase counted_case(std::string_view family, Index n, Class kind, judge::Evidence evidence);

// The most that an input may hold for a command that generates all of it in memory.
inline constexpr std::uint64_t most_tiles_in_a_file = 200'000'000;

engine::Scope to_engine(const Scope& scope);
// Throws InputError if it is not a scope of this problem.
Scope from_engine(const engine::Scope& scope);

// `referee` gives each thread its own, and tests plant faults through it.
using RefereeMaker = std::function<judge::Referee()>;
engine::ProblemPointer problem_for(
    Scope scope = {}, RefereeMaker referee = [] { return judge::Referee(); });

// The engine's ProblemMaker.
engine::ProblemPointer make_problem(const engine::Scope& scope);

// The project's own methods. It fails where one of them dissents from a ruling.
engine::Program own_solver();

}  // namespace mahjong::boards
