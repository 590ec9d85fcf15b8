// verdict: RE
// mistake: Sizes the edge array for about 4*n*n edges, but pairwise clauses in crowded cells need n^3.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

const int MAXN = 300, MAXC = 100001, MAXE = 400000;

struct Graph {
  std::array<int, MAXE> target, sibling;
  std::vector<int> first;
  int edges;

  void reset(int nodes) { first.assign(nodes, -1), edges = 0; }
  void add(int from, int to) {
    target.at(edges) = to;
    sibling[edges] = first[from];
    first[from] = edges++;
  }

  // Searches from the roots, last to first. Returns the nodes as they finish, and labels each with its root.
  std::vector<int> search(const std::vector<int>& roots, std::vector<int>& label) const {
    std::vector<int> cursor = first, finished, stack;
    label.assign(first.size(), -1);
    for (auto root = roots.rbegin(); root != roots.rend(); ++root) {
      if (label[*root] < 0) stack.push_back(*root);
      while (!stack.empty()) {
        int& e = cursor[stack.back()];
        label[stack.back()] = *root;
        while (e >= 0 && label[target[e]] >= 0) e = sibling[e];
        if (e >= 0) {
          stack.push_back(target[e]);
        } else {
          finished.push_back(stack.back());
          stack.pop_back();
        }
      }
    }
    return finished;
  }
} graph;

int n, board[2][MAXN * MAXN], amount[2][MAXC], place[2][MAXC][2];

// Literals 0 and 1 are the constants true and false.
bool twoSat(int side) {
  std::vector<int> guests, before, lastGuest(n * n, -1), nodes{0, 1}, label;
  graph.reset(n * n + 2);
  graph.add(1, 0);
  for (int c = 1; c < MAXC; c++) {
    const int *from = place[side][c], *to = place[!side][c], tiles = amount[0][c];
    const bool free = tiles == 2 && from[0] / n != from[1] / n && to[0] % n != to[1] % n;
    for (int swapped = 0; swapped <= int{free}; swapped++) {
      const int literal = free ? nodes.emplace_back(static_cast<int>(nodes.size())) : 0;
      for (int t = 0; t < tiles; t++) {
        int& last = lastGuest[from[t] / n * n + to[t ^ swapped] % n];
        for (int g = last; g >= 0; g = before[g])
          graph.add(literal, guests[g] ^ 1), graph.add(guests[g], literal ^ 1);
        before.push_back(last);
        last = static_cast<int>(guests.size());
        guests.push_back(literal);
      }
    }
  }
  std::vector<int> order = graph.search(nodes, label);
  for (int& literal : order) literal ^= 1;  // negation reverses every edge
  graph.search(order, label);
  for (int literal : nodes)
    if (label[literal] == label[literal ^ 1]) return false;
  return true;
}

bool sameLines(bool byColumn) {
  std::vector<int> keys[2];
  for (int line = 0; line < n; line++) {
    for (int side = 0; side < 2; side++) {
      keys[side].clear();
      for (int k = 0; k < n; k++) keys[side].push_back(board[side][byColumn ? k * n + line : line * n + k]);
      std::sort(keys[side].begin(), keys[side].end());
    }
    if (keys[0] != keys[1]) return false;
  }
  return true;
}

int solve(int ca, int cb) {
  if (std::equal(board[0], board[0] + n * n, board[1])) return 0;
  if (sameLines(cb < ca)) return std::min(ca, cb);
  if (sameLines(cb >= ca)) return std::max(ca, cb);
  for (int side = 0; side < 2; side++)
    if (twoSat(side)) return ca + cb;
  return 2 * std::min(ca, cb) + std::max(ca, cb);
}

int main() {
  int T, ca, cb;
  if (std::scanf("%d", &T) < 1) return 0;
  for (int cas = 1; cas <= T; cas++) {
    if (std::scanf("%d%d%d", &n, &ca, &cb) < 3) break;
    for (int side = 0; side < 2; side++) {
      std::fill_n(amount[side], MAXC, 0);
      for (int i = 0, c; i < n * n && std::scanf("%d", &c) > 0; i++)
        place[side][c][amount[side][c]++] = i, board[side][i] = c;
    }
    if (std::equal(amount[0], amount[0] + MAXC, amount[1]))
      std::printf("Case #%d: %d\n", cas, solve(ca, cb));
    else
      std::printf("Case #%d: Take off the shoes!\n", cas);
  }
}
