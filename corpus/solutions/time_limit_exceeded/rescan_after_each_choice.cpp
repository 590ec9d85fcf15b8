// verdict: TLE
// mistake: Searches for the next forced cell from the top of the board every time, which is quadratic.
#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>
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
  std::vector<int> degree(cells), named_by(cells);  // named_by is the XOR of the options left
  for (int option = 0; option < count; ++option) {
    for (int cell : options[option]) {
      ++degree[cell];
      named_by[cell] ^= option;
    }
  }
  // Every cell is used exactly once, so a free cell with one option left forces it.
  while (true) {
    int cell = 0;
    while (cell < cells && (taken[cell] || degree[cell] > 1)) ++cell;
    if (cell == cells) break;
    if (degree[cell] == 0) return false;
    const int forced = named_by[cell];
    for (int used : options[forced]) {
      if (taken[used]) return false;
      taken[used] = 1;
    }
    for (int released : options[forced ^ 1]) {
      --degree[released];
      named_by[released] ^= forced ^ 1;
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

constexpr int kMaxColour = 100000;

struct Places {
  int copies, row[2], col[2];
};
Places src[kMaxColour + 1], dst[kMaxColour + 1];
int n;

void load(Places* board) {
  std::fill(board, board + kMaxColour + 1, Places{});
  for (int cell = 0; cell < n * n; ++cell) {
    Places& places = board[read_int()];
    // A single tile fills both slots.
    for (int slot = places.copies++; slot < 2; ++slot) {
      places.row[slot] = cell / n;
      places.col[slot] = cell % n;
    }
  }
}

bool same_pair(const int* a, const int* b) { return std::minmax(a[0], a[1]) == std::minmax(b[0], b[1]); }

// Tiles wait between the phases in their row on one board and their column on the other.
bool meet_halfway(const Places* row_board, const Places* col_board) {
  std::vector<int> fixed;
  std::vector<Option> options;
  for (int colour = 1; colour <= kMaxColour; ++colour) {
    const int copies = row_board[colour].copies;
    const int* row = row_board[colour].row;
    const int* col = col_board[colour].col;
    if (copies == 2 && row[0] != row[1] && col[0] != col[1]) {
      for (int flip = 0; flip < 2; ++flip)
        options.push_back({row[0] * n + col[flip], row[1] * n + col[1 - flip]});
    } else {
      for (int k = 0; k < copies; ++k) fixed.push_back(row[k] * n + col[k]);
    }
  }
  return can_route(n * n, fixed, options);
}

}  // namespace

int main() {
  const int tests = read_int();
  for (int test = 1; test <= tests; ++test) {
    n = read_int();
    const int cost_a = read_int(), cost_b = read_int();
    load(src);
    load(dst);
    bool reachable = true, rows_kept = true, cols_kept = true, unchanged = true;
    for (int colour = 1; colour <= kMaxColour; ++colour) {
      const Places &a = src[colour], &b = dst[colour];
      reachable = reachable && a.copies == b.copies;
      rows_kept = rows_kept && same_pair(a.row, b.row);
      cols_kept = cols_kept && same_pair(a.col, b.col);
      unchanged = unchanged && rows_kept && a.col[0] == b.col[0] && a.col[1] == b.col[1];
    }
    std::printf("Case #%d: ", test);
    if (!reachable) {
      std::puts("Take off the shoes!");
      continue;
    }
    int best = cost_a + cost_b + std::min(cost_a, cost_b);
    if (unchanged) best = 0;
    if (rows_kept) best = std::min(best, cost_a);
    if (cols_kept) best = std::min(best, cost_b);
    if (best > cost_a + cost_b && (meet_halfway(src, dst) || meet_halfway(dst, src))) best = cost_a + cost_b;
    std::printf("%d\n", best);
  }
}
