// The page around its parts. All of it but the drawings can be read with scripts turned off.
#include "html.hpp"

#include <fmt/format.h>

#include "mahjong/support/base64.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

// How a Content-Security-Policy names the one style or script that it allows.
std::string policy_hash(std::string_view content) {
  return "'sha256-" + support::sha256_in_base64(content) + "'";
}

std::string_view status_advice(engine::Status status) {
  switch (status) {
    case engine::Status::running:
      return "This page was written when the run started, and is replaced when it ends. If the run was "
             "killed, the same command with --resume goes on from its checkpoint.";
    case engine::Status::interrupted:
      return "The run was stopped early. The same command with --resume goes on from here.";
    case engine::Status::fault:
      return "The run could not go on, for the reason below. No program is blamed for that.";
    case engine::Status::incomplete:
      return "Some shards are missing or unfinished, so this is only part of the run.";
    case engine::Status::complete:
      break;
  }
  return "";
}

std::string page_header(const engine::Run& run) {
  const std::string_view verdict = verdict_of(run.state);
  std::string notes = html_text("li", status_advice(run.state.status));
  for (const std::string& problem : run.state.problems) notes += html_text("li", problem);
  notes += html_text("li", unconfirmed_text(run.state));
  return fmt::format("<header class='{0}'><h1><span aria-hidden='true'>{1}</span> {0}</h1>{2}{3}</header>\n",
                     verdict,
                     verdict == "PASSED"   ? "✓"
                     : verdict == "FAILED" ? "✕"
                                           : "?",
                     html_text("p", headline(run)) + html_text("p", untried_text(run)),
                     notes.empty() ? "" : "<ul id='notes'>" + notes + "</ul>");
}

std::string program_table(const engine::Run& run, const std::vector<engine::Finding>& findings) {
  std::string rows;
  for (std::size_t program = 0; program < run.settings.programs.size(); ++program) {
    std::string links;
    for (std::size_t index = 0; index < findings.size(); ++index) {
      const engine::Finding& finding = findings[index];
      if (finding.source.program != program) continue;
      links += fmt::format("<li><span class='label {0}'>{0}</span> <a href='#finding-{1}'>{2}</a></li>",
                           name_of(finding.label), index + 1,
                           support::escape_markup(to_string(finding.signature())));
    }
    const std::string usage = usage_text(run, program);
    rows += fmt::format("<tr><th scope='row'>{}</th><td>{}{}</td></tr>\n",
                        html_text("code", run.settings.programs[program].name),
                        links.empty() ? "no failure found" : "<ul>" + links + "</ul>",
                        usage.empty() ? "" : html_text("div", "It took " + usage + '.'));
  }
  return "<table id='programs' aria-label='Findings by program'>\n" + rows + "</table>\n";
}

std::string settings_section(const engine::Run& run) {
  return "<section><h2>Settings</h2><dl>" + html_fact("Options", html_text("code", options_text(run))) +
         html_fact("Corpus", html_text("code", run.settings.corpus)) + "</dl></section>\n";
}

}  // namespace

std::string html_fact(std::string_view term, const std::string& markup) {
  return markup.empty() ? "" : fmt::format("<dt>{}</dt><dd>{}</dd>\n", term, markup);
}

std::string html_text(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : fmt::format("<{0}>{1}</{0}>", tag, support::escape_markup(text));
}

std::string html_report(const engine::Run& run) {
  const std::vector<engine::Finding> findings = findings_of(run.state);
  const std::string body = program_table(run, findings) + html_findings(run, findings) + html_coverage(run) +
                           html_throughput(run.state) + settings_section(run);
  const engine::Explainer& explainer = run.problem->explainer();
  const std::string style = std::string(embedded_style()).append(explainer.page_style());
  const std::string script = std::string(embedded_script()).append(explainer.page_script());
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src {}; script-src {}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}: mahjong, seed {}</title>
<style>{}</style>
</head>
<body>
{}<main>
{}</main>
<script type="module">{}</script>
</body>
</html>
)",
      policy_hash(style), policy_hash(script), verdict_of(run.state), run.settings.scope.seed, style,
      page_header(run), body, script);
}

}  // namespace mahjong::report
