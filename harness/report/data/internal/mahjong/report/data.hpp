// Renders descriptions, and what comes of test sets: grades, audits, diffs and builds.
#pragma once

#include "mahjong/data/audit.hpp"
#include "mahjong/data/build.hpp"
#include "mahjong/data/diff.hpp"
#include "mahjong/engine/slowness.hpp"
#include "mahjong/report/contest.hpp"

namespace mahjong::report {

// A matrix has each program's result on each test. One for samples also shows every wrong output.
enum class View : std::uint8_t { matrix, samples, row_for_each };

// Returns the results, and then the totals.
std::string results_text(const data::Results& results, const std::vector<std::string>& skipped, View view,
                         Style style);
// Throws if the folder cannot be written, or has results that are not ours, so that no grading is lost for
// it.
void prepare_results(const support::Path& folder);
// Writes the results and returns the table's path. An interrupted run's results go to files of their own, so
// that earlier results stand until all of them can be replaced.
support::Path write_results(const data::Results& results, const std::string& data,
                            const support::Path& folder);

// The first returns the solutions and the faults, and the second the verdict.
std::string audit_text(const data::Audit& audit, Style style);
std::string audit_verdict(const data::Audit& audit, Style style);
ContestRow contest_row(const std::string& name, const data::Audit& audit);

std::string diff_text(const data::Diff& diff, Style style);
// Returns a row for each program whose result differs between the old tests and the new.
std::string changed_grades_text(const data::Results& old, const data::Results& now, Style style);

std::string build_text(const data::BuildSummary& summary, const data::BuildSettings& settings,
                       bool has_proved_answers, Style style);

// Returns the spec in the plain notation, with what else the statement says as comments.
std::string statement_text(const description::Statement& statement);
std::string heaviest_text(engine::Heaviest heaviest, const engine::Identity& program,
                          const engine::Problem& problem, Style style);
// Writes the slowest input, and the one that takes the most memory, with their answers.
void save_heaviest(const engine::Heaviest& heaviest, const engine::Problem& problem,
                   const support::Path& out);

}  // namespace mahjong::report
