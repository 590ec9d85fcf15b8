// Runs a command on each problem of a contest, and keeps the reports that stand above theirs.
#pragma once

#include "mahjong/report/contest.hpp"
#include "reports.hpp"

namespace mahjong::cli {

// What a contest's run folder holds for a resume and for a merge.
struct Night {
  std::string title;
  std::uint64_t seed = 0;
  std::optional<double> seconds = {};
  std::vector<std::pair<std::string, std::string>> causes = {};  // each problem, and what stopped it or ""
  bool is_complete = false;
};

// Returns nothing if the folder holds no contest's run. Throws InputError.
std::optional<Night> load_night(const support::Path& folder);

// The work is given the options of one problem, and may change its row at any time.
using ProblemWork = std::function<Exit(const Arguments&, report::ContestRow&)>;

class ContestRun {
 public:
  // Returns nothing unless --problem names a contest. Throws InputError for an option that is one problem's.
  static std::optional<ContestRun> named_by(const Arguments& arguments, report::Console& console);
  ContestRun(const Arguments& arguments, const std::string& title, const std::vector<std::string>& names,
             report::Console& console);

  // Whatever stops the work is only that problem's cause. Does nothing after a stop request.
  void run(std::size_t problem, const ProblemWork& work);
  // Fuzzes every problem with `work`, and finishes. Defined in contest_fuzz.cpp.
  Exit fuzz(Exit (*work)(const Arguments&, Attempt&, report::Console&));
  Exit finish(bool is_complete = true);

  report::Contest contest;

 private:
  void write_reports() const;

  const Arguments& arguments_;
  report::Console& console_;
  const std::optional<support::Path> out_ = arguments_.text("out");
  std::vector<support::Path> places_;
  std::vector<Exit> exits_;
  std::optional<Night> night_;  // if set, it is saved with the reports
  std::optional<support::FolderLock> lock_;
};

}  // namespace mahjong::cli
