// verdict: WA
// mistake: Takes boards whose colours have the same sum and XOR to hold the same tiles.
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
  // Both options get the same growing budget, so a long dead end costs little more than the way out.
  for (int option = 0; option < count; option += 2) {
    for (int budget = 16; !marked[option] && !marked[option + 1]; budget *= 8) {
      const Trial first = attempt(option, budget);
      if (first == Trial::kHolds) break;
      const Trial second = attempt(option + 1, budget);
      if (first == Trial::kConflict && second == Trial::kConflict) return false;
    }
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

std::pair<long long, int> fingerprint(const Grid& grid) {
  long long sum = 0;
  int bits = 0;
  for (const auto& row : grid) {
    for (int colour : row) {
      sum += colour;
      bits ^= colour;
    }
  }
  return {sum, bits};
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
    if (fingerprint(source) == fingerprint(target)) {
      std::printf("Case #%d: %d\n", number, price(source, target, rowCost, columnCost));
    } else {
      std::printf("Case #%d: Take off the shoes!\n", number);
    }
  }
}
