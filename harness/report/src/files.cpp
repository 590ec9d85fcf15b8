#include "mahjong/report/render.hpp"

namespace mahjong::report {
namespace {

struct ReportFile {
  const char* name;
  std::string (*render)(const engine::Run&);
};

constexpr std::array<ReportFile, 3> report_files{
    {{"report.json", json_report}, {"junit.xml", junit_report}, {"report.html", html_report}}};

}  // namespace

void write_reports(const engine::Run& run, const support::Path& folder) {
  for (const ReportFile& file : report_files) support::write_atomically(folder / file.name, file.render(run));
}

void remove_reports(const support::Path& folder) {
  std::error_code absent;
  for (const ReportFile& file : report_files) std::filesystem::remove(folder / file.name, absent);
}

bool has_reports(const support::Path& folder) {
  std::error_code absent;
  return std::filesystem::exists(folder / report_files.front().name, absent);
}

}  // namespace mahjong::report
