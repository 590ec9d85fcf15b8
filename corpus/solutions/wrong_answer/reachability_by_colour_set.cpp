// verdict: WA
// mistake: Compares which colours appear on the boards, but not how many tiles each has.
#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

int findRoot(std::vector<int>& parent, int node) {
  while (parent[node] != node) {
    parent[node] = parent[parent[node]];
    node = parent[node];
  }
  return node;
}

bool canRoute(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  std::vector<int> degree(cells), namedBy(cells), pending;  // namedBy is the XOR of the options left
  for (int option = 0; option < count; ++option) {
    for (int cell : options[option]) {
      ++degree[cell];
      namedBy[cell] ^= option;
    }
  }
  // Every cell is used exactly once, so a free cell with one option left forces it.
  for (int cell = 0; cell < cells; ++cell) pending.push_back(cell);
  while (!pending.empty()) {
    const int cell = pending.back();
    pending.pop_back();
    if (taken[cell] || degree[cell] > 1) continue;
    if (degree[cell] == 0) return false;
    const int forced = namedBy[cell];
    for (int used : options[forced]) {
      if (taken[used]) return false;
      taken[used] = 1;
    }
    for (int released : options[forced ^ 1]) {
      --degree[released];
      namedBy[released] ^= forced ^ 1;
      pending.push_back(released);
    }
  }
  // Each free cell has two rivals left: one is chosen exactly when the other is not.
  std::vector<int> parent(count);
  std::iota(parent.begin(), parent.end(), 0);
  for (int option = 0; option < count; ++option) {
    if (taken[options[option][0]] || taken[options[option ^ 1][0]]) continue;  // already decided
    for (int cell : options[option]) {
      const int root = findRoot(parent, option);
      parent[root] = findRoot(parent, namedBy[cell] ^ option ^ 1);
    }
  }
  for (int option = 0; option < count; option += 2) {
    if (findRoot(parent, option) == findRoot(parent, option + 1)) return false;
  }
  return true;
}

int readInt() {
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
    Places& places = board[readInt()];
    // A single tile fills both slots.
    for (int slot = places.copies++; slot < 2; ++slot) {
      places.row[slot] = cell / n;
      places.col[slot] = cell % n;
    }
  }
}

bool samePair(const int* a, const int* b) { return std::minmax(a[0], a[1]) == std::minmax(b[0], b[1]); }

// Tiles wait between the phases in their row on one board and their column on the other.
bool meetHalfway(const Places* rowBoard, const Places* colBoard) {
  std::vector<int> fixed;
  std::vector<Option> options;
  for (int colour = 1; colour <= kMaxColour; ++colour) {
    const int copies = rowBoard[colour].copies;
    const int* row = rowBoard[colour].row;
    const int* col = colBoard[colour].col;
    if (copies == 2 && row[0] != row[1] && col[0] != col[1]) {
      for (int flip = 0; flip < 2; ++flip)
        options.push_back({row[0] * n + col[flip], row[1] * n + col[1 - flip]});
    } else {
      for (int k = 0; k < copies; ++k) fixed.push_back(row[k] * n + col[k]);
    }
  }
  return canRoute(n * n, fixed, options);
}

}  // namespace

int main() {
  const int tests = readInt();
  for (int test = 1; test <= tests; ++test) {
    n = readInt();
    const int costA = readInt(), costB = readInt();
    load(src);
    load(dst);
    bool reachable = true, rowsKept = true, colsKept = true, unchanged = true;
    for (int colour = 1; colour <= kMaxColour; ++colour) {
      const Places &a = src[colour], &b = dst[colour];
      reachable = reachable && (a.copies > 0) == (b.copies > 0);
      rowsKept = rowsKept && samePair(a.row, b.row);
      colsKept = colsKept && samePair(a.col, b.col);
      unchanged = unchanged && rowsKept && a.col[0] == b.col[0] && a.col[1] == b.col[1];
    }
    std::printf("Case #%d: ", test);
    if (!reachable) {
      std::puts("Take off the shoes!");
      continue;
    }
    int best = costA + costB + std::min(costA, costB);
    if (unchanged) best = 0;
    if (rowsKept) best = std::min(best, costA);
    if (colsKept) best = std::min(best, costB);
    if (best > costA + costB && (meetHalfway(src, dst) || meetHalfway(dst, src))) best = costA + costB;
    std::printf("%d\n", best);
  }
}
