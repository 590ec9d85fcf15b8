// The reports that stand above those of a contest's problems. docs/formats.md lists the JSON's fields.
#pragma once

#include "mahjong/report/render.hpp"

namespace mahjong::report {

// What came of one problem. Its texts are printable.
struct ContestRow {
  std::string name;  // of its folder in the contest's run
  std::string verdict = "UNKNOWN";
  std::string headline = "not started";
  std::string cause = {};  // that stopped it
  // Only a fuzz run has the rest.
  std::string changes = {};
  bool has_news = false;
  std::uint64_t inputs = 0;
  double seconds = 0;
  std::string junit = {};
};

ContestRow contest_row(const std::string& name, const engine::Run& run);

struct Contest {
  std::string title;  // printable
  std::optional<std::uint64_t> seed = {};
  engine::Status status = engine::Status::running;
  std::vector<ContestRow> rows = {};

  auto count(std::string_view verdict) const {
    return std::ranges::count(rows, verdict, &ContestRow::verdict);
  }
  std::string_view verdict() const;
  std::string headline() const;
  // Returns the rows with news first, then the other failures, then those that could not pass.
  std::vector<ContestRow> sorted_rows() const;
};

std::string contest_text(const Contest& contest, Style style);
std::string json_report(const Contest& contest);
std::string junit_report(const Contest& contest);
std::string html_report(const Contest& contest);
void write_reports(const Contest& contest, const support::Path& folder);

}  // namespace mahjong::report
