#include "mahjong/boards/explain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "mahjong/check/check.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::boards {
namespace {

using report::indented;

std::string cell_name(Cell cell) { return fmt::format("row {}, column {}", cell.row + 1, cell.column + 1); }

std::string order_name(Line first) {
  return fmt::format("{} then {}s", first == Line::row ? "Rows" : "Columns", name_of(other(first)));
}

std::vector<std::string> board_lines(const TitledBoard& titled) {
  const auto& [title, board] = titled;
  const std::size_t width = fmt::formatted_size("{}", std::ranges::max(board.tiles));
  std::vector<std::string> lines{title};
  for (auto row = board.tiles.begin(); row != board.tiles.end(); row += board.n)
    lines.push_back(fmt::format("{:>{}}", fmt::join(row, row + board.n, " "), width));
  return lines;
}

std::string describe_chain(const std::vector<Link>& chain) {
  constexpr std::size_t most_shown = 8;
  std::string text;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const bool last = i + 1 == chain.size();
    if (i < most_shown || last) {
      text += fmt::format("{} is taken, {} colour {}{}\n", cell_name(chain[i].cell),
                          last ? "but" : "which forces", chain[i].colour, last ? " must stop there." : ";");
    } else if (i == most_shown) {
      text += fmt::format("... {} ...\n", support::counted(chain.size() - i - 1, "more forced choice"));
    }
  }
  return text;
}

struct InWords {
  std::string operator()(const CountDiffers& claim) const {
    return fmt::format("The boards hold different numbers of colour {}, and no swap changes that.\n",
                       claim.colour);
  }
  std::string operator()(const CellDiffers& claim) const {
    return fmt::format("No moves: the boards differ in {}.\n", cell_name(claim.cell));
  }
  std::string operator()(const LineDiffers& claim) const {
    return fmt::format("{} alone: {} {} holds different numbers of colour {} on the two boards.\n",
                       claim.within == Line::row ? "Rows" : "Columns", name_of(claim.within), claim.line + 1,
                       claim.colour);
  }
  std::string operator()(const Clash& claim) const {
    const auto [first, second] = std::minmax(claim.colours[0], claim.colours[1]);
    return fmt::format("{}: {} must both stop in {} between the phases.\n", order_name(claim.first_phase),
                       first == second ? fmt::format("the two tiles of colour {}", first)
                                       : fmt::format("colours {} and {}", first, second),
                       cell_name(claim.cell));
  }
  std::string operator()(const Contradiction& claim) const {
    return fmt::format(
        "{}: no two tiles may stop in one cell between the phases, and both pairings of colour {} fail.\n"
        "  If its first tile goes to its first target:\n{}  If it goes to the second:\n{}",
        order_name(claim.first_phase), claim.colour, indented(describe_chain(claim.chains[0]), 4),
        indented(describe_chain(claim.chains[1]), 4));
  }
};

std::string describe_plan(const Case& problem, const Plan& plan) {
  if (plan.empty()) return "";
  std::vector<TitledBoard> stages{{"source", problem.source}};
  std::string counts;
  for (const Phase& phase : plan) {
    counts +=
        fmt::format("{} within {}s\n", support::counted(phase.swaps.size(), "swap"), name_of(phase.within));
    if (problem.n() > largest_drawn_whole) continue;
    stages.push_back({fmt::format("after {}s", name_of(phase.within)), stages.back().board});
    check::apply(phase, stages.back().board);
  }
  return indented(problem.n() > largest_drawn_whole ? counts : draw_boards(stages), 2);
}

std::string describe_refutations(const Certificate& certificate) {
  std::string text;
  bool is_rule_stated = false;
  for (const Refutation& refutation : certificate.refutations) {
    const bool has_stops =
        std::holds_alternative<Clash>(refutation) || std::holds_alternative<Contradiction>(refutation);
    if (has_stops && !std::exchange(is_rule_stated, true))
      text +=
          "With rows first, a tile stops at its source row and target column; with columns first, the other "
          "way round.\n";
    text += describe(refutation);
  }
  return indented(text, 2);
}

}  // namespace

std::string draw_boards(const std::vector<TitledBoard>& boards) {
  std::vector<report::Row> rows;
  std::string stacked;
  for (const TitledBoard& board : boards) {
    const std::vector<std::string> lines = board_lines(board);
    rows.resize(lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i) rows[i].push_back(lines[i] + "  ");
    stacked += fmt::format("{}\n", fmt::join(lines, "\n"));
  }
  std::string side_by_side = report::table(rows, boards.size());
  constexpr std::size_t widest = 104;
  const auto fits = [](std::string_view line) { return line.size() <= widest; };
  return std::ranges::all_of(support::split_lines(side_by_side), fits) ? side_by_side : stacked;
}

std::string describe(const Refutation& refutation) { return std::visit(InWords{}, refutation); }

std::string describe_class(const Case& problem, Class kind, const Certificate& certificate) {
  if (!certificate.answer) return "Class unreachable: no plan exists.";
  if (certificate.plan.empty()) return "Class equal: the source is the target already, at cost 0.";
  std::vector<std::string> kinds;
  std::vector<Cost> costs;
  for (const Phase& phase : certificate.plan) {
    kinds.push_back(std::string(name_of(phase.within)) + 's');
    costs.push_back(phase.within == Line::row ? problem.row_cost : problem.column_cost);
  }
  return fmt::format("Class {}: {} ({}){} at cost {}{}.", name_of(kind),
                     support::counted(kinds.size(), "phase"), fmt::join(kinds, ", "),
                     kind == Class::either ? ", the cheaper of two that work," : "", fmt::join(costs, " + "),
                     costs.size() > 1 ? fmt::format(" = {}", *certificate.answer) : "");
}

std::string explain(const Case& problem, Class kind, const Certificate& certificate) {
  const bool needs_heading = certificate.answer && !certificate.refutations.empty();
  return describe_class(problem, kind, certificate) + '\n' + describe_plan(problem, certificate.plan) +
         (needs_heading ? "Fewer phases fail:\n" : "") + describe_refutations(certificate);
}

bool is_too_high(const Answer& given, const Answer& right) { return right && (!given || *given > *right); }

std::string explain_mistake(const Case& problem, const Answer& given) {
  const auto [kind, certificate] = solver::prove(problem);
  if (check::find_flaw(problem, certificate)) return "No certificate can be made for this case.\n";
  const std::string summary = describe_class(problem, kind, certificate);
  if (is_too_high(given, certificate.answer)) {
    return fmt::format("Your answer is too high: here is a cheaper plan.\n  {}\n{}", summary,
                       describe_plan(problem, certificate.plan));
  }
  return fmt::format("Your answer is too low: here is why.\n{}  {}\n", describe_refutations(certificate),
                     summary);
}

}  // namespace mahjong::boards
