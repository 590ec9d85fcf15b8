#include "explainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "focus.hpp"
#include "mahjong/boards/explain.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::boards {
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

std::string case_heading(const Input& input, std::size_t index) {
  const Case& problem = input[index];
  return fmt::format("Case {} of {}: n = {}, CA = {}, CB = {}", index + 1, input.size(), problem.n(),
                     problem.row_cost, problem.column_cost);
}

std::string case_details(const engine::Failure& failure, std::size_t index, bool open, bool drawn) {
  const Input& input = input_of(*failure.input);
  const std::vector<engine::Mismatch>& mismatches = failure.judgement.mismatches;
  const auto found = std::ranges::find(mismatches, index, &engine::Mismatch::case_index);
  const engine::Mismatch* const wrong = found == mismatches.end() ? nullptr : &*found;
  return fmt::format(
      "<details class='case'{}><summary>{}{}</summary>\n{}{}</details>\n", open ? " open" : "",
      case_heading(input, index), wrong != nullptr ? " <b class='wrong'>✕ wrong</b>" : "",
      html_proof(input[index], wrong, drawn),
      drawn ? "" : "<p class='quiet'>Not drawn, to keep this page small. The input has the boards.</p>");
}

std::string case_list(const engine::Failure& failure, std::size_t& page_tiles) {
  const Input& input = input_of(*failure.input);
  if (input.empty()) return "";
  const std::size_t lead = leading_case(input, failure.judgement);
  std::string first = case_details(failure, lead, true, afford_to_draw(input[lead], page_tiles));
  if (input.size() == 1) return first;
  std::string others;
  std::size_t other_tiles = tiles_for_other_cases;
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (index == lead) continue;
    const bool drawn = afford_to_draw(input[index], other_tiles) && afford_to_draw(input[index], page_tiles);
    others += case_details(failure, index, false, drawn);
  }
  return fmt::format("{}<details class='others'><summary>{} in this input</summary>\n{}</details>\n", first,
                     support::counted(input.size() - 1, "other case"), others);
}

}  // namespace

std::string BoardExplainer::text(const engine::Failure& failure) const {
  const Input& input = input_of(*failure.input);
  const std::vector<engine::Mismatch>& mismatches = failure.judgement.mismatches;
  const engine::Mismatch* const wrong = mismatches.empty() ? nullptr : &mismatches.front();
  constexpr std::size_t few_cases = 3;
  std::string text;
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (input.size() > few_cases && index != leading_case(input, failure.judgement)) continue;
    text += case_heading(input, index) + '\n' + report::indented(draw_case(input[index]), 2);
    if (wrong == nullptr) {
      const std::optional<Solution> solution = certified_solution(input[index]);
      text += fmt::format("Expected: {}\n", solution ? answer_text(solution->answer) : "unknown");
    } else if (index == wrong->case_index) {
      text += fmt::format("Expected: {}\nGiven:    {}\n", wrong->expected, wrong->given);
      if (const std::optional<Answer> given = given_answer(*wrong))
        text += explain_mistake(input[index], *given);
    }
  }
  return text;
}

std::string BoardExplainer::html(const engine::Failure& failure, double& page_room) const {
  auto page_tiles = static_cast<std::size_t>(std::llround(page_room * tiles_for_a_page));
  std::string markup = case_list(failure, page_tiles);
  page_room = static_cast<double>(page_tiles) / tiles_for_a_page;
  return markup;
}

}  // namespace mahjong::boards
