// The page around its parts. All of it but the drawings can be read with scripts turned off.
#include "html.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

// Returns the hash by which a Content-Security-Policy names the one style or script that it allows.
std::string policy_hash(std::string_view content) {
  return "'sha256-" + support::sha256_in_base64(content) + "'";
}

std::string when_and_where(const engine::State& state) {
  if (state.started_at.empty()) return "";
  const std::string shown =
      boost::replace_all_copy(boost::replace_all_copy(state.started_at, "T", " "), "Z", " UTC");
  return fmt::format("<p class='quiet' id='when'>Started {} on {}, by mahjong {}</p>",
                     html_text("time", shown), support::escape_markup(state.host),
                     support::escape_markup(state.version));
}

std::string page_header(const engine::Run& run) {
  std::string notes = html_text("li", status_advice(run.state.status));
  for (const std::string& problem : run.state.problems) {
    const std::size_t end = std::min(problem.find('\n'), problem.size());
    notes += "<li>" + support::escape_markup(problem.substr(0, end)) +
             html_text("pre", problem.substr(std::min(end + 1, problem.size()))) + "</li>";
  }
  const std::string changes = changes_text(run);
  return when_and_where(run.state) + (changes.empty() ? "" : "<p id='changes'>" + changes + "</p>") +
         html_text("p", headline(run)) + (notes.empty() ? "" : "<ul id='notes'>" + notes + "</ul>");
}

// The caveats follow the programs, so that on a phone the programs come within the first screen.
std::string caveats(const engine::Run& run) {
  const std::string text = untried_text(run) + '\n' + basis_text(run) + '\n' + asides_text(run);
  std::string paragraphs;
  for (const std::string_view line : support::split_lines(text)) paragraphs += html_text("p", line);
  return paragraphs.empty() ? "" : "<section id='caveats'>" + paragraphs + "</section>\n";
}

std::string spec_section(const engine::Legend& legend) {
  if (legend.spec_file.empty()) return "";
  return fmt::format(
      "<section><details id='spec' class='file' data-name='{}'><summary>The spec, "
      "{}</summary><pre>\n{}</pre></details></section>\n",
      spec_copy(legend), html_text("code", legend.spec_file), support::escape_markup(legend.spec_text));
}

std::string usage_meters(const engine::Run& run, std::size_t program) {
  const std::optional<engine::Resources> peak = peak_of(run, program);
  if (!peak) return "";
  const engine::Identity& identity = run.settings.programs[program];
  const auto meter = [](double used, double limit, const std::string& words, const std::string& of) {
    const double share = limit > 0 ? used / limit : 0;
    return fmt::format(
        "<label{}><meter low='0.5' high='0.99' optimum='0' value='{:.3f}'></meter> {}{} {}</label>",
        share < 1 ? "" : " class='wrong'", share, words, share < 1 ? " of" : ", past", of);
  };
  return meter(peak->seconds, identity.limits.seconds, support::format_seconds(peak->seconds),
               support::format_seconds(identity.limits.seconds)) +
         meter(static_cast<double>(peak->memory), static_cast<double>(identity.limits.memory),
               support::format_bytes(peak->memory), support::format_bytes(identity.limits.memory)) +
         html_text("small", over_the_contest(*peak, identity, *run.problem));
}

std::string program_table(const engine::Run& run, const std::vector<engine::Finding>& findings) {
  const std::vector<std::size_t> leaders = engine::leaders_of(findings);
  // Programs with news come first, and then the others that fail.
  std::array<std::string, 3> rows;
  for (std::size_t program = 0; program < run.settings.programs.size(); ++program) {
    std::string items;
    bool has_failed = false;
    bool has_news = false;
    for (std::size_t index = 0; index < findings.size(); ++index) {
      const engine::Finding& finding = findings[index];
      if (!concerns(finding, run.settings, program) || leaders[index] != index) continue;
      has_failed |= finding.is_failure();
      has_news |= finding.is_news;
      const auto repeats =
          finding.is_failure() ? static_cast<std::uint64_t>(std::ranges::count(leaders, index) - 1) : 0;
      items += fmt::format(
          "<li><span class='label {0}'>{0}</span> <a href='#finding-{1}'>{2}</a>{3}</li>",
          name_of(finding.label), index + 1, support::escape_markup(to_string(finding.signature())),
          repeats > 0 ? " <span class='quiet'>and " + support::counted(repeats, "repeat") + "</span>" : "");
    }
    // A run that stopped at another's failure has not used its budget on this one.
    const bool is_done = run.state.status == engine::Status::complete && run.state.unread_regressions == 0 &&
                         !should_stop(run);
    const bool has_run = run.state.inputs > 0 || run.state.replayed > 0U;
    if (!has_failed) {
      items.insert(0, is_done && run.settings.programs[program].is_reference
                          ? "<li class='quiet'>no crash; it is the reference</li>"
                      : is_done ? "<li><span class='label passed'>✓ passed</span></li>"
                      : has_run ? "<li class='quiet'>no failure so far</li>"
                                : "<li class='quiet'>not run</li>");
    }
    const std::size_t group = has_news ? 0 : has_failed ? 1 : 2;
    rows[group] +=
        fmt::format("<tr><th scope='row'>{}</th><td><ul>{}</ul></td><td class='usage'>{}</td></tr>\n",
                    html_program(run.settings.programs[program]), items, usage_meters(run, program));
  }
  if (run.settings.programs.empty()) return "";
  return fmt::format("<table id='programs' aria-label='Findings, time and memory by program'>\n{}</table>\n",
                     fmt::join(rows, ""));
}

std::string settings_section(const engine::Run& run) {
  return "<section><h2>Settings</h2><dl>" + html_fact("Options", html_text("code", options_text(run))) +
         html_fact("Corpus", html_text("code", run.settings.corpus)) + "</dl></section>\n";
}

}  // namespace

std::string_view status_advice(engine::Status status) {
  switch (status) {
    case engine::Status::running:
      return "This page was written when the run started, and is replaced when it ends. If the run was "
             "killed, the same command with --resume goes on from its checkpoint.";
    case engine::Status::interrupted:
      return "The run was stopped early. The same command with --resume goes on from here.";
    case engine::Status::fault:
      return "The run could not go on, for the reason below.";
    case engine::Status::incomplete:
      return "Some shards are missing or unfinished, so this is only part of the run.";
    case engine::Status::complete:
      break;
  }
  return "";
}

std::string changes_text(const engine::Run& run) {
  using engine::Label;
  const std::vector<engine::Finding> findings = findings_of(run.state);
  const std::vector<std::size_t> leaders = engine::leaders_of(findings);
  std::vector<std::string> parts;
  for (const Label label : {Label::fresh, Label::regressed, Label::flaky, Label::fixed, Label::withdrawn}) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < findings.size(); ++i) {
      if (leaders[i] == i && findings[i].label == label && (label != Label::flaky || findings[i].is_news))
        ++count;
    }
    if (count > 0)
      parts.push_back(fmt::format("{} {}{}", count, label == Label::flaky ? "newly " : "", name_of(label)));
  }
  if (!parts.empty()) return fmt::format("What changed: {}.", fmt::join(parts, ", "));
  // With no failure to compare, there may have been no earlier run.
  if (findings.empty()) return "";
  return run.state.status == engine::Status::complete ? "Nothing changed." : "Nothing has changed so far.";
}

std::string html_fact(std::string_view term, const std::string& markup) {
  return markup.empty() ? "" : fmt::format("<dt>{}</dt><dd>{}</dd>\n", term, markup);
}

std::string html_text(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : fmt::format("<{0}>{1}</{0}>", tag, support::escape_markup(text));
}

// A line may break after a slash or an underscore, and so need not break within a word.
std::string html_program(const engine::Identity& program) {
  if (program.kind == engine::Kind::own_solver) return "the built-in solver";
  return boost::replace_all_copy(
             boost::replace_all_copy("<code>" + support::escape_markup(program.name), "/", "/<wbr>"), "_",
             "_<wbr>") +
         "</code>";
}

std::string html_report(const engine::Run& run) {
  const std::vector<engine::Finding> findings = findings_of(run.state);
  const std::string body = program_table(run, findings) + caveats(run) + spec_section(run.problem->legend()) +
                           html_findings(run, findings) + html_growth(run) + html_coverage(run) +
                           html_throughput(run.state) + settings_section(run);
  const engine::Explainer& explainer = run.problem->explainer();
  return html_page({verdict_of(run), run.problem->legend().title, run.settings.scope.seed, page_header(run),
                    body, explainer.page_style(), explainer.page_script()});
}

std::string html_page(const Page& page) {
  const std::string style = std::string(embedded_style()).append(page.more_style);
  const std::string script = std::string(embedded_script()).append(page.more_script);
  const std::string title = support::escape_markup(page.title);
  const std::string header = fmt::format(
      "<header class='{0}'><h1><span aria-hidden='true'>{1}</span> {0}</h1><p "
      "id='problem'>{2}</p>{3}</header>\n",
      page.verdict,
      page.verdict == "PASSED"   ? "✓"
      : page.verdict == "FAILED" ? "✕"
                                 : "?",
      title, page.header);
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src {}; script-src {}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}: {}: mahjong, seed {}</title>
<style>{}</style>
</head>
<body>
{}<main>
{}</main>
<script type="module">{}</script>
</body>
</html>
)",
      policy_hash(style), policy_hash(script), page.verdict, title, page.seed, style, header, page.body,
      script);
}

}  // namespace mahjong::report
