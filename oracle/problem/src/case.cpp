#include "mahjong/problem/case.hpp"

#include <algorithm>

namespace mahjong {

std::string_view name_of(Class kind) {
  constexpr std::array<std::string_view, all_classes.size()> names{"equal", "rows",  "columns",    "either",
                                                                   "two",   "three", "unreachable"};
  return names[static_cast<std::size_t>(kind)];
}

Answer cost_of(Class kind, const Case& problem) {
  const Cost cheaper = std::min(problem.row_cost, problem.column_cost);
  switch (kind) {
    case Class::equal:
      return 0;
    case Class::rows:
      return problem.row_cost;
    case Class::columns:
      return problem.column_cost;
    case Class::either:
      return cheaper;
    case Class::two:
      return problem.row_cost + problem.column_cost;
    case Class::three:
      return problem.row_cost + problem.column_cost + cheaper;
    case Class::unreachable:
      break;
  }
  return std::nullopt;
}

Board transposed(const Board& board) {
  Board result(board.n);
  for (Index row = 0; row < board.n; ++row) {
    for (Index column = 0; column < board.n; ++column) result[{row, column}] = board[{column, row}];
  }
  return result;
}

Case transposed(const Case& problem) {
  return {problem.column_cost, problem.row_cost, transposed(problem.source), transposed(problem.target)};
}

Index largest_n(const Input& input) {
  Index largest = 0;
  for (const Case& problem : input) largest = std::max(largest, problem.n());
  return largest;
}

}  // namespace mahjong
