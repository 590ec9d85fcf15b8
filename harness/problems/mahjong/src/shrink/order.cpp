#include <algorithm>
#include <tuple>

#include "mahjong/boards/passes.hpp"
#include "mahjong/problem/colours.hpp"

namespace mahjong::boards {
namespace {

using Count = std::uint64_t;

std::array<Count, 2> size_of(const Input& input) {
  Count cells = 0;
  for (const Case& problem : input) cells += problem.source.tiles.size();
  return {input.size(), cells};
}

Count misplaced_in(const Input& input) {
  Count misplaced = 0;
  for (const Case& problem : input) {
    for (std::size_t i = 0; i < problem.source.tiles.size(); ++i)
      misplaced += problem.source.tiles[i] != problem.target.tiles[i] ? 1U : 0U;
  }
  return misplaced;
}

std::array<Count, 4> detail_of(const Input& input) {
  Count twins = 0;
  Count largest = 0;
  Count colour_sum = 0;
  Count cost_sum = 0;
  for (const Case& problem : input) {
    cost_sum += problem.row_cost + problem.column_cost;
    for (const Board* board : {&problem.source, &problem.target}) {
      const std::vector<Occurrence> sorted = sorted_by_colour(board->tiles);
      largest = std::max<Count>(largest, sorted.back().colour);
      for (std::size_t i = 0; i < sorted.size(); ++i) {
        colour_sum += sorted[i].colour;
        twins += i > 0 && sorted[i].colour == sorted[i - 1].colour ? 1U : 0U;
      }
    }
  }
  return {twins, largest, colour_sum, cost_sum};
}

}  // namespace

bool simpler(const Input& a, const Input& b) {
  if (const auto left = size_of(a), right = size_of(b); left != right) return left < right;
  if (const auto left = misplaced_in(a), right = misplaced_in(b); left != right) return left < right;
  if (const auto left = detail_of(a), right = detail_of(b); left != right) return left < right;
  const auto as_written = [](const Case& problem) {
    return std::tie(problem.source.n, problem.row_cost, problem.column_cost, problem.source.tiles,
                    problem.target.tiles);
  };
  return std::ranges::lexicographical_compare(a, b, {}, as_written, as_written);
}

}  // namespace mahjong::boards
