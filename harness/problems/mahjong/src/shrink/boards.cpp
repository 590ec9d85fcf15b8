// Shrinking passes that simplify the boards and keep their size.
#include <algorithm>
#include <map>

#include "mahjong/problem/colours.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

// A board too large to read is not worth a run for every tile.
std::size_t most_chunks(const Case& problem) { return problem.n() <= 8 ? 64 : problem.n() <= 64 ? 16 : 2; }

// Brings the source's colour to each of these target cells, by a swap if the target has one misplaced.
Case settled(Case problem, std::size_t begin, std::size_t end) {
  const std::vector<Index> cells = gen::differing_cells(problem);
  std::vector<Colour>& target = problem.target.tiles;
  std::map<Colour, std::vector<Index>> misplaced;
  for (const Index cell : cells) misplaced[target[cell]].push_back(cell);
  for (std::size_t i = begin; i < end; ++i) {
    const Index cell = cells[i];
    const Colour wanted = problem.source.tiles[cell];
    if (target[cell] == wanted) continue;
    std::erase(misplaced[target[cell]], cell);
    if (std::vector<Index>& places = misplaced[wanted]; !places.empty()) {
      const Index from = places.back();
      places.pop_back();
      target[from] = target[cell];
      if (target[from] != problem.source.tiles[from]) misplaced[target[from]].push_back(from);
    }
    target[cell] = wanted;
  }
  return problem;
}

// Returns the later tile of each pair of twins.
std::vector<Occurrence> second_twins(const Board& board) {
  const std::vector<Occurrence> sorted = sorted_by_colour(board.tiles);
  std::vector<Occurrence> seconds;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    if (sorted[i].colour == sorted[i - 1].colour) seconds.push_back(sorted[i]);
  }
  return seconds;
}

// Gives the second source tile of these twins a new colour, with the first or the second on the target.
Case split(Case problem, std::size_t begin, std::size_t end, bool crossed) {
  const std::vector<Occurrence> twins = second_twins(problem.source);
  const std::vector<Occurrence> target = sorted_by_colour(problem.target.tiles);
  const std::vector<Colour> fresh = unused_colours(problem, end - begin);
  for (std::size_t i = begin; i < end; ++i) {
    const auto [first, last] =
        std::equal_range(target.begin(), target.end(), twins[i],
                         [](Occurrence a, Occurrence b) { return a.colour < b.colour; });
    problem.source.tiles[twins[i].position] = fresh[i - begin];
    if (first != last) problem.target.tiles[(crossed ? first : last - 1)->position] = fresh[i - begin];
  }
  return problem;
}

void swap_lines(Board& board, bool rows, Index a, Index b) {
  for (Index i = 0; i < board.n; ++i)
    std::swap(board[rows ? Cell{a, i} : Cell{i, a}], board[rows ? Cell{b, i} : Cell{i, b}]);
}

using Change = std::function<void(Case&)>;

void add_line_swaps(Index n, std::vector<Change>& changes) {
  constexpr unsigned on_source = 1;
  constexpr unsigned on_target = 2;
  for (const bool rows : {true, false}) {
    for (Index pair = 0; pair < n * n; ++pair) {
      if (pair / n >= pair % n) continue;
      for (const unsigned boards : {on_source | on_target, on_source, on_target}) {
        changes.emplace_back([=](Case& problem) {
          if ((boards & on_source) != 0) swap_lines(problem.source, rows, pair / n, pair % n);
          if ((boards & on_target) != 0) swap_lines(problem.target, rows, pair / n, pair % n);
        });
      }
    }
  }
}

void add_tile_swaps(Index n, std::vector<Change>& changes) {
  for (Board Case::*const board : {&Case::target, &Case::source}) {
    for (Index a = 0; a < n * n; ++a) {
      for (Index b = a + 1; b < n * n; ++b) {
        changes.emplace_back(
            [=](Case& problem) { std::swap((problem.*board).tiles[a], (problem.*board).tiles[b]); });
      }
    }
  }
}

// Offers each change to what the earlier ones left, keeping the colours in reading order if they were.
void offer_changes(Gate& gate, std::size_t index, const std::vector<Change>& changes) {
  for (std::size_t next = 0; next < changes.size();) {
    const Case start = gate.best()[index];
    const bool plain = start == with_plain_colours(start);
    const std::optional<std::size_t> taken = gate.offer_first(changes.size() - next, [&](std::size_t i) {
      Case problem = start;
      changes[next + i](problem);
      return gate.best_with(index, plain ? with_plain_colours(problem) : problem);
    });
    if (!taken) return;
    next += *taken + 1;
  }
}

}  // namespace

void settle_tiles(Gate& gate, std::size_t index) {
  const auto now = [&]() -> const Case& { return gate.best()[index]; };
  for_each_chunk(
      [&] { return gen::differing_cells(now()).size(); }, most_chunks(now()),
      [&](std::size_t begin, std::size_t end) { return gate.offer(index, settled(now(), begin, end)); });
}

void split_twins(Gate& gate, std::size_t index) {
  const auto now = [&]() -> const Case& { return gate.best()[index]; };
  for_each_chunk([&] { return second_twins(now().source).size(); }, most_chunks(now()),
                 [&](std::size_t begin, std::size_t end) {
                   return gate.offer(index, split(now(), begin, end, false)) ||
                          gate.offer(index, split(now(), begin, end, true));
                 });
}

void rearrange(Gate& gate, std::size_t index) {
  const Index n = gate.best()[index].n();
  std::vector<Change> changes{[](Case& problem) { problem = transposed(problem); },
                              [](Case& problem) { std::swap(problem.source, problem.target); }};
  if (n <= 8) add_line_swaps(n, changes);
  if (n <= 5) add_tile_swaps(n, changes);
  offer_changes(gate, index, changes);
}

}  // namespace mahjong::boards
