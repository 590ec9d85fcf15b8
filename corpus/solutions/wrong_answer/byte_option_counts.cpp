// verdict: WA
// mistake: Counts the options that name a cell in one byte, which wraps on a crowded board.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <utility>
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
  std::vector<unsigned char> uses(cells);  // how many live options name a cell
  std::vector<int> last(cells);            // their XOR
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

int readInt() {
  int ch = getchar_unlocked(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar_unlocked();
  for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
  return value;
}

constexpr int kColours = 100001;
using Grid = std::vector<std::vector<int>>;

Grid readGrid(int n) {
  Grid grid(n, std::vector<int>(n));
  for (auto& row : grid) std::generate(row.begin(), row.end(), readInt);
  return grid;
}

Grid transposed(Grid grid) {
  for (std::size_t i = 0; i < grid.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) std::swap(grid[i][j], grid[j][i]);
  }
  return grid;
}

bool sameTiles(const Grid& source, const Grid& target) {
  std::vector<int> balance(kColours);
  for (const auto& row : source) {
    for (int colour : row) ++balance[colour];
  }
  for (const auto& row : target) {
    for (int colour : row) --balance[colour];
  }
  return std::all_of(balance.begin(), balance.end(), [](int surplus) { return surplus == 0; });
}

bool sameRows(const Grid& source, const Grid& target) {
  std::vector<int> stock(kColours);
  for (std::size_t i = 0; i < source.size(); ++i) {
    for (int colour : source[i]) ++stock[colour];
    for (int colour : target[i]) {
      if (--stock[colour] < 0) return false;
    }
  }
  return true;
}

bool rowsThenColumns(const Grid& source, const Grid& target) {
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
  return canRoute(n * n, fixed, options);
}

int price(const Grid& source, const Grid& target, int rowCost, int columnCost) {
  if (source == target) return 0;
  const Grid sourceT = transposed(source), targetT = transposed(target);
  const int cheaper = std::min(rowCost, columnCost);
  if (sameRows(source, target)) return sameRows(sourceT, targetT) ? cheaper : rowCost;
  if (sameRows(sourceT, targetT)) return columnCost;
  const bool twoPhases = rowsThenColumns(source, target) || rowsThenColumns(sourceT, targetT);
  return rowCost + columnCost + (twoPhases ? 0 : cheaper);
}

}  // namespace

int main() {
  for (int number = 1, total = readInt(); number <= total; ++number) {
    const int n = readInt(), rowCost = readInt(), columnCost = readInt();
    const Grid source = readGrid(n), target = readGrid(n);
    if (sameTiles(source, target)) {
      std::printf("Case #%d: %d\n", number, price(source, target, rowCost, columnCost));
    } else {
      std::printf("Case #%d: Take off the shoes!\n", number);
    }
  }
}
