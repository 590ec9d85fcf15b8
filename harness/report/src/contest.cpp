#include "mahjong/report/contest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "html.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {

ContestRow contest_row(const std::string& name, const engine::Run& run) {
  const bool was_stopped = run.state.status == engine::Status::fault && !run.state.problems.empty();
  return {name,
          std::string(verdict_of(run)),
          headline(run),
          was_stopped ? run.state.problems.back() : "",
          changes_text(run),
          has_news(run.state),
          run.state.inputs,
          run.state.seconds,
          junit_report(run)};
}

std::string_view Contest::verdict() const {
  return count("FAILED") > 0                                          ? "FAILED"
         : count("UNKNOWN") > 0 || status != engine::Status::complete ? "UNKNOWN"
                                                                      : "PASSED";
}

std::string Contest::headline() const {
  return fmt::format("of {}, {} passed, {} failed and {} unknown{}{}.",
                     support::counted(rows.size(), "problem"), count("PASSED"), count("FAILED"),
                     count("UNKNOWN"), seed ? fmt::format("; seed {}", *seed) : "",
                     status == engine::Status::complete ? "" : fmt::format("; status: {}", name_of(status)));
}

std::vector<ContestRow> Contest::sorted_rows() const {
  std::vector<ContestRow> sorted = rows;
  std::ranges::stable_sort(sorted, {}, [](const ContestRow& row) {
    const bool has_changed = row.changes.starts_with("What changed");
    return std::tuple(!row.has_news, !has_changed, row.verdict != "FAILED", row.verdict != "UNKNOWN");
  });
  return sorted;
}

std::string contest_text(const Contest& contest, Style style) {
  std::vector<Row> rows;
  for (const ContestRow& row : contest.sorted_rows()) {
    const std::string what =
        row.cause.empty() ? row.headline : std::string(support::split_lines(row.cause).front());
    rows.push_back(
        {row.name, styled_ending(row.verdict, style), row.changes + (row.changes.empty() ? "" : " ") + what});
  }
  return fmt::format("{}{}: {}\n", table(rows, 3), styled_ending(contest.verdict(), style),
                     contest.headline());
}

std::string html_report(const Contest& contest) {
  std::string rows;
  std::vector<std::string> with_news;
  for (const ContestRow& row : contest.sorted_rows()) {
    // A name has only letters, digits and marks that are safe in a link.
    const std::string name = support::escape_markup(row.name);
    if (row.has_news) with_news.push_back(name);
    rows += fmt::format(
        "<tr><th scope='row'>{0}</th><td><span class='label {1}'>{1}</span> {2} {3}{4}</td></tr>\n",
        row.junit.empty() ? name : fmt::format("<a href='./{0}/report.html'>{0}</a>", name), row.verdict,
        html_text("b", row.changes), support::escape_markup(row.headline), html_text("pre", row.cause));
  }
  const std::string news =
      with_news.empty() ? ""
                        : fmt::format("<p id='changes'>New failures in {}.</p>", fmt::join(with_news, ", "));
  return html_page({contest.verdict(), contest.title, contest.seed.value_or(0),
                    news + html_text("p", contest.headline()) + html_text("p", status_advice(contest.status)),
                    "<table id='programs' aria-label='The problems'>\n" + rows + "</table>\n"});
}

}  // namespace mahjong::report
