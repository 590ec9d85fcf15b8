// Findings and runs as text, and as the files in a run's folder. docs/formats.md lists the JSON's fields.
#pragma once

#include "mahjong/engine/reproduce.hpp"
#include "mahjong/report/terminal.hpp"

namespace mahjong::report {

// Returns the command that shows the finding again.
std::string repro_line(const engine::Finding& finding, const engine::Problem& problem,
                       const std::string& corpus);
// Returns the path of the finding's stored input.
std::string stored_file(const engine::Finding& finding, const std::string& corpus);
// Returns text such as "from n = 300 (20 cases) to n = 4 (1 case), in 463 runs", or "" if nothing was shrunk.
std::string shrinking_text(const engine::Finding& finding, const engine::Legend& legend, bool with_time);

// Returns " in NAME", or "" for a failure that blames nobody.
std::string blame_text(const engine::Signature& signature, const engine::Identity& program);

// Returns text such as "passes when cut to n = 256; costs do not matter.", or "".
std::string what_matters_text(const engine::Finding& finding);

// Returns "PASSED", "FAILED", or "UNKNOWN" for a run that found nothing and has a reason in why_unknown().
std::string_view verdict_of(const engine::Run& run);
std::string styled_ending(std::string_view verdict, Style style);
// Returns one sentence that says what was found, in how much work.
std::string headline(const engine::Run& run);
// Returns text such as "exhaustive search 810; certificate 0".
std::string evidence_text(const engine::Run& run);
// Returns sentences on what the answers rest on, and how far they were compared; or "" if they are proved.
std::string basis_text(const engine::Run& run);
// Returns a line for each thing that did not count, or that made the run show less than it might seem to.
std::string asides_text(const engine::Run& run);
// Returns the legend indices of the sizes that the run has tried, or could have.
std::vector<std::size_t> sizes_to_show(const engine::Run& run);
// Returns the checklist's situations that the run did not reach.
std::vector<std::string_view> missing_situations(const engine::Run& run);
// Returns a sentence or two on the sizes, situations and planned inputs that the run did not try; or "".
std::string untried_text(const engine::Run& run);
// Returns text such as "over the contest's 32.0 MiB", or "" if the peak is within the contest's limits.
std::string over_the_contest(const engine::Resources& peak, const engine::Identity& identity,
                             const engine::Problem& problem);
// Returns "at most 12 ms of 2.0 s, and 3.2 MiB of 256.0 MiB", noting any excess over the contest's limits.
std::string usage_text(const engine::Resources& peak, const engine::Identity& identity,
                       const engine::Problem& problem);
// Returns the most that a program took in a run, counting the time at which a confirmed timeout was stopped.
// Returns nothing if the program has not run as a process.
std::optional<engine::Resources> peak_of(const engine::Run& run, std::size_t program);
// Returns "took ..." or "was stopped at ...", or "" if the program has no peak.
std::string usage_text(const engine::Run& run, std::size_t program);

// Returns text such as "12 bytes" or "3 cases up to n = 5".
std::string size_phrase(const engine::Size& size);
// Returns what came of running a program again on the test that has this name.
std::string reproduction_text(const engine::Reproduction& result, const std::string& name,
                              const std::string& what_matters, const engine::Identity& program,
                              const engine::Problem& problem, Style style);

// Returns where a run's folder keeps the problem's spec, or "" if there is none.
std::string spec_copy(const engine::Legend& legend);

std::string json_report(const engine::Run& run);
std::string junit_report(const engine::Run& run);
// Returns the HTML report, as one file that needs no network.
std::string html_report(const engine::Run& run);

// Writes report.json, junit.xml, report.html and any spec, each atomically.
void write_reports(const engine::Run& run, const support::Path& folder);
// Returns where an old report waits until write_reports() removes it. The new one is no more open than it.
support::Path set_aside(const support::Path& report);
// Returns the reports in the folder. Throws InputError if a file with one of their names is not ours.
std::vector<support::Path> reports_in(const support::Path& folder);

}  // namespace mahjong::report
