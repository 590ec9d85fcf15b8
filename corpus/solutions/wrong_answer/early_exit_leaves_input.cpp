// verdict: WA
// mistake: Stops reading a case at the first target colour that the source lacks, and loses its place.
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

bool can_route(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  std::vector<int> uses(cells), last(cells);  // how many live options name a cell, and their XOR
  for (int option = 0; option < count; ++option) {
    for (int cell : options[option]) {
      ++uses[cell];
      last[cell] ^= option;
    }
  }
  std::vector<char> decided(count / 2);
  std::vector<int> scarce;
  const auto choose = [&](int option) {
    decided[option / 2] = 1;
    for (int cell : options[option]) {
      if (taken[cell]) return false;
      taken[cell] = 1;
    }
    for (int cell : options[option ^ 1]) {
      last[cell] ^= option ^ 1;
      if (--uses[cell] < 2) scarce.push_back(cell);
    }
    return true;
  };
  // Every cell must be used, so its last option is forced.
  const auto settle = [&] {
    while (!scarce.empty()) {
      const int cell = scarce.back();
      scarce.pop_back();
      if (!taken[cell] && (uses[cell] == 0 || !choose(last[cell]))) return false;
    }
    return true;
  };
  for (int cell = 0; cell < cells; ++cell) {
    if (uses[cell] < 2) scarce.push_back(cell);
  }
  if (!settle()) return false;
  // Each free cell is now named exactly twice, so either guess is as good as the other.
  for (int option = 0; option < count; option += 2) {
    if (!decided[option / 2] && !(choose(option) && settle())) return false;
  }
  return true;
}

int read_int() {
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

// Gives up, and returns no tiles, at a colour that the predicate rejects.
template <typename Predicate>
Tiles read_sorted(int n, Predicate allowed) {
  Tiles tiles;
  tiles.reserve(n * n);
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      const int colour = read_int();
      if (!allowed(colour)) return {};
      tiles.push_back({colour, {row, column}});
    }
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

bool starts_pair(const Tiles& tiles, std::size_t i) {
  return i + 1 < tiles.size() && tiles[i].colour == tiles[i + 1].colour;
}

// Whether every tile can keep its row (axis 0) or its column (axis 1).
bool one_phase(const Tiles& from, const Tiles& to, int axis) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    const std::size_t j = starts_pair(from, i) ? i + 1 : i;
    if (std::minmax(from[i].at[axis], from[j].at[axis]) != std::minmax(to[i].at[axis], to[j].at[axis]))
      return false;
    i = j;
  }
  return true;
}

bool two_phases(int n, const Tiles& from, const Tiles& to) {
  std::vector<int> fixed;
  std::vector<Option> options;
  for (std::size_t i = 0; i < from.size(); ++i) {
    const int r0 = from[i].at[0] * n, c0 = to[i].at[1];
    if (!starts_pair(from, i)) {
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
  return can_route(n * n, fixed, options);
}

// The least cost, or -1.
int least_cost(int n, int ca, int cb, const Tiles& source, const Tiles& target) {
  bool equal = true;
  for (int i = 0; i < n * n; ++i) {
    if (source[i].colour != target[i].colour) return -1;
    equal = equal && source[i].at == target[i].at;
  }
  if (equal) return 0;
  const bool by_rows = one_phase(source, target, 0), by_columns = one_phase(source, target, 1);
  if (by_rows && by_columns) return std::min(ca, cb);
  if (by_rows) return ca;
  if (by_columns) return cb;
  // Columns then rows is rows then columns played backwards.
  if (two_phases(n, source, target) || two_phases(n, target, source)) return ca + cb;
  return ca + cb + std::min(ca, cb);
}

}  // namespace

int main() {
  const int cases = read_int();
  for (int id = 1; id <= cases; ++id) {
    const int n = read_int(), ca = read_int(), cb = read_int();
    if (n < 1 || n > 300) break;
    std::vector<bool> present(1 << 20);
    const Tiles source = read_sorted(n, [&](int colour) {
      present[colour] = true;
      return true;
    });
    const Tiles target = read_sorted(n, [&](int colour) -> bool { return present[colour]; });
    const int cost = target.empty() ? -1 : least_cost(n, ca, cb, source, target);
    if (cost < 0) {
      std::printf("Case #%d: Take off the shoes!\n", id);
    } else {
      std::printf("Case #%d: %d\n", id, cost);
    }
  }
}
