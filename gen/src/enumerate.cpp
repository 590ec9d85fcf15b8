#include "mahjong/gen/enumerate.hpp"

#include <algorithm>
#include <numeric>

#include "mahjong/problem/colours.hpp"

namespace mahjong::gen {
namespace {

// Fills `board` from `cell` on with colours up to `known`, or the next new one.
void extend(Board& board, Index cell, Colour known, const TargetVisitor& visit) {
  if (cell == board.tiles.size()) {
    visit(board);
    return;
  }
  for (Colour colour = 1; colour <= known + 1; ++colour) {
    if (std::count(board.tiles.begin(), board.tiles.begin() + cell, colour) == 2) continue;
    board.tiles[cell] = colour;
    extend(board, cell + 1, std::max(known, colour), visit);
  }
}

// A reordering of rows and columns, with the renaming that makes the source a pattern again.
struct Symmetry {
  std::vector<Index> cell_from;
  std::vector<Colour> renamed;

  // Returns the sign of the comparison of the board's image with the board.
  int compare_image(const Board& board) const {
    for (std::size_t cell = 0; cell < cell_from.size(); ++cell) {
      const Colour image = renamed[board.tiles[cell_from[cell]]];
      if (image != board.tiles[cell]) return image < board.tiles[cell] ? -1 : 1;
    }
    return 0;
  }
};

std::vector<Symmetry> symmetries_for(const Board& source) {
  std::vector<Symmetry> all;
  std::vector<Index> rows(source.n);
  std::iota(rows.begin(), rows.end(), 0U);
  std::vector<Index> columns = rows;
  do {
    do {
      Symmetry& symmetry = all.emplace_back();
      symmetry.renamed.resize(source.tiles.size() + 1);
      Colour names = 0;
      for (const Index row : rows) {
        for (const Index column : columns) {
          symmetry.cell_from.push_back(row * source.n + column);
          Colour& name = symmetry.renamed[source[{row, column}]];
          if (name == 0) name = ++names;
        }
      }
    } while (std::next_permutation(columns.begin(), columns.end()));
  } while (std::next_permutation(rows.begin(), rows.end()));
  return all;
}

}  // namespace

std::vector<Board> source_patterns(Index n) {
  std::vector<Board> patterns;
  Board board(n);
  extend(board, 0, 0, [&](const Board& pattern) { patterns.push_back(pattern); });
  return patterns;
}

void for_each_reachable_target(const Board& source, const TargetVisitor& visit) {
  Board target = source;
  std::sort(target.tiles.begin(), target.tiles.end());
  do {
    visit(target);
  } while (std::next_permutation(target.tiles.begin(), target.tiles.end()));
}

void for_each_unreachable_target(const Board& source, const TargetVisitor& visit) {
  Board board(source.n);
  extend(board, 0, largest_colour(source.tiles), [&](const Board& target) {
    if (!std::is_permutation(target.tiles.begin(), target.tiles.end(), source.tiles.begin())) visit(target);
  });
}

// A class is represented by its least member, comparing sources and then targets.
void for_each_representative_target(const Board& source, const TargetVisitor& visit) {
  std::vector<Symmetry> keeping_source;
  for (const Symmetry& symmetry : symmetries_for(source)) {
    const int order = symmetry.compare_image(source);
    if (order < 0) return;
    if (order == 0) keeping_source.push_back(symmetry);
  }
  for_each_reachable_target(source, [&](const Board& target) {
    if (std::all_of(keeping_source.begin(), keeping_source.end(),
                    [&](const Symmetry& symmetry) { return symmetry.compare_image(target) >= 0; })) {
      visit(target);
    }
  });
}

}  // namespace mahjong::gen
