#include "analysis.hpp"

#include <algorithm>

#include "mahjong/problem/colours.hpp"

namespace mahjong::gen {
namespace {

// Fills in the pairs and the palette, and the deciders if the boards hold different tiles.
std::vector<ColourCells> match_tiles(const Case& problem, Analysis& analysis) {
  const std::vector<Occurrence> source = sorted_by_colour(problem.source.tiles);
  const std::vector<Occurrence> target = sorted_by_colour(problem.target.tiles);
  const auto cell = [n = problem.n()](const Occurrence& tile) {
    return Cell{tile.position / n, tile.position % n};
  };
  std::vector<ColourCells> placements;
  placements.reserve(source.size());
  analysis.palette.reserve(source.size());
  for (auto from = source.begin(), to = target.begin(); from != source.end() || to != target.end();) {
    const Colour colour = from == source.end() ? to->colour
                          : to == target.end() ? from->colour
                                               : std::min(from->colour, to->colour);
    const auto is_other = [&](const Occurrence& tile) { return tile.colour != colour; };
    const auto from_end = std::find_if(from, source.end(), is_other);
    const auto to_end = std::find_if(to, target.end(), is_other);
    const auto tiles = from_end - from;
    analysis.palette.push_back(colour);
    analysis.pairs += tiles == 2 ? 1 : 0;
    if (tiles == to_end - to) {
      placements.push_back(
          {colour, tiles == 2, {cell(*from), cell(from_end[-1])}, {cell(*to), cell(to_end[-1])}});
    } else {
      analysis.deciders.colours.push_back(colour);
      if (to_end - to > tiles) {
        for (auto tile = to; tile != to_end; ++tile) analysis.deciders.cells.push_back(tile->position);
        analysis.deciders.doubtful += static_cast<std::size_t>(tiles);
      }
    }
    from = from_end;
    to = to_end;
  }
  return placements;
}

// Returns the target's tiles that their line of the source cannot supply.
Deciders tiles_from_other_lines(Index n, const std::vector<ColourCells>& placements, Index Cell::*line) {
  Deciders found;
  found.cells.reserve(2 * placements.size());
  found.colours.reserve(2 * placements.size());
  const auto count_in = [line](const std::array<Cell, 2>& cells, Index index) {
    return (cells[0].*line == index ? 1 : 0) + (cells[1].*line == index ? 1 : 0);
  };
  for (const auto& [colour, is_pair, from, to] : placements) {
    for (Index tile = 0; tile < (is_pair ? 2U : 1U); ++tile) {
      const int supplied = count_in(from, to[tile].*line);
      if (supplied >= count_in(to, to[tile].*line)) continue;
      found.cells.push_back(to[tile].row * n + to[tile].column);
      found.colours.push_back(colour);
      found.doubtful += supplied == 1 ? tile : 0;
    }
  }
  return found;
}

}  // namespace

std::vector<Index> differing_cells(const Case& problem) {
  std::vector<Index> cells;
  for (Index cell = 0; cell < problem.source.tiles.size(); ++cell) {
    if (problem.source.tiles[cell] != problem.target.tiles[cell]) cells.push_back(cell);
  }
  return cells;
}

Analysis analyse(const Case& problem) {
  const Index n = problem.n();
  Analysis analysis;
  const std::vector<ColourCells> placements = match_tiles(problem, analysis);
  if (!analysis.deciders.cells.empty()) analysis.kind = Class::unreachable;
  if (!analysis.deciders.cells.empty() || problem.source == problem.target) return analysis;

  const Deciders in_rows = tiles_from_other_lines(n, placements, &Cell::row);
  const Deciders in_columns = tiles_from_other_lines(n, placements, &Cell::column);
  if (in_rows.cells.empty() || in_columns.cells.empty()) {
    analysis.kind = !in_rows.cells.empty()      ? Class::columns
                    : !in_columns.cells.empty() ? Class::rows
                                                : Class::either;
    analysis.deciders.cells = differing_cells(problem);
    for (const Index cell : analysis.deciders.cells)
      analysis.deciders.colours.push_back(problem.target.tiles[cell]);
    return analysis;
  }

  const OrderAnalysis first = analyse_order(n, placements, true);
  const OrderAnalysis second = analyse_order(n, placements, false);
  analysis.reasons = {first.reason, second.reason};
  if (works(first.reason) || works(second.reason)) {
    analysis.kind = Class::two;
    analysis.deciders = in_rows.count() <= in_columns.count() ? in_rows : in_columns;
  } else {
    const bool first_is_nearer = first.reason != second.reason
                                     ? first.reason > second.reason
                                     : first.deciders.cells.size() <= second.deciders.cells.size();
    analysis.kind = Class::three;
    analysis.deciders = (first_is_nearer ? first : second).deciders;
  }
  return analysis;
}

std::vector<Colour> deciding_colours(const Case& problem) { return analyse(problem).deciders.colours; }

std::array<std::vector<Index>, 2> lines_of(const std::vector<Index>& cells, Index n) {
  std::vector<std::uint8_t> is_held(std::size_t{2} * n);
  for (const Index cell : cells) is_held[cell / n] = is_held[n + cell % n] = 1;
  std::array<std::vector<Index>, 2> lines;
  for (Index line = 0; line < 2 * n; ++line) {
    if (is_held[line] != 0) lines[line / n].push_back(line % n);
  }
  return lines;
}

}  // namespace mahjong::gen
