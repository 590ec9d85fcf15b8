// A case and its certificate: in words, and as the data that assets/frames.js reads.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "explainer.hpp"
#include "focus.hpp"
#include "mahjong/boards/explain.hpp"
#include "mahjong/check/check.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/report/markup.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::boards {
namespace {

using report::html_fact;
using report::html_text;

// Packs numbers in base 64 at a fixed width, given by the first digit. Digits are '?' to '~', '>' for '\'.
std::string packed(const std::vector<std::uint32_t>& numbers) {
  const std::uint64_t largest = numbers.empty() ? 0 : *std::max_element(numbers.begin(), numbers.end());
  unsigned width = 1;
  while (largest >> (6 * width) != 0) ++width;
  std::string text = std::to_string(width);
  for (const std::uint32_t number : numbers) {
    for (unsigned place = width; place-- > 0;) {
      const auto digit = static_cast<char>('?' + (number >> (6 * place) & 63U));
      text += digit == '\\' ? '>' : digit;
    }
  }
  return text;
}

// Stores, for each cell, the place in its line that its tile came from: far less data than the swaps.
nlohmann::json phase_data(const Phase& phase, Index n) {
  Board origins(n);
  for (Index cell = 0; cell < n * n; ++cell)
    origins.tiles[cell] = phase.within == Line::row ? cell % n : cell / n;
  check::apply(phase, origins);
  return {{"within", name_of(phase.within)}, {"swaps", phase.swaps.size()}, {"from", packed(origins.tiles)}};
}

struct RefutationData {
  Index n;

  Index number(Cell cell) const { return cell.row * n + cell.column; }

  nlohmann::json operator()(const CountDiffers& claim) const {
    return {{"kind", "count"}, {"colour", claim.colour}};
  }
  nlohmann::json operator()(const CellDiffers& claim) const {
    return {{"kind", "cell"}, {"cell", number(claim.cell)}};
  }
  nlohmann::json operator()(const LineDiffers& claim) const {
    return {
        {"kind", "line"}, {"within", name_of(claim.within)}, {"line", claim.line}, {"colour", claim.colour}};
  }
  nlohmann::json operator()(const Clash& claim) const {
    return {{"kind", "clash"},
            {"first", name_of(claim.first_phase)},
            {"cell", number(claim.cell)},
            {"colours", claim.colours}};
  }
  nlohmann::json operator()(const Contradiction& claim) const {
    nlohmann::json chains;
    for (const std::vector<Link>& chain : claim.chains) {
      std::vector<std::uint32_t> links;
      for (const Link& link : chain) links.insert(links.end(), {number(link.cell), link.colour});
      chains.push_back(packed(links));
    }
    return {{"kind", "contradiction"},
            {"first", name_of(claim.first_phase)},
            {"colour", claim.colour},
            {"chains", chains}};
  }
};

// Returns whether the refutation is the reason that `given` is not enough.
bool rules_out(const Refutation& refutation, const Case& problem, Cost given) {
  if (std::holds_alternative<CountDiffers>(refutation)) return true;
  if (std::holds_alternative<CellDiffers>(refutation)) return given == 0;
  if (const auto* const line = std::get_if<LineDiffers>(&refutation))
    return given == (line->within == Line::row ? problem.row_cost : problem.column_cost);
  return given == problem.row_cost + problem.column_cost;
}

// Returns the refutation to show first for an answer that is too low: the deepest that rules it out.
std::size_t most_telling(const std::vector<Refutation>& refutations, const Case& problem, Cost given) {
  const auto rank = [&](const Refutation& refutation) {
    return std::pair{rules_out(refutation, problem, given), refutation.index()};
  };
  return static_cast<std::size_t>(std::ranges::max_element(refutations, {}, rank) - refutations.begin());
}

// The viewer's data holds only numbers and our own words, so it is safe inside <script>.
std::string viewer_data(const Case& problem, const Certificate& certificate, const Answer& too_low) {
  nlohmann::json data{{"n", problem.n()},
                      {"costs", {{"row", problem.row_cost}, {"column", problem.column_cost}}},
                      {"source", packed(problem.source.tiles)},
                      {"focus", cells_to_show(problem)},
                      {"plan", nlohmann::json::array()},
                      {"refutations", nlohmann::json::array()}};
  // Where a plan exists, it leads to the target.
  if (!certificate.answer) data["target"] = packed(problem.target.tiles);
  for (const Phase& phase : certificate.plan) data["plan"].push_back(phase_data(phase, problem.n()));
  for (const Refutation& refutation : certificate.refutations) {
    nlohmann::json claim = std::visit(RefutationData{problem.n()}, refutation);
    const std::string words = describe(refutation);
    claim["text"] = words.substr(0, words.find('\n'));
    data["refutations"].push_back(std::move(claim));
  }
  if (too_low && !certificate.refutations.empty())
    data["opening"] = most_telling(certificate.refutations, problem, *too_low);
  return data.dump();
}

}  // namespace

std::string html_proof(const Case& problem, const engine::Mismatch* wrong, bool drawn) {
  auto [kind, certificate] = solver::prove(problem);
  // The finding may be against our own solver; then the boards are all that can be trusted.
  const bool proved = !check::find_flaw(problem, certificate);
  if (!proved) certificate = {};

  std::string why =
      proved ? describe_class(problem, kind, certificate) : "No certificate can be made for this case.";
  Answer too_low;
  const std::optional<Answer> given = wrong != nullptr ? given_answer(*wrong) : std::nullopt;
  if (proved && given && *given != certificate.answer) {
    const bool too_high = is_too_high(*given, certificate.answer);
    if (!too_high) too_low = *given;
    why = fmt::format("The answer given is too {}. {}", too_high ? "high" : "low", why);
  }
  const std::string expected = wrong != nullptr ? wrong->expected
                               : proved         ? answer_text(certificate.answer)
                                                : "unknown";
  std::string html = fmt::format(
      "<dl>{}{}{}</dl>\n", html_fact("Expected", html_text("samp", expected)),
      wrong != nullptr
          ? html_fact("Given", "<samp class='wrong'>" + support::escape_markup(wrong->given) + "</samp>")
          : "",
      html_fact("Why", support::escape_markup(why)));
  if (!drawn) {
    std::string reasons;
    for (const Refutation& refutation : certificate.refutations) reasons += describe(refutation);
    return html + html_text("pre", reasons);
  }
  return html + "<script type='application/json'>" + viewer_data(problem, certificate, too_low) +
         "</script><noscript><p>The boards need JavaScript.</p></noscript>\n";
}

}  // namespace mahjong::boards
