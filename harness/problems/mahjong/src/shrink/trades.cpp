// A failure that rests on a coincidence among a few tiles is lost by any cut that takes one of them. So this
// builds a new board around those tiles, or around fewer that agree in the same ways.
#include <algorithm>
#include <set>
#include <span>

#include "coincidences.hpp"
#include "mahjong/gen/random.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

constexpr std::size_t most_own_trades = 3;
constexpr std::size_t most_traded_tiles = 32;
constexpr std::uint64_t layouts = 6;

// Returns the runs of `length` cells whose tiles differ between the boards.
std::vector<Trade> changed_runs(const Case& problem, std::ptrdiff_t length) {
  std::vector<Trade> runs;
  for (std::ptrdiff_t start = 0; start < std::ssize(problem.source.tiles); start += length) {
    const auto sorted = [&](const Board& board) {
      Tiles tiles(board.tiles.begin() + start, board.tiles.begin() + start + length);
      std::sort(tiles.begin(), tiles.end());
      return tiles;
    };
    if (Trade run{sorted(problem.source), sorted(problem.target)}; run.before != run.after)
      runs.push_back(std::move(run));
  }
  return runs;
}

Tiles without(const Tiles& tiles, const Tiles& others) {
  Tiles rest;
  std::set_difference(tiles.begin(), tiles.end(), others.begin(), others.end(), std::back_inserter(rest));
  return rest;
}

// Returns the tiles that change in the first few runs. Then, since the program may use any of the functions
// in which all the runs agree, it adds the smallest coincidence for each set of them.
std::set<Trade> trades_like(const std::vector<Trade>& runs) {
  std::set<Trade> trades;
  if (runs.empty()) return trades;
  Functions shared = ~Functions();
  for (const Trade& run : runs) {
    shared &= agreement_of(run);
    Trade own{without(run.before, run.after), without(run.after, run.before)};
    if (trades.size() < most_own_trades && own.before.size() <= most_traded_tiles)
      trades.insert(std::move(own));
  }
  const std::uint64_t all = shared.to_ullong();
  for (std::uint64_t some = all; some != 0; some = (some - 1) & all) {
    for (Index tiles = 2; tiles <= most_tiles_in_a_search; ++tiles) {
      if (const std::optional<Trade> found = smallest_coincidence(tiles, some)) {
        trades.insert(*found);
        break;
      }
    }
  }
  return trades;
}

// The first row makes the trade; the second makes it backwards if the case is to stay reachable. Other tiles
// are the same on both boards. Layouts after the first move tiles within their rows, for other classes.
Case built_around(const Trade& trade, const Case& model, Index n, bool is_reachable, std::uint64_t layout) {
  const Board filler(
      n, unused_colours({1, 1, Board(0, trade.before), Board(0, trade.after)}, std::size_t{n} * n));
  Case result{model.row_cost, model.column_cost, filler, filler};
  std::copy(trade.before.begin(), trade.before.end(), result.source.tiles.begin());
  std::copy(trade.after.begin(), trade.after.end(), result.target.tiles.begin());
  if (is_reachable) {
    std::copy(trade.after.begin(), trade.after.end(), result.source.tiles.begin() + n);
    std::copy(trade.before.begin(), trade.before.end(), result.target.tiles.begin() + n);
  }
  gen::Random random(layout);
  for (Index row = 0; row < std::min(n, 2U) && layout > 0; ++row)
    random.shuffle(std::span(result.target.tiles).subspan(std::size_t{row} * n, n));
  return result;
}

// Adds each trade on the smallest board that holds it, and on the next, which leaves room for a clash.
void add_boards(const Case& problem, bool is_reachable, Input& boards) {
  const Index run = is_reachable ? problem.n() : problem.n() * problem.n();
  for (const Trade& trade : trades_like(changed_runs(problem, run))) {
    Index least = 2;
    while ((is_reachable ? least : least * least) < trade.before.size()) ++least;
    for (Index n = least; n <= least + 1 && n < problem.n(); ++n) {
      for (std::uint64_t layout = 0; layout < layouts; ++layout)
        boards.push_back(built_around(trade, problem, n, is_reachable, layout));
    }
  }
}

}  // namespace

void keep_trades(Gate& gate) {
  if (gate.best().size() > 1 || !gate.shares_files()) return;
  const Case problem = gate.best().front();
  const bool is_reachable = changed_runs(problem, std::ssize(problem.source.tiles)).empty();
  Input boards;
  if (is_reachable) add_boards(transposed(problem), true, boards);
  for (Case& board : boards) board = transposed(board);
  add_boards(problem, is_reachable, boards);
  std::sort(boards.begin(), boards.end(), [](const Case& a, const Case& b) { return simpler({a}, {b}); });
  boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
  gate.offer_first(boards.size(), [&](std::size_t i) { return Input{boards[i]}; });
}

}  // namespace mahjong::boards
