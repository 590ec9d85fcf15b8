// Options and steps that several commands share.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "mahjong/campaign/investigator.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/store/corpus.hpp"

namespace mahjong::cli {

Options limit_options();
// The contest's limits, changed by those. The colours grow with a larger --max-n unless they are given.
Limits limits_from(const Arguments& arguments);

Options program_options();
// From here on a signal asks for a stop, so that programs are cleaned up.
std::vector<judge::CandidatePointer> load_programs(const std::vector<std::string>& programs,
                                                   const Arguments& arguments, report::Console& console);
// The operand at `index`, or our own solver if there is none.
judge::CandidatePointer load_program_or_own(const Arguments& arguments, std::size_t index,
                                            report::Console& console);

Option corpus_option();
store::Corpus corpus_from(const Arguments& arguments);
// For a command that only reads it: one that is named must be there.
store::Corpus existing_corpus_from(const Arguments& arguments);

// Takes away the reports in `out` before `work`, so that no earlier verdict stands. If `work` fails before it
// has written its own, they say why.
Exit replacing_reports(const std::optional<std::string>& out, const std::function<Exit()>& work);

Option jobs_option();
unsigned jobs_from(const Arguments& arguments);

std::optional<std::uint64_t> seed_from(const Arguments& arguments);
// Says which seed it picked.
std::uint64_t pick_seed(report::Console& console);

Option shrink_time_option();
double shrink_seconds_from(const Arguments& arguments);

std::vector<std::string> family_names();

// "-" is standard input.
ReadOptions read_options(const std::string& file, report::Console& console,
                         const Limits& limits = widest_limits);

campaign::Observer observer_for(report::Console& console, const store::Corpus& corpus);

// Confirms, shrinks, stores and shows a failure outside a fuzz run.
Exit pursue_failure(const judge::CandidatePointer& candidate, const campaign::Suspect& suspect,
                    campaign::Pursue pursue, const Limits& limits, const Arguments& arguments,
                    report::Console& console);

}  // namespace mahjong::cli
