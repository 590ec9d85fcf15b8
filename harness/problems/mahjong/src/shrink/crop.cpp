// Plainly deleting a row and a column leaves the boards with different tiles, so a crop repairs the target.
#include <algorithm>

#include "passes.hpp"

namespace mahjong::boards {
namespace {

Lines all_but(Index n, Index begin, Index count) {
  Lines kept;
  for (Index line = 0; line < n; ++line) {
    if (line < begin || line >= begin + count) kept.push_back(line);
  }
  return kept;
}

Board part_of(const Board& board, const Lines& rows, const Lines& columns) {
  Board result(static_cast<Index>(rows.size()));
  auto out = result.tiles.begin();
  for (const Index row : rows) {
    for (const Index column : columns) *out++ = board[{row, column}];
  }
  return result;
}

// Puts the source's tiles that the target lacks in place of those it has too many of: in the same row
// or column where it can, which keeps a case of one phase one.
Case repaired(Case problem, bool rows_first) {
  const Index n = problem.n();
  std::vector<std::pair<Colour, Index>> source;
  std::vector<std::pair<Colour, Index>> target;
  for (Index cell = 0; cell < n * n; ++cell) {
    source.emplace_back(problem.source.tiles[cell], cell);
    target.emplace_back(problem.target.tiles[cell], cell);
  }
  std::sort(source.begin(), source.end());
  std::sort(target.begin(), target.end());
  const auto by_colour = [](const auto& a, const auto& b) { return a.first < b.first; };
  std::vector<std::pair<Colour, Index>> lacking;
  std::vector<std::pair<Colour, Index>> holes;
  std::set_difference(source.begin(), source.end(), target.begin(), target.end(), std::back_inserter(lacking),
                      by_colour);
  std::set_difference(target.begin(), target.end(), source.begin(), source.end(), std::back_inserter(holes),
                      by_colour);
  for (const int round : {rows_first ? 0 : 1, rows_first ? 1 : 0, 2}) {
    const auto line = [&](Index cell) { return round == 0 ? cell / n : round == 1 ? cell % n : 0; };
    std::vector<std::vector<Index>> starts(n);
    for (const auto& [colour, cell] : lacking) starts[line(cell)].push_back(cell);
    std::erase_if(holes, [&](const auto& hole) {
      std::vector<Index>& same_line = starts[line(hole.second)];
      if (same_line.empty()) return false;
      problem.target.tiles[hole.second] = problem.source.tiles[same_line.back()];
      same_line.pop_back();
      return true;
    });
    lacking.clear();
    for (const std::vector<Index>& cells : starts) {
      for (const Index cell : cells) lacking.emplace_back(problem.source.tiles[cell], cell);
    }
  }
  return problem;
}

}  // namespace

std::vector<Cut> cuts_of(Index n) {
  std::vector<Cut> cuts;
  const Index most_places = n <= 8 ? n : n <= 64 ? 3 : 2;  // the tries grow with its square
  for (Index count = (n + 1) / 2; n > 1 && count > 0;
       count = n > 64 && count > 1 ? (count + 3) / 4 : count / 2) {
    const Index places = std::min(most_places, (n + count - 1) / count);
    const auto kept = [&](Index place) {
      return all_but(n, (n - count) * (places - 1 - place) / (places - 1), count);
    };
    for (Index i = 0; i < places; ++i) {
      for (Index j = 0; j < places; ++j) cuts.push_back({kept(i), kept(j)});
    }
  }
  return cuts;
}

Case cropped(const Case& problem, const Cut& cut, Repair repair) {
  Case crop{problem.row_cost, problem.column_cost, part_of(problem.source, cut.rows, cut.columns),
            part_of(problem.target, cut.rows, cut.columns)};
  return repair == Repair::none ? crop : repaired(std::move(crop), repair == Repair::rows_first);
}

void crop_boards(Gate& gate, std::size_t index) {
  for (bool has_shrunk = true; has_shrunk;) {
    const Case problem = gate.best()[index];
    const std::vector<Cut> cuts = cuts_of(problem.n());
    const auto candidate = [&](std::size_t i) {
      return gate.best_with(index, cropped(problem, cuts[i / 3], static_cast<Repair>(i % 3)));
    };
    has_shrunk = gate.offer_first(3 * cuts.size(), candidate).has_value();
  }
}

}  // namespace mahjong::boards
