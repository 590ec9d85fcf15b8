// Options and steps that several commands share.
#pragma once

#include "command.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/description/open_problem.hpp"
#include "mahjong/engine/run.hpp"
#include "mahjong/engine/triage.hpp"

namespace mahjong::cli {

Options limit_options();
// Returns the limit options of a command that takes any problem, where they bound {n}.
Options limit_options_for_any_problem();
Option min_n_option();
Option max_cases_option();
// Returns the option that bounds the cases in judge data, whose files may be longer than the contest's.
Option data_cases_option();
Option unconfined_option();
Options program_options();
toolchain::Options program_options_from(const Arguments& arguments, report::Console& console);
Option corpus_option();
Option fail_on_option();
// Returns the exit status for a run that has ended.
Exit exit_for(const engine::Run& run, const Arguments& arguments);

Option jobs_option();
unsigned jobs_from(const Arguments& arguments);

Option seed_option(const std::string& help);
engine::Shard shard_from(const Arguments& arguments);
// Returns --seed. Throws InputError if the run is one of several shards and has none.
std::optional<std::uint64_t> shared_seed(const Arguments& arguments);
std::uint64_t draw_seed();
// Says which seed was drawn, and returns it.
std::uint64_t announced(std::uint64_t seed, report::Console& console);
// Returns --seed, or else draws one and announces it.
std::uint64_t seed_from(const Arguments& arguments, report::Console& console);

Option shrink_time_option();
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
