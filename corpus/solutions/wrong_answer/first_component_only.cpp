// verdict: WA
// mistake: Checks the parity of the first undecided component and trusts the others.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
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
  // What is left is solvable when the graph of options that exclude each other is bipartite.
  std::vector<int> side(count);
  for (int start = 0; start < count; ++start) {
    if (side[start] != 0 || taken[options[start][0]] || taken[options[start ^ 1][0]]) continue;
    side[start] = 1;
    std::vector<int> queue{start};
    for (std::size_t front = 0; front < queue.size(); ++front) {
      const int option = queue[front];
      const auto [first, second] = options[option];
      for (int rival : {option ^ 1, namedBy[first] ^ option, namedBy[second] ^ option}) {
        if (side[rival] == side[option]) return false;
        if (side[rival] == 0) queue.push_back(rival);
        side[rival] = -side[option];
      }
    }
    break;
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
      reachable = reachable && a.copies == b.copies;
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
