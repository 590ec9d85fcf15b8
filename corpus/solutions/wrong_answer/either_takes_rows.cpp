// verdict: WA
// mistake: Charges CA whenever a row phase works, even if a cheaper column phase works too.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

constexpr int N = 300, C = 100001;
int n, s[N][N], t[N][N];

// Node 2v stands for "v is false" and 2v + 1 for "v is true". Variable 0 is false.
int leader[2 * C];
int find(int v) {
  while (leader[v] != v) v = leader[v] = leader[leader[v]];
  return v;
}
bool equate(int a, int b) {
  for (int flip : {0, 1}) leader[find(a ^ flip)] = find(b ^ flip);
  return find(a) != find(a ^ 1);
}

// In one row, each tile is an edge between the target columns of its colour, and must point at a column
// of its own. Leaves are forced; the rest are cycles, which point one way round or the other.
bool rowsThenColumns() {
  std::vector<int> ends(2 * C, -1), copiesMet(C);
  for (int i = 0; i < n * n; i++) {
    int* end = &ends[2 * t[i / n][i % n]];
    end[1] = i % n;
    if (end[0] < 0) end[0] = end[1];
  }
  std::iota(leader, leader + 2 * C, 0);
  for (int r = 0; r < n; r++) {
    int degree[N] = {}, incident[N] = {}, column[2 * N], literal[2 * N];
    for (int half = 0; half < 2 * n; half++) {
      const int colour = s[r][half / 2];
      column[half] = ends[2 * colour + half % 2];
      literal[half] = 2 * colour + (half + copiesMet[colour]) % 2;
      copiesMet[colour] += half % 2;
      degree[column[half]]++;
      incident[column[half]] ^= half;
    }
    for (int start = 0; start < n; start++) {
      for (int c = start; degree[c] == 1;) {
        const int half = incident[c];
        if (!equate(literal[half], 1)) return false;
        degree[c] = -1;
        c = column[half ^ 1];
        degree[c]--;
        incident[c] ^= half ^ 1;
      }
    }
    if (std::count(degree, degree + n, 0) > 0) return false;
    for (int half = 0; half < 2 * n; half++) {
      const int c = column[half], far = column[half ^ 1];
      if (degree[c] > 0 && degree[far] > 0 && !equate(literal[half], literal[incident[c] ^ half] ^ 1))
        return false;
    }
  }
  return true;
}

// Whether every band of this many rows holds the same tiles on both boards.
bool bandsMatch(int height) {
  std::vector<int> excess(C);
  for (int top = 0; top < n; top += height) {
    for (int r = top; r < top + height; r++)
      for (int c = 0; c < n; c++) excess[s[r][c]]++, excess[t[r][c]]--;
    for (int r = top; r < top + height; r++)
      if (std::any_of(s[r], s[r] + n, [&](int colour) { return excess[colour] != 0; })) return false;
  }
  return true;
}

void transpose() {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < r; c++) std::swap(s[r][c], s[c][r]), std::swap(t[r][c], t[c][r]);
}

int answer(int ca, int cb) {
  if (std::equal(s, s + n, t, [](const int* a, const int* b) { return std::equal(a, a + n, b); })) return 0;
  if (bandsMatch(1)) return ca;
  transpose();
  if (bandsMatch(1)) return cb;
  for (int order = 0; order < 2; order++, transpose())
    if (rowsThenColumns()) return ca + cb;
  return ca + cb + (ca < cb ? ca : cb);
}

int input() {
  int x = 0;
  return scanf("%d", &x) == 1 ? x : 0;
}

int main() {
  for (int left = input(), id = 1; left--; id++) {
    n = input();
    const int ca = input(), cb = input();
    for (auto* board : {s, t})
      for (int r = 0; r < n; r++) std::generate_n(board[r], n, input);
    bandsMatch(n) ? printf("Case #%d: %d\n", id, answer(ca, cb))
                  : printf("Case #%d: Take off the shoes!\n", id);
  }
}
