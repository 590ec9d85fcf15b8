#include "convert.hpp"
#include "mahjong/report/files.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/terminal.hpp"

namespace mahjong::report {

using compat::to_engine;

std::string repro_line(const campaign::Finding& finding, const std::string& corpus) {
  return repro_line(to_engine(finding), *boards::problem_for(), corpus);
}

std::string failure_text(const Input& input, const judge::Judgement& judgement) {
  return failure_text({boards::test_of(input), to_engine(judgement)}, *boards::problem_for());
}

std::string finding_text(const campaign::Finding& finding, const std::string& corpus, Style style) {
  return finding_text(to_engine(finding), *boards::problem_for(), corpus, style);
}

std::string_view verdict_of(const campaign::Run& run) { return verdict_of(to_engine(run).state); }
std::string headline(const campaign::Run& run) { return headline(to_engine(run)); }
std::string summary_text(const campaign::Run& run, Style style) {
  return summary_text(to_engine(run), style);
}
std::string json_report(const campaign::Run& run) { return json_report(to_engine(run)); }
std::string junit_report(const campaign::Run& run) { return junit_report(to_engine(run)); }
std::string html_report(const campaign::Run& run) { return html_report(to_engine(run)); }
void write_reports(const campaign::Run& run, const support::Path& folder) {
  write_reports(to_engine(run), folder);
}

}  // namespace mahjong::report
