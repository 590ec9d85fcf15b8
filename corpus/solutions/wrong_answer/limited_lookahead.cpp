// verdict: WA
// mistake: Commits to a pairing once 64 steps of propagation have found no conflict.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <numeric>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

bool canRoute(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  // Linked lists of the options that name each cell; entry e belongs to option e / 2.
  std::vector<int> head(cells, -1), next(2 * options.size());
  for (int entry = 0; entry < 2 * count; ++entry) {
    const int cell = options[entry / 2][entry % 2];
    next[entry] = head[cell];
    head[cell] = entry;
  }
  enum class Trial { kHolds, kConflict, kUnfinished };
  std::vector<char> marked(count);
  std::vector<int> trail;
  const auto spread = [&](int steps) {
    for (std::size_t done = 0; done < trail.size(); ++done) {
      const int option = trail[done];
      for (int cell : options[option]) {
        if (taken[cell]) return Trial::kConflict;
        for (int entry = head[cell]; entry >= 0; entry = next[entry]) {
          if (--steps < 0) return Trial::kUnfinished;
          const int rival = entry / 2;
          if (rival == option || marked[rival ^ 1]) continue;
          if (marked[rival]) return Trial::kConflict;
          marked[rival ^ 1] = 1;
          trail.push_back(rival ^ 1);
        }
      }
    }
    return Trial::kHolds;
  };
  // Marks an option and all that it implies; the marks stay only if the trial holds.
  const auto attempt = [&](int option, int steps) {
    marked[option] = 1;
    trail.assign(1, option);
    const Trial result = spread(steps);
    if (result != Trial::kHolds) {
      for (int undone : trail) marked[undone] = 0;
    }
    return result;
  };
  constexpr int kLookahead = 64, kUnlimited = 1 << 30;
  for (int option = 0; option < count; option += 2) {
    if (marked[option] || marked[option + 1]) continue;
    const Trial glance = attempt(option, kLookahead);
    if (glance == Trial::kHolds) continue;
    if (attempt(glance == Trial::kConflict ? option + 1 : option, kUnlimited) != Trial::kHolds) return false;
  }
  return true;
}

int readInt() {
  int ch = getchar_unlocked(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar_unlocked();
  for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
  return value;
}

struct Tile {
  int colour;
  std::array<int, 2> at;  // row, column
};
using Tiles = std::vector<Tile>;

Tiles readSorted(int n) {
  Tiles tiles;
  tiles.reserve(n * n);
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) tiles.push_back({readInt(), {row, column}});
  }
  for (int shift : {0, 10}) {  // a stable radix sort by colour
    std::array<int, 1025> start{};
    for (const Tile& tile : tiles) ++start[(tile.colour >> shift & 1023) + 1];
    std::partial_sum(start.begin(), start.end(), start.begin());
    Tiles sorted(tiles.size());
    for (const Tile& tile : tiles) sorted[start[tile.colour >> shift & 1023]++] = tile;
    tiles.swap(sorted);
  }
  return tiles;
}

bool startsPair(const Tiles& tiles, std::size_t i) {
  return i + 1 < tiles.size() && tiles[i].colour == tiles[i + 1].colour;
}

// Whether every tile can keep its row (axis 0) or its column (axis 1).
bool onePhase(const Tiles& from, const Tiles& to, int axis) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    const std::size_t j = startsPair(from, i) ? i + 1 : i;
    if (std::minmax(from[i].at[axis], from[j].at[axis]) != std::minmax(to[i].at[axis], to[j].at[axis]))
      return false;
    i = j;
  }
  return true;
}

bool twoPhases(int n, const Tiles& from, const Tiles& to) {
  std::vector<int> fixed;
  std::vector<Option> options;
  for (std::size_t i = 0; i < from.size(); ++i) {
    const int r0 = from[i].at[0] * n, c0 = to[i].at[1];
    if (!startsPair(from, i)) {
      fixed.push_back(r0 + c0);
      continue;
    }
    ++i;
    const int r1 = from[i].at[0] * n, c1 = to[i].at[1];
    if (r0 == r1 || c0 == c1) {
      fixed.push_back(r0 + c0);
      fixed.push_back(r1 + c1);
    } else {
      options.push_back({r0 + c0, r1 + c1});
      options.push_back({r0 + c1, r1 + c0});
    }
  }
  return canRoute(n * n, fixed, options);
}

// The least cost, or -1.
int leastCost(int n, int ca, int cb, const Tiles& source, const Tiles& target) {
  bool equal = true;
  for (int i = 0; i < n * n; ++i) {
    if (source[i].colour != target[i].colour) return -1;
    equal = equal && source[i].at == target[i].at;
  }
  if (equal) return 0;
  const bool byRows = onePhase(source, target, 0), byColumns = onePhase(source, target, 1);
  if (byRows && byColumns) return std::min(ca, cb);
  if (byRows) return ca;
  if (byColumns) return cb;
  // Columns then rows is rows then columns played backwards.
  if (twoPhases(n, source, target) || twoPhases(n, target, source)) return ca + cb;
  return ca + cb + std::min(ca, cb);
}

}  // namespace

int main() {
  const int cases = readInt();
  for (int id = 1; id <= cases; ++id) {
    const int n = readInt(), ca = readInt(), cb = readInt();
    const Tiles source = readSorted(n), target = readSorted(n);
    const int cost = leastCost(n, ca, cb, source, target);
    if (cost < 0) {
      std::printf("Case #%d: Take off the shoes!\n", id);
    } else {
      std::printf("Case #%d: %d\n", id, cost);
    }
  }
}
