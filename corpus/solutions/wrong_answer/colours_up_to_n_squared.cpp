// verdict: WA
// mistake: Walks colours 1 to n*n only, so tiles of larger colours are never looked at.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

// Options are 2-SAT literals. The edges within a cell stay implicit, and a search unlinks each list entry
// that it follows, so a crowded cell costs linear time.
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
  std::vector<int> label(count, -1), finished, path;
  const auto successor = [&](int option) {
    for (int cell : options[option]) {
      if (taken[cell] && label[option ^ 1] < 0) return option ^ 1;
      int* link = &head[cell];
      while (*link >= 0) {
        const int rival = *link / 2;
        if (rival == option) {
          link = &next[*link];
          continue;
        }
        *link = next[*link];
        if (label[rival ^ 1] < 0) return rival ^ 1;
      }
    }
    return -1;
  };
  const auto search = [&](int root) {
    if (label[root] >= 0) return;
    label[root] = root;
    path.push_back(root);
    while (!path.empty()) {
      const int implied = successor(path.back());
      if (implied >= 0) {
        label[implied] = root;
        path.push_back(implied);
      } else {
        finished.push_back(path.back());
        path.pop_back();
      }
    }
  };
  const std::vector<int> fullHead = head, fullNext = next;
  for (int option = 0; option < count; ++option) search(option);
  head = fullHead;
  next = fullNext;
  label.assign(count, -1);
  // Reversing every edge is the same as negating every literal.
  for (int i = count - 1; i >= 0; --i) search(finished[i] ^ 1);
  for (int option = 0; option < count; option += 2) {
    if (label[option] == label[option + 1]) return false;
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
  for (int colour = 1; colour <= n * n; ++colour) {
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
    for (int colour = 1; colour <= n * n; ++colour) {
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
