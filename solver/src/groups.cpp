#include "groups.hpp"

#include <algorithm>

#include "mahjong/problem/colours.hpp"

namespace mahjong::solver {

std::variant<std::vector<Group>, CountDiffers> group_by_colour(const Case& problem) {
  const std::vector<Occurrence> source = sorted_by_colour(problem.source.tiles);
  const std::vector<Occurrence> target = sorted_by_colour(problem.target.tiles);
  for (std::size_t i = 0; i < source.size(); ++i) {
    if (source[i].colour != target[i].colour)
      return CountDiffers{std::min(source[i].colour, target[i].colour)};
  }
  const auto place = [n = problem.n()](Occurrence tile) {
    return Place{
        {static_cast<std::uint16_t>(tile.position / n), static_cast<std::uint16_t>(tile.position % n)}};
  };
  std::vector<Group> groups;
  groups.reserve(source.size());
  for (std::size_t first = 0; first < source.size();) {
    const Index tiles = first + 1 < source.size() && source[first + 1].colour == source[first].colour ? 2 : 1;
    const std::size_t last = first + tiles - 1;
    groups.push_back({source[first].colour,
                      tiles,
                      {place(source[first]), place(source[last])},
                      {place(target[first]), place(target[last])}});
    first += tiles;
  }
  return groups;
}

}  // namespace mahjong::solver
