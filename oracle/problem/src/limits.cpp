#include "mahjong/problem/limits.hpp"

#include <algorithm>

#include "mahjong/problem/colours.hpp"

namespace mahjong {

bool is_within(const Input& input, const Limits& limits) {
  thread_local ThirdTileFinder third_tiles;
  const auto colours_fit = [&](const Board& board) {
    const auto [least, most] = std::minmax_element(board.tiles.begin(), board.tiles.end());
    return *least >= limits.min_colour && *most <= limits.max_colour;
  };
  const auto case_fits = [&](const Case& problem) {
    const auto [cheaper, dearer] = std::minmax(problem.row_cost, problem.column_cost);
    return problem.n() >= 1 && problem.n() <= limits.max_n && problem.target.n == problem.n() &&
           cheaper >= limits.min_cost && dearer <= limits.max_cost && colours_fit(problem.source) &&
           colours_fit(problem.target) && !third_tiles.find(problem.source.tiles) &&
           (limits.third_target_tile || !third_tiles.find(problem.target.tiles));
  };
  return input.size() >= limits.min_cases && input.size() <= limits.max_cases &&
         std::all_of(input.begin(), input.end(), case_fits);
}

}  // namespace mahjong
