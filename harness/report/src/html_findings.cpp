#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "html.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/store/corpus.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

// A tile takes up to 9 bytes with its plan. These keep a finding near 1 MB, and large boards under 9 MB.
constexpr std::size_t tiles_for_a_page = 1'000'000;
constexpr std::size_t tiles_for_other_cases = 10'000;
constexpr std::size_t tiles_always_drawn = 256;

bool afford_to_draw(const Case& problem, std::size_t& tiles_left) {
  const std::size_t tiles = problem.source.tiles.size();
  if (tiles > std::max(tiles_left, tiles_always_drawn)) return false;
  tiles_left -= std::min(tiles, tiles_left);
  return true;
}

const judge::Mismatch* mismatch_in(const judge::Judgement& judgement, std::size_t index) {
  const auto found = std::find_if(judgement.mismatches.begin(), judgement.mismatches.end(),
                                  [&](const judge::Mismatch& wrong) { return wrong.case_index == index; });
  return found == judgement.mismatches.end() ? nullptr : &*found;
}

// The first case with a wrong answer; for a crash or a timeout, the largest.
std::size_t leading_case(const Input& input, const judge::Judgement& judgement) {
  if (!judgement.mismatches.empty()) return judgement.mismatches.front().case_index;
  const auto largest = std::max_element(input.begin(), input.end(),
                                        [](const Case& a, const Case& b) { return a.n() < b.n(); });
  return static_cast<std::size_t>(largest - input.begin());
}

std::string case_details(const campaign::Finding& finding, std::size_t index, bool open, bool drawn) {
  const Case& problem = (*finding.input)[index];
  const judge::Mismatch* const wrong = mismatch_in(finding.judgement, index);
  return fmt::format(
      "<details class='case'{}><summary>Case {} of {}: n = {}, CA = {}, CB = "
      "{}{}</summary>\n{}{}</details>\n",
      open ? " open" : "", index + 1, finding.input->size(), problem.n(), problem.row_cost,
      problem.column_cost, wrong != nullptr ? " <b class='wrong'>✕ wrong</b>" : "",
      html_proof(problem, wrong, drawn),
      drawn ? ""
            : "<p class='quiet'>Not drawn, to keep this page small. The stored file has the boards.</p>");
}

std::string case_list(const campaign::Finding& finding, std::size_t& page_tiles) {
  const Input& input = *finding.input;
  if (input.empty()) return "";
  const std::size_t lead = leading_case(input, finding.judgement);
  std::string first = case_details(finding, lead, true, afford_to_draw(input[lead], page_tiles));
  if (input.size() == 1) return first;
  std::string others;
  std::size_t other_tiles = tiles_for_other_cases;
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (index == lead) continue;
    const bool drawn = afford_to_draw(input[index], other_tiles) && afford_to_draw(input[index], page_tiles);
    others += case_details(finding, index, false, drawn);
  }
  return fmt::format("{}<details class='others'><summary>{} in this input</summary>\n{}</details>\n", first,
                     support::counted(input.size() - 1, "other case"), others);
}

std::string failure_facts(const campaign::Finding& finding) {
  const judge::Judgement& judgement = finding.judgement;
  std::string facts;
  if (!judgement.ending.empty())
    facts += html_fact("Ending", support::escape_markup("The program " + judgement.ending + '.'));
  if (finding.label == campaign::Label::flaky) {
    facts += html_fact(
        "Flaky", fmt::format("It failed {} of {} runs on this input.", finding.failures, finding.reruns));
  }
  return facts + html_fact("At", html_text("code", judgement.faulting_line)) +
         html_fact("Hint", support::escape_markup(judgement.hint)) +
         html_fact("Standard error", html_text("pre", judgement.errors));
}

std::string history_facts(const campaign::Finding& finding, const std::string& corpus) {
  std::string facts =
      html_fact("Stored as",
                html_text("code", store::Corpus(finding.kept_in.empty() ? corpus : finding.kept_in)
                                      .file(finding.regression, ".in")
                                      .string())) +
      html_fact("Found", fmt::format("after {}{}; {} failed this way",
                                     support::format_seconds(finding.found_after_seconds),
                                     finding.id.empty() ? "" : " on " + html_text("code", finding.id),
                                     support::counted(finding.hits, "generated input")));
  if (finding.shrink_runs > 0 || !finding.fully_shrunk) {
    facts += html_fact(
        "Shrunk",
        fmt::format("from {} up to n = {}, in {}{}", support::counted(finding.original_cases, "case"),
                    finding.original_n, support::counted(finding.shrink_runs, "run"),
                    finding.fully_shrunk ? "" : "; stopped early, so it may shrink further"));
  }
  return facts + html_fact("Also seen",
                           support::escape_markup(fmt::format("{}", fmt::join(finding.also_seen, "; "))));
}

std::string finding_body(const campaign::Finding& finding, const std::string& corpus,
                         std::size_t& page_tiles) {
  const std::string repro =
      html_fact("Repro", "<span class='repro'>" + html_text("code", repro_line(finding, corpus)) + "</span>");
  if (!finding.input) {
    return fmt::format("<dl>{}{}</dl>\n", html_fact("Now passes", html_text("code", finding.regression)),
                       repro);
  }
  return fmt::format("<dl>{}{}</dl>\n{}<dl class='quiet'>{}</dl>\n", repro, failure_facts(finding),
                     case_list(finding, page_tiles), history_facts(finding, corpus));
}

}  // namespace

std::string html_findings(const std::vector<campaign::Finding>& findings, const std::string& corpus) {
  std::string html;
  std::size_t page_tiles = tiles_for_a_page;
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const campaign::Finding& finding = findings[index];
    html += fmt::format(
        "<article id='finding-{0}'><h2><span class='label {1}'>{1}</span> {2} <small>in {3}</small></h2>\n"
        "{4}</article>\n",
        index + 1, name_of(finding.label), support::escape_markup(finding.judgement.signature),
        html_text("code", finding.program.name), finding_body(finding, corpus, page_tiles));
  }
  return html;
}

}  // namespace mahjong::report
