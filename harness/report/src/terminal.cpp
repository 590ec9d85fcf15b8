#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <set>

#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/store/entries.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using engine::Finding;
using engine::Label;
using support::counted;
using support::with_commas;

const std::string& holder_of(const Finding& finding, const std::string& corpus) {
  return finding.kept_in.empty() ? corpus : finding.kept_in;
}

std::string history_text(const Finding& finding, const engine::Problem& problem) {
  std::string text = indented(finding.remark, 0);
  if (const std::string matters = what_matters_text(finding); !matters.empty())
    text += "What matters: " + matters + '\n';
  if (finding.label == Label::flaky)
    text += fmt::format("Flaky: it failed {} of {} runs on this input.\n", finding.failures, finding.runs);
  if (!finding.source.id.empty()) text += fmt::format("Found on {}\n", finding.source.id);
  if (const std::string shrinking = shrinking_text(finding, problem.legend(), true); !shrinking.empty())
    text += "Shrunk " + shrinking + ".\n";
  if (const std::vector<engine::Signature>& others = finding.also_seen; !others.empty()) {
    text += fmt::format("It also failed as \"{}\"{}; `fuzz --keep-going` stores each.\n",
                        to_string(others.front()),
                        others.size() > 1 ? " and in " + counted(others.size() - 1, "more way") : "");
  }
  return text;
}

std::string coverage_table(const engine::Run& run) {
  const engine::Legend& legend = run.problem->legend();
  std::vector<Row> rows{{"n"}};
  rows[0].insert(rows[0].end(), legend.classes.begin(), legend.classes.end());
  const engine::CountsBySize counts = run.state.coverage.all_families();
  for (const std::size_t size : sizes_to_show(run)) {
    Row& row = rows.emplace_back(Row{legend.sizes[size]});
    for (const std::uint64_t count : counts[size]) row.push_back(count == 0 ? "-" : with_commas(count));
  }
  const std::string basis = basis_text(run);
  if (legend.sizes == std::vector<std::string>{"any"}) return indented(basis, 0);
  return fmt::format("Cases by size{}:\n{}{}\n", legend.classes.size() > 1 ? " and class" : "",
                     indented(table(rows), 2),
                     basis.empty() ? "Evidence: " + evidence_text(run) + '.' : basis);
}

std::string repro_command(const std::string& test, const Finding& finding, const engine::Problem& problem) {
  std::string line = "mahjong repro " + test;
  if (!finding.program.arguments.empty()) line += ' ' + finding.program.arguments;
  if (const engine::Definition* const given = problem.definition()) line += given->arguments;
  return finding.label == Label::flaky ? line + " --times 100" : line;
}

// Returns a command that shows the finding without the corpus, or "" if its input is too long and has no ID.
std::string lone_repro_line(const Finding& finding, const engine::Problem& problem) {
  constexpr std::size_t longest = 2000;
  std::string text = finding.input->text();
  if (text.size() > longest || support::printable_lines(text) != text)
    return finding.source.id.empty()
               ? ""
               : repro_command(support::shell_word(finding.source.id), finding, problem);
  for (const auto& [byte, escape] : {std::pair{"\\", "\\\\"}, {"\n", "\\n"}, {"\t", "\\t"}})
    text = boost::replace_all_copy(text, byte, escape);
  return fmt::format("printf %b {} | {}", support::shell_word(text), repro_command("-", finding, problem));
}

std::string slowest_text(const engine::Run& run, std::size_t program) {
  const double limit = run.settings.programs[program].limits.seconds;
  if (!run.state.slowest.contains(program) || limit <= 0) return "";
  const engine::Growth& growth = run.state.slowest.at(program);
  return fmt::format("  Its slowest shape took {:.0f}% of the limit: {}.\n",
                     std::ceil(100 * growth.seconds() / limit),
                     growth.shape.empty() ? growth.id : to_string(growth));
}

// Returns "no failure", or e.g. "2 of 5 programs failed, with 3 failures (2 new, 1 known) and 4 repeats".
std::string failures_text(const engine::Run& run) {
  const std::vector<Finding> findings = findings_of(run.state);
  const std::vector<std::size_t> leaders = engine::leaders_of(findings);
  std::map<Label, std::size_t> by_label;
  std::set<std::size_t> failing;
  std::size_t failures = 0;
  std::size_t repeats = 0;
  std::size_t ties = 0;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (leaders[i] == i) ++by_label[findings[i].label];
    if (!findings[i].is_failure()) continue;
    if (!findings[i].is_tie()) failing.insert(findings[i].source.program);
    ++(leaders[i] != i ? repeats : findings[i].is_tie() ? ties : failures);
  }
  std::vector<std::string> labels;
  for (const Label label :
       {Label::fresh, Label::regressed, Label::known, Label::flaky, Label::fixed, Label::withdrawn}) {
    if (by_label.contains(label)) labels.push_back(fmt::format("{} {}", by_label[label], name_of(label)));
  }
  const std::string listed = labels.empty() ? "" : fmt::format(" ({})", fmt::join(labels, ", "));
  const std::string tied = ties > 0 ? counted(ties, "disagreement") + " between accepted solutions" : "";
  if (failures == 0 && ties > 0) return tied + listed;
  const std::vector<engine::Identity>& programs = run.settings.programs;
  if (failures == 0 && run.state.has_compared_nothing()) return "no answer could be compared" + listed;
  if (failures == 0)
    return (run.problem->legend().checks_answers &&
                    (programs.empty() || !std::ranges::all_of(programs, &engine::Identity::is_reference))
                ? "no failure"
                : "no crash or broken limit, with no answer checked,") +
           listed;
  // Our own solver runs beside the user's programs, and counts only if it fails.
  const std::size_t tested =
      programs.size() - (programs.front().kind == engine::Kind::own_solver && !failing.contains(0) ? 1 : 0);
  return fmt::format("{}{}, with {}{}{},", tested > 1 ? fmt::format("{} of ", failing.size()) : "",
                     counted(tested, "program"),
                     counted(failures, "failure") + (ties > 0 ? " and " + tied : ""), listed,
                     repeats > 0 ? " and " + counted(repeats, "repeat") : "");
}

}  // namespace

std::string repro_line(const Finding& finding, const engine::Problem& problem, const std::string& corpus) {
  const std::string& holder = holder_of(finding, corpus);
  return repro_command(finding.regression, finding, problem) +
         (holder == "corpus" ? "" : " --corpus " + support::shell_path(holder));
}

std::string stored_file(const Finding& finding, const std::string& corpus) {
  return support::printable(
      store::Entries(holder_of(finding, corpus)).file(finding.regression, store::Part::input).string());
}

std::string shrinking_text(const Finding& finding, const engine::Legend& legend, bool with_time) {
  const Finding::Shrinking& shrinking = finding.shrinking;
  if (shrinking.runs == 0 && shrinking.finished) return "";
  const std::string before = legend.size_text(finding.source.size);
  const std::string after = legend.size_text(finding.input->size());
  return fmt::format("{} {}, in {}{}{}", before == after ? "no further than" : "from " + before + " to",
                     after, counted(shrinking.runs, "run"),
                     with_time ? " and " + support::format_seconds(shrinking.seconds) : "",
                     shrinking.finished ? "" : "; stopped early, so it may shrink further");
}

std::string what_matters_text(const Finding& finding) {
  std::vector<std::string> clauses = finding.what_matters;
  if (finding.growth) clauses.push_back(to_string(*finding.growth));
  std::erase(clauses, "");
  return clauses.empty() ? "" : fmt::format("{}.", fmt::join(clauses, "; "));
}

std::string blame_text(const engine::Signature& signature, const engine::Identity& program) {
  return signature.verdict == engine::Verdict::TIE ? "" : " in " + program.name;
}

std::string failure_text(const engine::Failure& failure, const engine::Problem& problem) {
  const engine::Judgement& judgement = failure.judgement;
  std::string text = problem.explainer().text(failure);
  if (!judgement.ending.empty()) text += fmt::format("The program {}.\n", judgement.ending);
  if (!judgement.faulting_line.empty()) text += fmt::format("At {}\n", judgement.faulting_line);
  if (!judgement.hint.empty()) text += fmt::format("Hint: {}\n", judgement.hint);
  if (!judgement.errors.empty()) text += "From its standard error:\n" + indented(judgement.errors, 2);
  return text;
}

std::string finding_text(const Finding& finding, const engine::Problem& problem, const std::string& corpus,
                         Style style) {
  const std::string signature = to_string(finding.signature());
  if (!finding.is_failure()) {
    const std::string label = style(Tone::good, fmt::format("{}:", name_of(finding.label)));
    if (finding.is_tie())
      return fmt::format("{} {} no longer shows a {}\n", label, finding.regression, signature);
    return fmt::format("{} {} {} {} (was {}){}\n", label, finding.program.name,
                       finding.label == Label::fixed ? "now passes" : "is no longer blamed on",
                       finding.regression, signature, finding.remark.empty() ? "" : ". " + finding.remark);
  }
  const std::string shown = fmt::format(
      "{}{} [{}]\n{}", style(Tone::bad, signature), blame_text(finding.signature(), finding.program),
      name_of(finding.label), indented(failure_text(finding, problem) + history_text(finding, problem), 2));
  const std::string lone = lone_repro_line(finding, problem);
  const std::string without = lone.empty() ? "" : fmt::format("  Without the corpus:\n    {}\n", lone);
  if (finding.regression.empty()) return shown + without + '\n';
  return fmt::format("{}  Stored as {}; to see it again:\n    {}\n{}\n", shown, stored_file(finding, corpus),
                     style(Tone::strong, repro_line(finding, problem, corpus)), without);
}

std::string repeat_text(const Finding& finding, const engine::Problem& problem, Style style) {
  return fmt::format("Likely the same bug: {}{} [{}], on {}, stored as {}\n",
                     style(Tone::bad, to_string(finding.signature())),
                     blame_text(finding.signature(), finding.program), name_of(finding.label),
                     problem.legend().size_text(finding.input->size()), finding.regression);
}

std::string_view verdict_of(const engine::Run& run) {
  return has_failures(run) ? "FAILED" : why_unknown(run).empty() ? "PASSED" : "UNKNOWN";
}

std::string styled_ending(std::string_view verdict, Style style) {
  return style(verdict == "PASSED" ? Tone::good : verdict == "FAILED" ? Tone::bad : Tone::warning, verdict);
}

std::string headline(const engine::Run& run) {
  const engine::State& state = run.state;
  const engine::Shard shard = run.settings.shard;
  const std::uint64_t replayed = state.replayed.value_or(0);
  // The sentence shows missing work in its own words.
  const std::string why = missing_work(state).empty() ? why_unknown(run) : "";
  return fmt::format(
      "{} in {} ({}){}{}; {}, seed {}{}{}.{}", failures_text(run), counted(state.inputs, "input"),
      counted(state.coverage.cases(), "case"), replayed > 0 ? " and " + counted(replayed, "regression") : "",
      state.unread_regressions > 0
          ? fmt::format("; {} could not be read", counted(state.unread_regressions, "regression"))
          : "",
      support::format_seconds(state.seconds), run.settings.scope.seed,
      state.is_merged
          ? fmt::format(", {}{}",
                        state.merged_shards < shard.count ? fmt::format("{} of ", state.merged_shards) : "",
                        counted(shard.count, "shard"))
      : shard.count > 1 ? fmt::format(", shard {}/{}", shard.index, shard.count)
                        : "",
      state.status == engine::Status::complete ? "" : fmt::format("; status: {}", name_of(state.status)),
      why.empty() ? "" : " It cannot pass, since " + why + '.');
}

std::string evidence_text(const engine::Run& run) {
  std::vector<std::string> parts;
  for (const engine::Legend::Term& kind : run.problem->legend().evidence)
    parts.push_back(kind.name + ' ' + with_commas(run.state.coverage.by_evidence[parts.size()]));
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string asides_text(const engine::Run& run) {
  const engine::State& state = run.state;
  std::string text;
  if (state.tally.spared > 0)
    text += fmt::format("Passed over {} of {}, which blamed nobody.\n", with_commas(state.tally.spared),
                        counted(state.inputs, "input"));
  if (state.unconfirmed_timeouts > 0)
    text += counted(state.unconfirmed_timeouts, "timeout") +
            " did not recur when run alone, and did not count.\n";
  for (const engine::Identity& program : run.settings.programs) {
    if (program.is_reference)
      text += program.name +
              " is the same as the reference, so new inputs tested it only for crashes and limits.\n";
  }
  if (state.status == engine::Status::complete && state.inputs == 0 && should_stop(run))
    text += "The run stopped at a failure in the replay, before any new input; --keep-going goes on.\n";
  return text;
}

std::string summary_text(const engine::Run& run, Style style) {
  const engine::State& state = run.state;
  std::string text =
      (state.inputs > 0 ? coverage_table(run) : indented(basis_text(run), 0)) + asides_text(run);
  for (std::size_t program = 0; program < run.settings.programs.size(); ++program) {
    if (const std::string usage = usage_text(run, program); !usage.empty())
      text += fmt::format("{} {}.\n", run.settings.programs[program].name, usage);
    text += slowest_text(run, program);
  }
  text += indented(untried_text(run), 0);
  for (const std::string& problem : state.problems)
    text += fmt::format("{} {}\n", style(Tone::warning, "Note:"), problem);
  return text + fmt::format("{}: {}\n", styled_ending(verdict_of(run), style), headline(run));
}

}  // namespace mahjong::report
