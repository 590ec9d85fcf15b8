// The page around its parts. All of it but the boards can be read with scripts turned off.
#include "html.hpp"

#include <fmt/format.h>

#include "mahjong/report/files.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

// How a Content-Security-Policy names the one style or script that it allows.
std::string policy_hash(std::string_view content) {
  constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const std::string hex = support::sha256(content) + "00";
  std::string digits;
  for (std::size_t at = 0; at < hex.size(); at += 3) {
    const unsigned long twelve_bits = std::stoul(hex.substr(at, 3), nullptr, 16);
    digits += {base64[twelve_bits / 64], base64[twelve_bits % 64]};
  }
  digits.back() = '=';
  return "'sha256-" + digits + "'";
}

std::string_view status_advice(campaign::Status status) {
  switch (status) {
    case campaign::Status::running:
      return "This page was written when the run started, and is replaced when it ends. If the run was "
             "killed, the same command with --resume goes on from its checkpoint.";
    case campaign::Status::interrupted:
      return "The run was stopped early. The same command with --resume goes on from here.";
    case campaign::Status::fault:
      return "The run could not go on, for the reason below. No program is blamed for that.";
    case campaign::Status::incomplete:
      return "Some shards are missing or unfinished, so this is only part of the run.";
    case campaign::Status::complete:
      break;
  }
  return "";
}

std::string page_header(const campaign::Run& run) {
  const std::string_view verdict = verdict_of(run);
  std::string notes = html_text("li", status_advice(run.status));
  for (const std::string& problem : run.problems) notes += html_text("li", problem);
  if (run.unconfirmed_timeouts > 0) {
    notes += html_text("li", support::counted(run.unconfirmed_timeouts, "timeout") +
                                 " did not recur when run alone, and did not count.");
  }
  return fmt::format("<header class='{0}'><h1><span aria-hidden='true'>{1}</span> {0}</h1>{2}{3}</header>\n",
                     verdict,
                     verdict == "PASSED"   ? "✓"
                     : verdict == "FAILED" ? "✕"
                                           : "?",
                     html_text("p", headline(run)), notes.empty() ? "" : "<ul id='notes'>" + notes + "</ul>");
}

std::string program_table(const campaign::Run& run, const std::vector<campaign::Finding>& findings) {
  std::string rows;
  for (const judge::Identity& program : run.programs) {
    std::string links;
    for (std::size_t index = 0; index < findings.size(); ++index) {
      const campaign::Finding& finding = findings[index];
      if (finding.program.digest != program.digest || finding.program.short_name != program.short_name)
        continue;
      links +=
          fmt::format("<li><span class='label {0}'>{0}</span> <a href='#finding-{1}'>{2}</a></li>",
                      name_of(finding.label), index + 1, support::escape_markup(finding.judgement.signature));
    }
    rows += fmt::format("<tr><th scope='row'>{}</th><td>{}</td></tr>\n", html_text("code", program.name),
                        links.empty() ? "no failure found" : "<ul>" + links + "</ul>");
  }
  return "<table id='programs' aria-label='Findings by program'>\n" + rows + "</table>\n";
}

std::string settings_section(const campaign::Run& run) {
  std::string options = fmt::format("--seed {} --min-n {} --max-n {} --max-colour {} --max-cost {}",
                                    run.scope.seed, run.scope.min_n, run.scope.limits.max_n,
                                    run.scope.limits.max_colour, run.scope.limits.max_cost);
  for (const gen::Family* family : run.scope.families) options += fmt::format(" --family {}", family->name);
  if (run.budget.inputs) options += fmt::format(" --runs {}", *run.budget.inputs);
  if (run.budget.seconds) options += fmt::format(" --time {}s", *run.budget.seconds);
  if (!run.merged && run.shard.count > 1)
    options += fmt::format(" --shard {}/{}", run.shard.index, run.shard.count);
  if (run.keep_going) options += " --keep-going";
  if (!run.replay) options += " --no-replay";
  return "<section><h2>Settings</h2><dl>" + html_fact("Options", html_text("code", options)) +
         html_fact("Corpus", html_text("code", run.corpus)) + "</dl></section>\n";
}

}  // namespace

std::string html_fact(std::string_view term, const std::string& markup) {
  return markup.empty() ? "" : fmt::format("<dt>{}</dt><dd>{}</dd>\n", term, markup);
}

std::string html_text(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : fmt::format("<{0}>{1}</{0}>", tag, support::escape_markup(text));
}

std::string html_report(const campaign::Run& run) {
  const std::vector<campaign::Finding> findings = findings_of(run);
  const std::string body = program_table(run, findings) + html_findings(findings, run.corpus) +
                           html_coverage(run.coverage) + html_throughput(run) + settings_section(run);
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
      policy_hash(page_style()), policy_hash(page_script()), verdict_of(run), run.scope.seed, page_style(),
      page_header(run), body, page_script());
}

}  // namespace mahjong::report
