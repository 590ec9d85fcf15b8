// Options and steps that several commands share.
#pragma once

#include "command.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/minimise.hpp"
#include "mahjong/engine/run.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::cli {

Options limit_options();
// Returns the limit options of a command that takes any problem, where they bound {n}.
Options limit_options_for_any_problem();
Option min_n_option();
// Returns `limits`, changed by the limit options. The colours grow with a larger --max-n unless given.
Limits limits_from(const Arguments& arguments, Limits limits = contest_limits);
Option max_cases_option();
// Returns the option that bounds the cases in judge data, whose files may be longer than the contest's.
Option data_cases_option();
// Returns limits for a command that makes inputs: with --max-cases; by default no board outgrows the colours.
Limits search_limits_from(const Arguments& arguments);
// Throws InputError, naming `what`, for a file with too many tiles to generate whole.
void require_fits_in_memory(const std::string& what, Index n, std::uint64_t cases);

Option unconfined_option();
Options program_options();
toolchain::Options program_options_from(const Arguments& arguments, report::Console& console);
// Loads the programs. From here on a signal asks for a stop, so that programs are cleaned up.
std::vector<engine::Program> load_programs(const std::vector<std::string>& programs,
                                           const toolchain::Options& options);

Option corpus_option();
store::Entries corpus_from(const Arguments& arguments);
// Returns the corpus for a command that only reads it. A corpus that is named must exist.
store::Entries existing_corpus_from(const Arguments& arguments);

Option fail_on_option();
// Returns the exit status for a run that has ended.
Exit exit_for(const engine::Run& run, const Arguments& arguments);

Option jobs_option();
unsigned jobs_from(const Arguments& arguments);

Option seed_option(const std::string& help);
std::uint64_t draw_seed();
// Says which seed was drawn, and returns it.
std::uint64_t announced(std::uint64_t seed, report::Console& console);

Option shrink_time_option();
double shrink_seconds_from(const Arguments& arguments);

std::vector<std::string> family_names();

// Returns the options for reading `file`, where "-" is standard input.
ReadOptions read_options(const std::string& file, report::Console& console,
                         const Limits& limits = widest_limits);

// The observer shows a repeat of an earlier finding in one line, unless only the repeat is news.
engine::Observer observer_for(report::Console& console, const store::Entries& corpus,
                              const engine::ProblemPointer& problem);

// Confirms, minimises and records a failure outside a fuzz run. With --out, its evidence is kept there too.
Exit triage_failure(const engine::Program& program, const engine::Failure& failure, engine::ShrinkGoal goal,
                    const engine::ProblemPointer& problem, const store::Entries& corpus,
                    const Arguments& arguments, const engine::Observer& observer);

}  // namespace mahjong::cli
