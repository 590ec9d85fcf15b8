// verdict: RE
// mistake: Sizes the edge array for about 4*n*n edges, but pairwise clauses in crowded cells need n^3.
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

struct TwoSat {
  struct Edge {
    int to, next;
  };
  std::vector<int> head;
  static inline std::array<Edge, 400000> edges;
  int edgeCount = 0;

  explicit TwoSat(int literals) : head(literals, -1) {}

  void imply(int from, int to) {
    edges.at(edgeCount) = {to, head[from]};
    head[from] = edgeCount++;
  }

  void forbidBoth(int a, int b) {
    imply(a, b ^ 1);
    imply(b, a ^ 1);
  }

  // Tarjan's algorithm, without recursion. It uses up the edge lists.
  bool satisfiable() {
    const int nodes = static_cast<int>(head.size());
    std::vector<int> order(nodes), low(nodes), component(nodes), stack, path;
    int clock = 0;
    for (int root = 0; root < nodes; ++root) {
      if (order[root] == 0) path.push_back(root);
      while (!path.empty()) {
        const int node = path.back();
        if (order[node] == 0) {
          order[node] = low[node] = ++clock;
          stack.push_back(node);
        }
        if (head[node] >= 0) {
          const Edge edge = edges[head[node]];
          if (order[edge.to] == 0) {
            path.push_back(edge.to);
            continue;
          }
          if (component[edge.to] == 0) low[node] = std::min(low[node], low[edge.to]);
          head[node] = edge.next;
          continue;
        }
        path.pop_back();
        while (low[node] == order[node] && component[node] == 0) {
          component[stack.back()] = order[node];
          stack.pop_back();
        }
      }
    }
    for (int node = 0; node < nodes; node += 2) {
      if (component[node] == component[node + 1]) return false;
    }
    return true;
  }
};

bool canRoute(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  const int always = static_cast<int>(options.size());  // the literal of the tiles that have no choice
  TwoSat sat(always + 2);
  sat.imply(always ^ 1, always);
  std::vector<std::vector<int>> visitors(cells);
  const auto visit = [&](int cell, int literal) {
    for (int other : visitors[cell]) sat.forbidBoth(literal, other);
    visitors[cell].push_back(literal);
  };
  for (int cell : fixed) visit(cell, always);
  for (int option = 0; option < always; ++option) {
    for (int cell : options[option]) visit(cell, option);
  }
  return sat.satisfiable();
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
