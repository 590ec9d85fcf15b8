// verdict: WA
// mistake: Takes two lines whose colours have the same sum to hold the same tiles.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

int find_root(std::vector<int>& parent, int node) {
  while (parent[node] != node) {
    parent[node] = parent[parent[node]];
    node = parent[node];
  }
  return node;
}

bool can_route(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  std::vector<int> degree(cells), named_by(cells), pending;  // named_by is the XOR of the options left
  for (int option = 0; option < count; ++option) {
    for (int cell : options[option]) {
      ++degree[cell];
      named_by[cell] ^= option;
    }
  }
  // Every cell is used exactly once, so a free cell with one option left forces it.
  for (int cell = 0; cell < cells; ++cell) pending.push_back(cell);
  while (!pending.empty()) {
    const int cell = pending.back();
    pending.pop_back();
    if (taken[cell] || degree[cell] > 1) continue;
    if (degree[cell] == 0) return false;
    const int forced = named_by[cell];
    for (int used : options[forced]) {
      if (taken[used]) return false;
      taken[used] = 1;
    }
    for (int released : options[forced ^ 1]) {
      --degree[released];
      named_by[released] ^= forced ^ 1;
      pending.push_back(released);
    }
  }
  // Each free cell has two rivals left: one is chosen exactly when the other is not.
  std::vector<int> parent(count);
  std::iota(parent.begin(), parent.end(), 0);
  for (int option = 0; option < count; ++option) {
    if (taken[options[option][0]] || taken[options[option ^ 1][0]]) continue;  // already decided
    for (int cell : options[option]) {
      const int root = find_root(parent, option);
      parent[root] = find_root(parent, named_by[cell] ^ option ^ 1);
    }
  }
  for (int option = 0; option < count; option += 2) {
    if (find_root(parent, option) == find_root(parent, option + 1)) return false;
  }
  return true;
}

int read_int() {
  int ch = getchar_unlocked(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar_unlocked();
  for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
  return value;
}

constexpr int kColours = 100001;
using Grid = std::vector<std::vector<int>>;

Grid read_grid(int n) {
  Grid grid(n, std::vector<int>(n));
  for (auto& row : grid) std::generate(row.begin(), row.end(), read_int);
  return grid;
}

Grid transposed(Grid grid) {
  for (std::size_t i = 0; i < grid.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) std::swap(grid[i][j], grid[j][i]);
  }
  return grid;
}

bool same_tiles(const Grid& source, const Grid& target) {
  std::vector<int> balance(kColours);
  for (const auto& row : source) {
    for (int colour : row) ++balance[colour];
  }
  for (const auto& row : target) {
    for (int colour : row) --balance[colour];
  }
  return std::all_of(balance.begin(), balance.end(), [](int surplus) { return surplus == 0; });
}

bool same_rows(const Grid& source, const Grid& target) {
  return std::equal(source.begin(), source.end(), target.begin(), [](const auto& a, const auto& b) {
    return std::accumulate(a.begin(), a.end(), 0) == std::accumulate(b.begin(), b.end(), 0);
  });
}

bool rows_then_columns(const Grid& source, const Grid& target) {
  const int n = static_cast<int>(source.size());
  std::vector<std::array<int, 2>> rows(kColours, {-1, -1}), columns(kColours, {0, 0});
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      auto& row = rows[source[i][j]];
      auto& column = columns[target[i][j]];
      row = {i, row[0]};
      column = {j, column[0]};
    }
  }
  std::vector<int> fixed;
  std::vector<Option> options;
  for (int colour = 1; colour < kColours; ++colour) {
    const auto [lower, upper] = rows[colour];
    const auto [x, y] = columns[colour];
    if (upper >= 0 && upper != lower && x != y) {
      options.push_back({upper * n + x, lower * n + y});
      options.push_back({upper * n + y, lower * n + x});
      continue;
    }
    if (lower >= 0) fixed.push_back(lower * n + x);
    if (upper >= 0) fixed.push_back(upper * n + y);
  }
  return can_route(n * n, fixed, options);
}

int price(const Grid& source, const Grid& target, int row_cost, int column_cost) {
  if (source == target) return 0;
  const Grid source_t = transposed(source), target_t = transposed(target);
  const int cheaper = std::min(row_cost, column_cost);
  if (same_rows(source, target)) return same_rows(source_t, target_t) ? cheaper : row_cost;
  if (same_rows(source_t, target_t)) return column_cost;
  const bool two_phases = rows_then_columns(source, target) || rows_then_columns(source_t, target_t);
  return row_cost + column_cost + (two_phases ? 0 : cheaper);
}

}  // namespace

int main() {
  for (int number = 1, total = read_int(); number <= total; ++number) {
    const int n = read_int(), row_cost = read_int(), column_cost = read_int();
    const Grid source = read_grid(n), target = read_grid(n);
    if (same_tiles(source, target)) {
      std::printf("Case #%d: %d\n", number, price(source, target, row_cost, column_cost));
    } else {
      std::printf("Case #%d: Take off the shoes!\n", number);
    }
  }
}
