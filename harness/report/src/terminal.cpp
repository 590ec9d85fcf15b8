#include "mahjong/report/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mahjong/problem/writer.hpp"
#include "mahjong/report/explain.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/store/corpus.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using campaign::Finding;
using campaign::Label;
using support::counted;
using support::with_commas;

std::string case_text(const Input& input, std::size_t index) {
  const Case& problem = input[index];
  return fmt::format("Case {} of {}: n = {}, CA = {}, CB = {}\n{}", index + 1, input.size(), problem.n(),
                     problem.row_cost, problem.column_cost,
                     indented(draw_boards({{"source", problem.source}, {"target", problem.target}}), 2));
}

std::string history_text(const Finding& finding) {
  std::string text;
  if (finding.label == Label::flaky)
    text += fmt::format("Flaky: it failed {} of {} runs on this input.\n", finding.failures, finding.reruns);
  if (!finding.id.empty()) text += fmt::format("Found on {}\n", finding.id);
  if (finding.shrink_runs > 0 || !finding.fully_shrunk) {
    text += fmt::format("Shrunk from {} up to n = {}, in {} and {}{}.\n",
                        counted(finding.original_cases, "case"), finding.original_n,
                        counted(finding.shrink_runs, "run"), support::format_seconds(finding.shrink_seconds),
                        finding.fully_shrunk ? "" : "; stopped early, so it may shrink further");
  }
  if (const std::vector<std::string>& others = finding.also_seen; !others.empty()) {
    text += fmt::format("It also failed as \"{}\"{}; `fuzz --keep-going` stores each.\n", others.front(),
                        others.size() > 1 ? " and in " + counted(others.size() - 1, "more way") : "");
  }
  return text;
}

std::string coverage_table(const campaign::Coverage& coverage) {
  std::vector<Row> rows{{"n"}};
  for (const Class kind : all_classes) rows[0].emplace_back(name_of(kind));
  const campaign::BandCounts counts = coverage.all_families();
  for (std::size_t band = 0; band < counts.size(); ++band) {
    if (counts[band] == campaign::ClassCounts{}) continue;
    Row& row = rows.emplace_back(Row{campaign::band_name(band)});
    for (const std::uint64_t count : counts[band]) row.push_back(count == 0 ? "-" : with_commas(count));
  }
  std::vector<std::string> evidence;
  evidence.reserve(judge::all_evidence.size());
  for (const judge::Evidence kind : judge::all_evidence) {
    evidence.push_back(fmt::format("{} {}", name_of(kind),
                                   with_commas(coverage.by_evidence[static_cast<std::size_t>(kind)])));
  }
  return fmt::format("Cases by size and class:\n{}Evidence: {}.\n", indented(table(rows), 2),
                     fmt::join(evidence, "; "));
}

}  // namespace

std::string repro_line(const Finding& finding, const std::string& run_corpus) {
  const std::string& corpus = finding.kept_in.empty() ? run_corpus : finding.kept_in;
  std::string line = "mahjong repro " + finding.regression;
  if (!finding.program.arguments.empty()) line += ' ' + finding.program.arguments;
  if (corpus != "corpus")
    line += " --corpus " + support::shell_word(corpus.starts_with('-') ? "./" + corpus : corpus);
  if (finding.label == Label::flaky) line += " --times 100";
  return line;
}

std::string failure_text(const Input& input, const judge::Judgement& judgement) {
  const judge::Mismatch* const wrong = judgement.mismatches.empty() ? nullptr : &judgement.mismatches.front();
  constexpr std::size_t few_cases = 3;
  std::string text;
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (input.size() > few_cases && index != (wrong != nullptr ? wrong->case_index : 0)) continue;
    text += case_text(input, index);
    if (wrong == nullptr) {
      const std::optional<Solution> solution = judge::certified_solution(input[index]);
      text += fmt::format("Expected: {}\n", solution ? answer_text(solution->answer) : "unknown");
    } else if (index == wrong->case_index) {
      text += fmt::format("Expected: {}\nGiven:    {}\n", wrong->expected, wrong->given);
      if (wrong->given_answer) text += explain_mistake(input[index], *wrong->given_answer);
    }
  }
  if (!judgement.ending.empty()) text += fmt::format("The program {}.\n", judgement.ending);
  if (!judgement.faulting_line.empty()) text += fmt::format("At {}\n", judgement.faulting_line);
  if (!judgement.hint.empty()) text += fmt::format("Hint: {}\n", judgement.hint);
  if (!judgement.errors.empty()) text += "From its standard error:\n" + indented(judgement.errors, 2);
  return text;
}

std::string finding_text(const Finding& finding, const std::string& corpus, Style style) {
  const std::string& signature = finding.judgement.signature;
  if (finding.label == Label::fixed) {
    return fmt::format("{} {} now passes {} (was {})\n", style(Tone::good, "fixed:"), finding.program.name,
                       finding.regression, signature);
  }
  const std::string shown = fmt::format(
      "{} in {} [{}]\n{}", style(Tone::bad, signature), finding.program.name, name_of(finding.label),
      indented(failure_text(*finding.input, finding.judgement) + history_text(finding), 2));
  if (finding.regression.empty()) return shown + '\n';
  const store::Corpus holder(finding.kept_in.empty() ? corpus : finding.kept_in);
  return fmt::format("{}  Stored as {}; to see it again:\n    {}\n\n", shown,
                     support::printable(holder.file(finding.regression, ".in").string()),
                     style(Tone::strong, repro_line(finding, corpus)));
}

std::string_view verdict_of(const campaign::Run& run) {
  return has_failures(run) ? "FAILED" : run.status == campaign::Status::complete ? "PASSED" : "UNKNOWN";
}

std::string headline(const campaign::Run& run) {
  const std::vector<Finding> findings = findings_of(run);
  std::vector<std::string> labels;
  for (const Label label : {Label::fresh, Label::known, Label::flaky, Label::fixed}) {
    const auto count = std::count_if(findings.begin(), findings.end(),
                                     [&](const Finding& finding) { return finding.label == label; });
    if (count > 0) labels.push_back(fmt::format("{} {}", count, name_of(label)));
  }
  const std::size_t failures = findings.size() - run.fixed.size();
  const std::uint64_t replayed = run.replayed.value_or(0);
  return fmt::format(
      "{}{} in {} ({}){}; {}, seed {}{}{}.", failures == 0 ? "no failure" : counted(failures, "failure"),
      labels.empty() ? "" : fmt::format(" ({})", fmt::join(labels, ", ")), counted(run.inputs, "input"),
      counted(run.coverage.cases(), "case"), replayed > 0 ? " and " + counted(replayed, "regression") : "",
      support::format_seconds(run.seconds), run.scope.seed,
      run.merged            ? ", " + counted(run.shard.count, "shard")
      : run.shard.count > 1 ? fmt::format(", shard {}/{}", run.shard.index, run.shard.count)
                            : "",
      run.status == campaign::Status::complete ? "" : fmt::format("; status: {}", name_of(run.status)));
}

std::string summary_text(const campaign::Run& run, Style style) {
  std::string text = run.inputs > 0 ? coverage_table(run.coverage) : "";
  if (run.unconfirmed_timeouts > 0) {
    text += fmt::format("{} did not recur when run alone, and did not count.\n",
                        counted(run.unconfirmed_timeouts, "timeout"));
  }
  for (const std::string& problem : run.problems)
    text += fmt::format("{} {}\n", style(Tone::warning, "Note:"), problem);
  const std::string_view verdict = verdict_of(run);
  const Tone tone = verdict == "PASSED" ? Tone::good : verdict == "FAILED" ? Tone::bad : Tone::warning;
  return text + fmt::format("{}: {}\n", style(tone, verdict), headline(run));
}

}  // namespace mahjong::report
