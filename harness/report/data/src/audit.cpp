#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "mahjong/report/data.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using data::Audit;
using Fate = Audit::Fate;
using support::counted;
using support::printable;

Tone tone_of(Fate fate) {
  return fate == Fate::against_promise ? Tone::bad : fate == Fate::unknown ? Tone::warning : Tone::good;
}

std::string zoo_table(const Audit& audit, Style style) {
  constexpr std::array words{"rejected", "let through", "unbroken", "unknown"};
  std::vector<Row> rows;
  for (const auto& [solution, grade, fate, breach] : audit.rows) {
    const std::string reason = boost::replace_all_copy(grade.submission.error, solution.name + ' ', "");
    const std::string detail =
        fate == Fate::as_promised ? fmt::format("{} on {}", grade.verdict(), grade.first_failure()->test)
        : fate == Fate::unbroken  ? "a thorough search finds no fault under these bounds and limits"
        : fate == Fate::unknown   ? reason.substr(0, reason.find(":\n"))
                                  : breach;
    rows.push_back(
        {style(tone_of(fate), words[static_cast<std::size_t>(fate)]), solution.name, printable(detail)});
  }
  return table(rows, 3);
}

std::string promises_table(const Audit& audit, Style style) {
  const data::Rules& rules = audit.rules;
  const bool has_scores = !rules.subtasks.empty();
  std::vector<Row> rows{{"solution", "promised", "got", "first failure", "time", "of its limit", "memory"}};
  if (has_scores) rows.front().emplace_back("score");
  for (const auto& [solution, grade, fate, breach] : audit.rows) {
    const data::TestResult* const failure = grade.first_failure();
    const double share = std::min(grade.share_of_limit(), rules.timeout_margin);
    Row& row = rows.emplace_back(Row{printable(solution.name), printable(solution.promised),
                                     style(tone_of(fate), grade.verdict()),
                                     failure != nullptr ? printable(failure->test) : "-"});
    if (grade.is_judged())
      row.insert(row.end(),
                 {fmt::format("{:.2f}s", grade.peak().seconds),
                  fmt::format("{}{:.0f}%", share == rules.timeout_margin ? "over " : "", 100 * share),
                  support::format_bytes(grade.peak().memory)});
    if (has_scores && grade.is_judged()) row.push_back(data::points_text(grade.score(rules).value_or(0)));
    row.resize(rows.front().size(), "-");
  }
  return audit.rows.empty() ? "" : table(rows, 4) + '\n';
}

std::string package_totals(const Audit& audit) {
  const description::Description& problem = audit.problem;
  const std::size_t tests = problem.data.tests.size();
  return fmt::format("; {} of {} {}; {} of {} as promised{}", tests - audit.bad_tests, counted(tests, "test"),
                     problem.has_validator() || problem.spec ? "sound" : "read, and not validated",
                     audit.count(Fate::as_promised), counted(problem.solutions.size(), "solution"),
                     audit.all_unchecked() == 0
                         ? ""
                         : fmt::format("; {} not checked", counted(audit.all_unchecked(), "thing")));
}

std::string folder_totals(const Audit& audit) {
  const description::Description& problem = audit.problem;
  const auto also = [&](Fate fate, const char* word) {
    return audit.count(fate) == 0 ? "" : fmt::format(", {} {}", audit.count(fate), word);
  };
  const std::string basis =
      !audit.rows.empty()
          ? fmt::format("{} of {} wrong solutions rejected{}{}{}", audit.count(Fate::as_promised),
                        audit.rows.size(), also(Fate::against_promise, "let through"),
                        also(Fate::unbroken, "unbroken"), also(Fate::unknown, "unknown"))
      : problem.has_proved_answers ? "the zoo was not run"
      : problem.reference.empty()  ? "with no --reference, no answer was checked"
                                   : "answers compared with the reference's";
  return fmt::format(" in {}{}; {}; {}", counted(problem.data.tests.size(), "test"),
                     problem.has_proved_answers ? " of " + counted(audit.cases, "case") : "",
                     audit.has_manifest ? "hashes compared" : "no manifest", basis);
}

}  // namespace

std::string audit_text(const Audit& audit, Style style) {
  constexpr std::size_t most_in_full = 8;  // one mistake in a validator may refuse every test
  const bool is_package = audit.problem.judges_own_tests();
  std::vector<std::string> unchecked = audit.unchecked;
  std::vector<data::Fault> faults = audit.faults;
  for (const auto& [solution, grade, fate, breach] : audit.rows) {
    if (is_package && fate == Fate::unknown) unchecked.push_back(grade.submission.error);
    if (is_package && fate == Fate::against_promise)
      faults.push_back({"", fmt::format("{} is promised as {}, but {}", printable(solution.name),
                                        printable(solution.promised), breach)});
  }

  std::string text = audit.limits.empty() ? "" : audit.limits + ".\n\n";
  text += is_package ? promises_table(audit, style) : zoo_table(audit, style);
  for (const auto& [path, reason] : audit.problem.data.skipped)
    text += fmt::format("{} {}: {}\n", style(Tone::warning, "skipped"), printable(path), printable(reason));
  for (const std::string& what : unchecked)
    text += fmt::format("{} {}\n", style(Tone::warning, "not checked:"), support::printable_lines(what));
  for (std::size_t shown = 0; const auto& [kind, detail, test] : faults) {
    text += fmt::format("{}: {}\n", style(Tone::bad, is_package ? "fault" : kind),
                        ++shown <= most_in_full ? detail : detail.substr(0, detail.find('\n')));
  }
  return text + (is_package && !faults.empty() ? "\n" : "");
}

ContestRow contest_row(const std::string& name, const Audit& audit) {
  return {name,
          audit.all_faults() > 0      ? "FAILED"
          : audit.all_unchecked() > 0 ? "UNKNOWN"
                                      : "PASSED",
          counted(audit.all_faults(), "fault") +
              (audit.problem.judges_own_tests() ? package_totals(audit) : folder_totals(audit)) + '.'};
}

std::string audit_verdict(const Audit& audit, Style style) {
  const ContestRow row = contest_row("", audit);
  return fmt::format("{}{}: {}\n", audit.coverage, styled_ending(row.verdict, style), row.headline);
}

}  // namespace mahjong::report
