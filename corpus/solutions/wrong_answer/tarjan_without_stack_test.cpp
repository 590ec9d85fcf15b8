// verdict: WA
// mistake: Lowers low-links through nodes that have already left the stack.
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
  std::vector<Edge> edges;

  explicit TwoSat(int literals) : head(literals, -1) {}

  void imply(int from, int to) {
    edges.push_back({to, head[from]});
    head[from] = static_cast<int>(edges.size()) - 1;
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
          low[node] = std::min(low[node], low[edge.to]);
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
  for (int cell = 0; cell < cells; ++cell) {
    if (!taken[cell] && head[cell] < 0) return false;
  }
  TwoSat sat(count);
  for (int cell = 0; cell < cells; ++cell) {
    int earlier = -1;  // a literal that holds when an earlier option of this cell is chosen
    for (int entry = head[cell]; entry >= 0; entry = next[entry]) {
      const int option = entry / 2;
      if (taken[cell]) {
        sat.imply(option, option ^ 1);
      } else if (earlier < 0) {
        earlier = option;
      } else {
        sat.forbidBoth(earlier, option);
        if (next[entry] < 0) break;
        const int either = static_cast<int>(sat.head.size());
        sat.head.resize(either + 2, -1);
        sat.forbidBoth(earlier, either ^ 1);
        sat.forbidBoth(option, either ^ 1);
        earlier = either;
      }
    }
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
