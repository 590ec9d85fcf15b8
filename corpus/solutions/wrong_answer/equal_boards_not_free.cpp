// verdict: WA
// mistake: Charges for one phase when the boards are already equal.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

bool can_route(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  std::vector<int> uses(cells), last(cells);  // how many live options name a cell, and their XOR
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
    bool reachable = true, rows_kept = true, cols_kept = true;
    for (int colour = 1; colour <= kMaxColour; ++colour) {
      const Places &a = src[colour], &b = dst[colour];
      reachable = reachable && a.copies == b.copies;
      rows_kept = rows_kept && same_pair(a.row, b.row);
      cols_kept = cols_kept && same_pair(a.col, b.col);
    }
    std::printf("Case #%d: ", test);
    if (!reachable) {
      std::puts("Take off the shoes!");
      continue;
    }
    int best = cost_a + cost_b + std::min(cost_a, cost_b);
    if (rows_kept) best = std::min(best, cost_a);
    if (cols_kept) best = std::min(best, cost_b);
    if (best > cost_a + cost_b && (meet_halfway(src, dst) || meet_halfway(dst, src))) best = cost_a + cost_b;
    std::printf("%d\n", best);
  }
}
