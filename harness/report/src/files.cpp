#include "mahjong/report/files.hpp"

namespace mahjong::report {

void write_reports(const campaign::Run& run, const support::Path& folder) {
  support::write_atomically(folder / "report.json", json_report(run));
  support::write_atomically(folder / "junit.xml", junit_report(run));
  support::write_atomically(folder / "report.html", html_report(run));
}

}  // namespace mahjong::report
