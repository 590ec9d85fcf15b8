// The steps that several commands share.
#pragma once

#include "command.hpp"
#include "mahjong/description/open_problem.hpp"
#include "mahjong/engine/run.hpp"
#include "mahjong/engine/triage.hpp"

namespace mahjong::cli {

toolchain::Options program_options_from(const Arguments& arguments, report::Console& console);
// Returns the exit status for a run that has ended.
Exit exit_for(const engine::Run& run, const Arguments& arguments);
unsigned jobs_from(const Arguments& arguments);

engine::Shard shard_from(const Arguments& arguments);
// Returns --seed. Throws InputError if the run is one of several shards and has none.
std::optional<std::uint64_t> shared_seed(const Arguments& arguments);
std::uint64_t draw_seed();
// Says which seed was drawn, and returns it.
std::uint64_t announced(std::uint64_t seed, report::Console& console);
// Returns --seed, or else draws one and announces it.
std::uint64_t seed_from(const Arguments& arguments, report::Console& console);

double shrink_seconds_from(const Arguments& arguments);

std::vector<std::string> family_names();

// The observer shows a repeat of an earlier finding in one line, unless only the repeat is news.
engine::Observer observer_for(report::Console& console, const store::Entries& corpus,
                              const engine::ProblemPointer& problem);

// This one also writes each finding as a test of the problem's package, if it has one and there is an --out.
engine::Observer observer_for(const description::OpenProblem& open, const store::Entries& corpus,
                              const Arguments& arguments, report::Console& console);

engine::TriageSettings triage_settings(const store::Entries& corpus, const Arguments& arguments);

}  // namespace mahjong::cli
