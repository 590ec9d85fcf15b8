#include <fmt/format.h>
#include <fmt/ranges.h>

#include "html.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

std::string failure_facts(const engine::Finding& finding) {
  const engine::Judgement& judgement = finding.judgement;
  std::string facts;
  if (!judgement.ending.empty())
    facts += html_fact("Ending", support::escape_markup("The program " + judgement.ending + '.'));
  if (finding.label == engine::Label::flaky)
    facts += html_fact("Flaky",
                       fmt::format("It failed {} of {} runs on this input.", finding.failures, finding.runs));
  return facts + html_fact("At", html_text("code", judgement.faulting_line)) +
         html_fact("Hint", html_text("samp", judgement.hint)) +
         html_fact("Standard error", html_text("pre", judgement.errors));
}

std::string history_facts(const engine::Finding& finding, const engine::Run& run) {
  const engine::Finding::Source& source = finding.source;
  std::string also_seen;
  for (const engine::Signature& other : finding.also_seen)
    also_seen += (also_seen.empty() ? "" : "; ") + to_string(other);
  const std::string id = source.id.empty() ? "" : " on " + html_text("code", source.id);
  const std::string found = source.position
                                ? "after " + support::format_seconds(source.seconds) + id
                                : "when stored inputs were replayed" + (id.empty() ? "" : "; at first" + id);
  const std::string more = finding.hits > 0 ? fmt::format("; {} failed this way",
                                                          support::counted(finding.hits, "generated input"))
                           : run.settings.keep_going || run.state.inputs > 0 ? ""
                                                                             : "; the run stopped there";
  return html_fact("Stored as", html_text("code", stored_file(finding, run.settings.corpus))) +
         html_fact("Found", found + more) +
         html_fact("Shrunk", shrinking_text(finding, run.problem->legend(), false)) +
         html_fact("Also seen", support::escape_markup(also_seen));
}

// What a page may still hold.
struct PageRoom {
  double drawings = 1;  // as a share
  std::size_t file_bytes = 4 * support::mebibyte;
};

// Shows a file. One that is too large, or is not plain text, is linked at its `place` in the run's folder.
std::string file_fact(std::string_view term, const support::Path& place, const std::string& text,
                      PageRoom& room, bool is_open = false) {
  constexpr std::size_t always_held = 4096;
  if (text.size() > std::max(room.file_bytes, always_held) || support::printable_lines(text) != text)
    return html_fact(term, fmt::format("<a href='{0}' download>{0}</a>, beside this page",
                                       support::escape_markup(place.string())));
  room.file_bytes -= std::min(room.file_bytes, text.size());
  // A parser drops the first line end in a <pre>.
  return html_fact(
      term,
      fmt::format("<details class='file' data-name='{}'{}><summary>{}</summary><pre>\n{}</pre></details>",
                  support::escape_markup(place.filename().string()), is_open ? " open" : "",
                  support::counted(support::split_lines(text).size(), "line"), support::escape_markup(text)));
}

std::string command_fact(std::string_view term, const std::string& markup, std::string_view where) {
  return html_fact(
      term, fmt::format("<span class='repro'>{}</span><small class='quiet'>{}</small>", markup, where));
}

std::string finding_body(const engine::Run& run, const engine::Finding& finding, PageRoom& room) {
  const std::string& corpus = run.settings.corpus;
  const std::string remark = html_fact("Why", support::escape_markup(finding.remark));
  const std::string repro =
      command_fact("Repro", html_text("code", repro_line(finding, *run.problem, corpus)),
                   "in the folder where the run began");
  const engine::TestPointer& test = finding.input;
  if (!test) {
    return fmt::format("<dl>{}{}{}</dl>\n",
                       html_fact(finding.label == engine::Label::fixed ? "Now passes" : "Input",
                                 html_text("code", finding.regression)),
                       remark, repro);
  }
  run.problem->new_referee()->solve(*test, engine::Solving::usual);
  const support::Path stem = "regressions/" + finding.regression;
  // The built-in problem draws its input.
  std::string files =
      file_fact("Input", stem.string() + ".in", test->text(), room, run.problem->definition() != nullptr);
  const bool is_interactive = !finding.judgement.dialogue.empty();
  if (test->is_answered() && !is_interactive)
    files += file_fact("Expected output", stem.string() + ".ans", test->answers(), room);
  if (finding.output)
    files += file_fact(is_interactive ? "Transcript" : "Given output", output_file(finding), *finding.output,
                       room);
  if (!finding.new_test.empty())
    files += html_fact("New test", fmt::format("<a href='./{0}'>{0}</a>, ready to copy into the package",
                                               support::escape_markup(finding.new_test)));
  return fmt::format(
      "<dl>{}{}{}{}{}{}</dl>\n{}<dl class='quiet'>{}</dl>\n", remark, repro,
      command_fact("Anywhere", "<code>mahjong repro <var class='run-folder'>RUN_DIR</var></code>",
                   "with the folder that holds this page; it shows every finding"),
      files, html_fact("What matters", support::escape_markup(what_matters_text(finding))),
      failure_facts(finding), run.problem->explainer().html(finding, room.drawings),
      history_facts(finding, run));
}

std::string article(const engine::Run& run, const engine::Finding& finding, std::size_t index,
                    PageRoom& room) {
  return fmt::format(
      "<article id='finding-{0}'><h2><span class='label {1}'>{1}</span> {2}{3}</h2>\n{4}</article>\n",
      index + 1, name_of(finding.label), support::escape_markup(to_string(finding.signature())),
      finding.is_tie() ? "" : " <small>in " + html_program(finding.program) + "</small>",
      finding_body(run, finding, room));
}

}  // namespace

std::string html_findings(const engine::Run& run, const std::vector<engine::Finding>& findings) {
  const std::vector<std::size_t> leaders = engine::leaders_of(findings);
  // The leaders get the page's room first.
  PageRoom room;
  std::map<std::size_t, std::string> articles;
  std::map<std::size_t, std::vector<std::string>> repeats;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (leaders[i] == i) articles[i] = article(run, findings[i], i, room);
  }
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (leaders[i] != i) repeats[leaders[i]].push_back(article(run, findings[i], i, room));
  }
  std::string html;
  for (const auto& [i, leader] : articles) {
    html += leader;
    if (!repeats.contains(i)) continue;
    html += fmt::format(
        "<details class='repeats'><summary>{}: the same program and verdict, so likely the same "
        "bug</summary>\n{}</details>\n",
        support::counted(repeats[i].size(), "repeat"), fmt::join(repeats[i], ""));
  }
  return html;
}

}  // namespace mahjong::report
