// A correct solution that does next to nothing on a tiny case, so that a fuzz loop's own cost shows.
// Its search for two phases is exponential: for benchmarks at n <= 4 only.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

namespace {

using Tiles = std::vector<std::pair<int, int>>;  // (colour, cell), sorted

int n;

int line_of(int cell, bool row) { return row ? cell / n : cell % n; }

// Whether tiles from `i` on can be paired with targets so that `step` accepts every move.
template <class Step>
bool can_pair(const Tiles& from, Tiles to, std::size_t i, unsigned taken, const Step& step) {
  if (i == from.size()) return true;
  for (std::size_t j = i; j < to.size() && to[j].first == from[i].first; ++j) {
    std::swap(to[i], to[j]);
    unsigned now_taken = taken;
    if (step(from[i].second, to[i].second, now_taken) && can_pair(from, to, i + 1, now_taken, step))
      return true;
  }
  return false;
}

Tiles read_tiles() {
  Tiles tiles;
  for (int cell = 0, colour = 0; cell < n * n && std::scanf("%d", &colour) == 1; ++cell)
    tiles.emplace_back(colour, cell);
  std::sort(tiles.begin(), tiles.end());
  return tiles;
}

int least_cost(const Tiles& from, const Tiles& to, int row_cost, int column_cost) {
  int best = from == to ? 0 : row_cost + column_cost + std::min(row_cost, column_cost);
  for (const bool row : {true, false}) {
    const auto stays = [row](int a, int b, unsigned&) { return line_of(a, row) == line_of(b, row); };
    const auto stops_alone = [row](int a, int b, unsigned& taken) {
      const unsigned stop = 1U << (line_of(a, row) * n + line_of(b, !row));
      return (std::exchange(taken, taken | stop) & stop) == 0;
    };
    if (can_pair(from, to, 0, 0, stays)) best = std::min(best, row ? row_cost : column_cost);
    if (best > row_cost + column_cost && can_pair(from, to, 0, 0, stops_alone)) best = row_cost + column_cost;
  }
  return best;
}

}  // namespace

int main() {
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int k = 1, row_cost = 0, column_cost = 0;
       k <= cases && std::scanf("%d %d %d", &n, &row_cost, &column_cost) == 3; ++k) {
    const Tiles from = read_tiles();
    const Tiles to = read_tiles();
    if (std::equal(from.begin(), from.end(), to.begin(), [](auto a, auto b) { return a.first == b.first; })) {
      std::printf("Case #%d: %d\n", k, least_cost(from, to, row_cost, column_cost));
    } else {
      std::printf("Case #%d: Take off the shoes!\n", k);
    }
  }
}
