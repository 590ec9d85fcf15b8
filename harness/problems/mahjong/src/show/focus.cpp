#include "focus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mahjong/boards/explain.hpp"
#include "mahjong/gen/features.hpp"
#include "mahjong/report/table.hpp"

namespace mahjong::boards {
namespace {

constexpr std::size_t lines_in_window = 6;

using ShownLines = std::set<Index>;

void add_neighbours(ShownLines& lines, Index n) {
  if (lines.empty()) lines.insert(0);
  while (lines.size() < lines_in_window) {
    for (const Index line : ShownLines(lines)) {
      for (const Index next : {line + 1, line - 1}) {
        if (next < n && lines.size() < lines_in_window) lines.insert(next);
      }
    }
  }
}

// Returns the shown lines, with `n` as a marker wherever lines are left out.
std::vector<Index> with_gaps(const ShownLines& lines, Index n) {
  std::vector<Index> all;
  for (const Index line : lines) {
    if (line > 0 && !lines.contains(line - 1)) all.push_back(n);
    all.push_back(line);
  }
  if (all.back() + 1 < n) all.push_back(n);
  return all;
}

std::vector<report::Row> window_of(const Board& board, const std::string& title,
                                   const std::array<ShownLines, 2>& lines, const std::vector<Index>& marked) {
  const Index n = board.n;
  const std::vector<Index> columns = with_gaps(lines[1], n);
  std::vector<report::Row> rows{{title}};
  for (const Index column : columns) rows[0].push_back(column == n ? ".." : fmt::format("c{}", column + 1));
  for (const Index row : with_gaps(lines[0], n)) {
    report::Row& cells = rows.emplace_back(report::Row{row == n ? ".." : fmt::format("r{}", row + 1)});
    for (const Index column : columns) {
      const bool is_marked = std::ranges::count(marked, row * n + column) > 0;
      cells.push_back(
          row == n || column == n ? "" : fmt::format("{}{}", is_marked ? "*" : "", board[{row, column}]));
    }
  }
  return rows;
}

}  // namespace

std::size_t leading_case(const Input& input, const engine::Judgement& judgement) {
  if (!judgement.mismatches.empty()) return judgement.mismatches.front().case_index.value_or(0);
  const auto largest = std::ranges::max_element(input.rbegin(), input.rend(), {}, &Case::n);
  return static_cast<std::size_t>(input.rend() - largest) - 1;
}

std::vector<Index> cells_to_show(const Case& problem) {
  constexpr std::size_t few = 8;
  std::vector<Index> cells = gen::differing_cells(problem);
  if (cells.size() <= few) return cells;
  cells.clear();
  for (const Colour colour : gen::deciding_colours(problem)) {
    for (Index cell = 0; cell < problem.source.tiles.size(); ++cell) {
      const bool holds_it = problem.source.tiles[cell] == colour || problem.target.tiles[cell] == colour;
      if (holds_it && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    }
    if (cells.size() >= few / 2) break;
  }
  return cells;
}

std::string draw_case(const Case& problem) {
  const Index n = problem.n();
  if (n <= largest_drawn_whole) return draw_boards({{"source", problem.source}, {"target", problem.target}});
  const std::vector<Index> cells = cells_to_show(problem);
  std::array<ShownLines, 2> lines;
  for (const Index cell : cells) {
    std::array<ShownLines, 2> more = lines;
    more[0].insert(cell / n);
    more[1].insert(cell % n);
    if (std::max(more[0].size(), more[1].size()) <= lines_in_window) lines = more;
  }
  for (ShownLines& some : lines) add_neighbours(some, n);
  std::vector<report::Row> rows = window_of(problem.source, "source", lines, cells);
  std::ranges::copy(window_of(problem.target, "target", lines, cells), std::back_inserter(rows));
  return report::table(rows) + (cells.empty() ? "" : "* marks cells that help to decide the answer.\n");
}

}  // namespace mahjong::boards
