#include "mahjong/report/render.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/replacing.hpp"

namespace mahjong::report {
namespace {

struct ReportFile {
  const char* name;
  std::string (*render)(const engine::Run&);
  support::Recogniser is_ours;
};

const std::array<ReportFile, 3> report_files{
    {{"report.json", json_report, support::starts_with_marks({R"({"format":1,"verdict":)", R"("status":)"})},
     {"junit.xml", junit_report, support::starts_with_marks({R"(<testsuitesname="mahjong)"})},
     {"report.html", html_report,
      support::starts_with_marks({"default-src'none';", "<title>", ":mahjong,"})}}};

}  // namespace

support::Path set_aside(const support::Path& report) {
  return report.parent_path() / (".earlier-" + report.filename().string());
}

// The name comes from the content, so that no file of the user's is replaced.
std::string spec_copy(const engine::Legend& legend) {
  if (legend.spec_file.empty()) return "";
  return "spec-" + support::sha256(legend.spec_text).substr(0, 12) +
         (legend.spec_file.ends_with(".md") ? ".md" : ".txt");
}

void write_reports(const engine::Run& run, const support::Path& folder) {
  namespace fs = std::filesystem;
  if (const std::string spec = spec_copy(run.problem->legend()); !spec.empty() && !fs::exists(folder / spec))
    support::write_atomically(folder / spec, run.problem->legend().spec_text);
  for (const ReportFile& file : report_files) {
    const support::Path earlier = set_aside(folder / file.name);
    const fs::file_status status = fs::status(earlier);
    support::write_atomically(folder / file.name, file.render(run), status.permissions() & fs::perms{0666});
    if (fs::exists(status)) fs::remove(earlier);
  }
}

std::vector<support::Path> reports_in(const support::Path& folder) {
  std::vector<support::Path> found;
  for (const ReportFile& file : report_files) {
    support::require_replaceable(folder / file.name, file.is_ours);
    if (std::error_code absent; std::filesystem::exists(folder / file.name, absent))
      found.push_back(folder / file.name);
  }
  return found;
}

}  // namespace mahjong::report
