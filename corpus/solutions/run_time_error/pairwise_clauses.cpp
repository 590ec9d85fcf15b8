// verdict: MLE
// mistake: Stores a clause for every pair of tiles in a cell: about n^3 edges on a transposed board.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <deque>
#include <numeric>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

struct TwoSat {
  struct Edge {
    int from, to, next;
  };
  std::vector<int> head;
  std::deque<Edge> edges;

  explicit TwoSat(int literals) : head(literals, -1) {}

  void imply(int from, int to) {
    edges.push_back({from, to, head[from]});
    head[from] = static_cast<int>(edges.size()) - 1;
  }

  void forbid_both(int a, int b) {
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

bool can_route(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  const int always = static_cast<int>(options.size());  // the literal of the tiles that have no choice
  TwoSat sat(always + 2);
  sat.imply(always ^ 1, always);
  std::vector<int> last_visit(cells, -1), visitor, earlier_visit;
  const auto visit = [&](int cell, int literal) {
    for (int i = last_visit[cell]; i >= 0; i = earlier_visit[i]) sat.forbid_both(literal, visitor[i]);
    earlier_visit.push_back(last_visit[cell]);
    last_visit[cell] = static_cast<int>(visitor.size());
    visitor.push_back(literal);
  };
  for (int cell : fixed) visit(cell, always);
  for (int option = 0; option < always; ++option) {
    for (int cell : options[option]) visit(cell, option);
  }
  return sat.satisfiable();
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

Tiles read_sorted(int n) {
  Tiles tiles;
  tiles.reserve(n * n);
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) tiles.push_back({read_int(), {row, column}});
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
    const Tiles source = read_sorted(n), target = read_sorted(n);
    const int cost = least_cost(n, ca, cb, source, target);
    if (cost < 0) {
      std::printf("Case #%d: Take off the shoes!\n", id);
    } else {
      std::printf("Case #%d: %d\n", id, cost);
    }
  }
}
