#include <fmt/format.h>

#include "html.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

std::string failure_facts(const engine::Finding& finding) {
  const engine::Failure& failure = finding.failure;
  const engine::Judgement& judgement = failure.judgement;
  std::string facts;
  if (!judgement.ending.empty())
    facts += html_fact("Ending", support::escape_markup("The program " + judgement.ending + '.'));
  if (finding.label == engine::Label::flaky)
    facts += html_fact("Flaky",
                       fmt::format("It failed {} of {} runs on this input.", failure.failures, failure.runs));
  return facts + html_fact("At", html_text("code", judgement.faulting_line)) +
         html_fact("Hint", support::escape_markup(judgement.hint)) +
         html_fact("Standard error", html_text("pre", judgement.errors));
}

std::string history_facts(const engine::Finding& finding, const std::string& corpus) {
  const engine::Finding::Source& source = finding.source;
  std::string also_seen;
  for (const engine::Signature& other : finding.also_seen)
    also_seen += (also_seen.empty() ? "" : "; ") + to_string(other);
  return html_fact("Stored as", html_text("code", stored_file(finding, corpus))) +
         html_fact("Found",
                   fmt::format("after {}{}; {} failed this way", support::format_seconds(source.seconds),
                               source.id.empty() ? "" : " on " + html_text("code", source.id),
                               support::counted(finding.hits, "generated input"))) +
         html_fact("Shrunk", shrinking_text(finding, false)) +
         html_fact("Also seen", support::escape_markup(also_seen));
}

// What a page may still hold.
struct PageRoom {
  double drawings = 1;  // as a share
  std::size_t file_bytes = 4 * support::mebibyte;
};

// One that is too large for the page, or is not plain text, is linked in the run's folder.
std::string file_fact(std::string_view term, const std::string& name, const std::string& text,
                      PageRoom& room) {
  constexpr std::size_t always_held = 4096;
  const std::string shown_name = support::escape_markup(name);
  if (text.size() > std::max(room.file_bytes, always_held) || support::printable_lines(text) != text)
    return html_fact(
        term,
        fmt::format("<a href='regressions/{0}' download>regressions/{0}</a>, beside this page", shown_name));
  room.file_bytes -= std::min(room.file_bytes, text.size());
  // A parser drops the first line end in a <pre>.
  return html_fact(
      term, fmt::format("<details class='file' data-name='{}'><summary>{}</summary><pre>\n{}</pre></details>",
                        shown_name, support::counted(support::split_lines(text).size(), "line"),
                        support::escape_markup(text)));
}

std::string finding_body(const engine::Run& run, const engine::Finding& finding, PageRoom& room) {
  const std::string& corpus = run.settings.corpus;
  const std::string repro =
      html_fact("Repro", "<span class='repro'>" +
                             html_text("code", repro_line(finding, *run.problem, corpus)) + "</span>");
  const engine::TestPointer& test = finding.failure.test;
  if (!test)
    return fmt::format("<dl>{}{}</dl>\n", html_fact("Now passes", html_text("code", finding.regression)),
                       repro);
  run.problem->new_referee()->solve(*test, engine::Rigour::usual);
  std::string files = file_fact("Input", finding.regression + ".in", test->text(), room);
  files += file_fact("Expected output", finding.regression + ".ans", test->answers(), room);
  return fmt::format("<dl>{}{}{}{}</dl>\n{}<dl class='quiet'>{}</dl>\n", repro, files,
                     html_fact("What matters", support::escape_markup(what_matters_text(finding))),
                     failure_facts(finding), run.problem->explainer().html(finding.failure, room.drawings),
                     history_facts(finding, corpus));
}

}  // namespace

std::string html_findings(const engine::Run& run, const std::vector<engine::Finding>& findings) {
  std::string html;
  PageRoom room;
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const engine::Finding& finding = findings[index];
    html += fmt::format(
        "<article id='finding-{0}'><h2><span class='label {1}'>{1}</span> {2} <small>in {3}</small></h2>\n"
        "{4}</article>\n",
        index + 1, name_of(finding.label), support::escape_markup(to_string(finding.signature())),
        html_program(finding.program), finding_body(run, finding, room));
  }
  return html;
}

}  // namespace mahjong::report
