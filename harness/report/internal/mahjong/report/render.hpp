// Findings and runs as text, and as the files in a run's folder. docs/formats.md lists the JSON's fields.
#pragma once

#include "mahjong/engine/problem.hpp"
#include "mahjong/report/terminal.hpp"

namespace mahjong::report {

// The command that shows the finding again.
std::string repro_line(const engine::Finding& finding, const engine::Problem& problem,
                       const std::string& corpus);
// A command that shows it without the corpus, or "" if its input is too long and has no ID.
std::string lone_repro_line(const engine::Finding& finding, const engine::Problem& problem);
// Where its input is.
std::string stored_file(const engine::Finding& finding, const std::string& corpus);
// "from n = 300 (20 cases) to n = 4 (1 case), in 463 runs", or "" if it was not shrunk.
std::string shrinking_text(const engine::Finding& finding, const engine::Legend& legend, bool with_time);

// "passes when cut to n = 256; costs do not matter.", or "".
std::string what_matters_text(const engine::Finding& finding);

// "PASSED", "FAILED", or "UNKNOWN" for a run that found nothing but did not finish, or could not
// read all of its corpus.
std::string_view verdict_of(const engine::State& state);
// One sentence: what was found, in how much work.
std::string headline(const engine::Run& run);
// "exhaustive search 810; certificate 0"
std::string evidence_text(const engine::Run& run);
// A sentence on what the answers rest on, or "" if they are proved.
std::string basis_text(const engine::Problem& problem);
// A sentence on the timeouts that did not recur, or "".
std::string unconfirmed_text(const engine::State& state);
// The places in the legend of the sizes that the run could have tried.
std::vector<std::size_t> sizes_in_scope(const engine::Run& run);
// Those of the checklist that it did not reach.
std::vector<std::string_view> missing_situations(const engine::Run& run);
// The sizes, situations and planned inputs that it did not try, in a sentence or two; or "".
std::string untried_text(const engine::Run& run);
// "over the contest's 32.0 MiB", or "".
std::string over_the_contest(const engine::Resources& peak, const engine::Identity& identity,
                             const engine::Problem& problem);
// "at most 12 ms of 2.0 s, and 3.2 MiB of 256.0 MiB", and whether that is more than the contest allowed.
std::string usage_text(const engine::Resources& peak, const engine::Identity& identity,
                       const engine::Problem& problem);
// The most that a program took in a run, with the time that a confirmed timeout was stopped at. Nothing if it
// has not run as a process.
std::optional<engine::Resources> peak_of(const engine::Run& run, std::size_t program);
// "took ...", or "was stopped at ..."; or "" if it has no peak.
std::string usage_text(const engine::Run& run, std::size_t program);

std::string json_report(const engine::Run& run);
std::string junit_report(const engine::Run& run);
// One file that needs no network.
std::string html_report(const engine::Run& run);

// report.json, junit.xml and report.html, each atomically.
void write_reports(const engine::Run& run, const support::Path& folder);
// Where an earlier report may wait until write_reports() removes it. The new one is no more open than it.
support::Path set_aside(const support::Path& report);
// The reports that are there. Throws InputError if a file with one of their names is not ours.
std::vector<support::Path> reports_in(const support::Path& folder);

}  // namespace mahjong::report
