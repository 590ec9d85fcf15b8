// verdict: WA
// mistake: Sends both tiles of a colour to the same one of its two target columns.
#include <algorithm>
#include <array>
#include <cstddef>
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
        options.push_back({row[0] * n + col[flip], row[1] * n + col[flip]});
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
