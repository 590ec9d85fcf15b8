// Shrinking passes that lower colours and costs.
#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "passes.hpp"

namespace mahjong::boards {
namespace {

std::vector<Colour> smallest_absent(const std::vector<Colour>& present, std::size_t count) {
  std::vector<Colour> absent;
  for (Colour colour = 1; absent.size() < count; ++colour) {
    if (!std::binary_search(present.begin(), present.end(), colour)) absent.push_back(colour);
  }
  return absent;
}

// Visits the tiles in the order that they are written.
Input recoloured(Input input, const std::function<Colour(Colour)>& colour_for) {
  for (Case& problem : input) {
    for (Board* board : {&problem.source, &problem.target}) {
      for (Colour& colour : board->tiles) colour = colour_for(colour);
    }
  }
  return input;
}

// Hands out `palette` in order of first appearance.
Input in_reading_order(const Input& input, const std::vector<Colour>& palette) {
  std::unordered_map<Colour, Colour> renamed;
  return recoloured(input, [&](Colour colour) {
    const auto [entry, is_new] = renamed.try_emplace(colour);
    if (is_new) entry->second = palette[renamed.size() - 1];
    return entry->second;
  });
}

// Returns the colours that would not be needed if the colours were 1, 2, 3, ...
std::vector<Colour> large_colours(const Input& input) {
  std::vector<Colour> colours = colours_in(input);
  std::erase_if(colours, [count = colours.size()](Colour colour) { return colour <= count; });
  return colours;
}

// Lowers `moved` together, which keeps their differences. Colours in the way take the places left.
void slide_down(Gate& gate, const std::vector<Colour>& moved) {
  const Input start = gate.best();
  const auto lower_to = [&](std::uint64_t lowest) {
    const auto drop = static_cast<Colour>(moved.front() - lowest);
    const auto is_moved = [&](Colour colour) { return std::ranges::binary_search(moved, colour); };
    return gate.offer(recoloured(start, [&](Colour colour) {
      if (is_moved(colour)) return colour - drop;
      while (is_moved(colour + drop)) colour += drop;
      return colour;
    }));
  };
  if (moved.front() > 1 && !lower_to(1)) least_accepted(2, moved.front(), lower_to);
}

}  // namespace

std::vector<Colour> colours_in(const Input& input) {
  std::vector<Colour> colours;
  for (const Case& problem : input) {
    for (const Board* board : {&problem.source, &problem.target})
      colours.insert(colours.end(), board->tiles.begin(), board->tiles.end());
  }
  std::sort(colours.begin(), colours.end());
  colours.erase(std::unique(colours.begin(), colours.end()), colours.end());
  return colours;
}

Input replaced(const Input& input, const std::vector<Colour>& from, const std::vector<Colour>& to) {
  return recoloured(input, [&](Colour colour) {
    const auto found = std::lower_bound(from.begin(), from.end(), colour);
    return found != from.end() && *found == colour ? to[static_cast<std::size_t>(found - from.begin())]
                                                   : colour;
  });
}

Case with_plain_colours(Case problem) {
  const std::vector<Colour> palette = smallest_absent({}, 2 * problem.source.tiles.size());
  return in_reading_order({std::move(problem)}, palette).front();
}

std::vector<Colour> unused_colours(const Case& problem, std::size_t count) {
  return smallest_absent(colours_in({problem}), count);
}

void lower_colours(Gate& gate) {
  for (std::size_t index = 0; index < gate.best().size(); ++index)
    gate.offer(index, with_plain_colours(gate.best()[index]));
  const std::vector<Colour> colours = colours_in(gate.best());
  const std::vector<Colour> dense = smallest_absent({}, colours.size());
  if (!gate.offer(in_reading_order(gate.best(), dense))) gate.offer(replaced(gate.best(), colours, dense));

  for_each_chunk([&] { return large_colours(gate.best()).size(); }, 32,
                 [&](std::size_t begin, std::size_t end) {
                   const std::vector<Colour> chunk = slice(large_colours(gate.best()), begin, end);
                   return gate.offer(
                       replaced(gate.best(), chunk, smallest_absent(colours_in(gate.best()), chunk.size())));
                 });
  if (const std::vector<Colour> large = large_colours(gate.best()); large.size() > 1) slide_down(gate, large);
  for (const Colour colour : slice(large_colours(gate.best()), 0, 8)) slide_down(gate, {colour});
  gate.offer(in_reading_order(gate.best(), colours_in(gate.best())));
}

void lower_costs(Gate& gate, std::size_t index) {
  const auto offer = [&](Cost row_cost, Cost column_cost) {
    return gate.offer(index, {row_cost, column_cost, gate.best()[index].source, gate.best()[index].target});
  };
  const auto costs = [&] { return std::pair{gate.best()[index].row_cost, gate.best()[index].column_cost}; };
  for (Cost sum = 2; sum <= 6; ++sum) {
    for (Cost row_cost = 1; row_cost < sum; ++row_cost) offer(row_cost, sum - row_cost);
  }
  least_accepted(1, (costs().first + costs().second + 1) / 2, [&](Cost cost) { return offer(cost, cost); });
  // The costs fall keeping their ratio, then their difference, then each alone; last, all moves to one.
  const Cost unit = std::max<Cost>(std::gcd(costs().first, costs().second), 1);
  const std::pair ratio{costs().first / unit, costs().second / unit};
  if (!offer(ratio.first, ratio.second))
    least_accepted(2, unit, [&](Cost factor) { return offer(ratio.first * factor, ratio.second * factor); });
  const std::pair start = costs();
  const Cost cheaper = std::min(start.first, start.second);
  least_accepted(1, cheaper, [&](Cost cost) {
    return offer(start.first - cheaper + cost, start.second - cheaper + cost);
  });
  least_accepted(1, costs().first, [&](Cost cost) { return offer(cost, costs().second); });
  least_accepted(1, costs().second, [&](Cost cost) { return offer(costs().first, cost); });
  offer(1, costs().first + costs().second - 1);
  offer(costs().second, costs().first);
}

}  // namespace mahjong::boards
