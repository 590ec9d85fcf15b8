#include "mahjong/report/contest.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/replacing.hpp"

namespace mahjong::report {
namespace {

struct ReportFile {
  const char* name;
  support::Recogniser is_ours;
};

const std::array<ReportFile, 3> report_files{
    {{"report.json", support::starts_with_marks({R"({"format":1,"verdict":)", R"("status":)"})},
     {"junit.xml", support::starts_with_marks({R"(<testsuitesname="mahjong)"})},
     {"report.html", support::starts_with_marks({"default-src'none';", "<title>", ":mahjong,"})}}};

// The texts are in the order of the files.
void write_files(const std::array<std::string, 3>& texts, const support::Path& folder) {
  for (auto text = texts.begin(); const ReportFile& file : report_files) {
    const support::Path earlier = set_aside(folder / file.name);
    const std::filesystem::file_status status = std::filesystem::status(earlier);
    support::write_atomically(folder / file.name, *text++,
                              status.permissions() & std::filesystem::perms{0666});
    if (exists(status)) std::filesystem::remove(earlier);
  }
}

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
  write_files({json_report(run), junit_report(run), html_report(run)}, folder);
}

void write_reports(const Contest& contest, const support::Path& folder) {
  write_files({json_report(contest), junit_report(contest), html_report(contest)}, folder);
}

std::vector<support::Path> reports_in(const support::Path& folder) {
  std::vector<support::Path> found;
  for (const ReportFile& file : report_files) {
    support::require_replaceable(folder / file.name, file.is_ours);
    if (support::is_present(folder / file.name)) found.push_back(folder / file.name);
  }
  return found;
}

}  // namespace mahjong::report
