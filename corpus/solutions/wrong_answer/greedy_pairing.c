// verdict: WA
// mistake: Gives each colour the first pairing whose cells are free and never takes a choice back.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 300, COLOURS = 100001 };

// The first index is the board: 0 for the source, 1 for the target.
static int copies[2][COLOURS], row[2][COLOURS][2], col[2][COLOURS][2];
static bool busy[SIDE][SIDE];

static int next_colour(void) {
  int ch = getchar(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar();
  for (; ch >= '0'; ch = getchar()) value = value * 10 + (ch - '0');
  return value;
}

static void scan_board(int board, int n) {
  memset(copies[board], 0, sizeof copies[board]);
  for (int cell = 0; cell < n * n; ++cell) {
    const int colour = next_colour();
    for (int k = copies[board][colour]++; k < 2; ++k) {  // a single tile fills both slots
      row[board][colour][k] = cell / n;
      col[board][colour][k] = cell % n;
    }
  }
}

// Whether every colour lies in the same lines on both boards, in the same order if `ordered`.
static bool kept(int line[2][COLOURS][2], bool ordered) {
  for (int colour = 1; colour < COLOURS; ++colour) {
    const int *a = line[0][colour], *b = line[1][colour];
    if (copies[0][colour] == 0 || (a[0] == b[0] && a[1] == b[1])) continue;
    if (ordered || a[0] != b[1] || a[1] != b[0]) return false;
  }
  return true;
}

// Claims the cells of one pairing, if both are free.
static bool claim(const int* r, const int* c, int flip) {
  if (busy[r[0]][c[flip]] || busy[r[1]][c[!flip]]) return false;
  busy[r[0]][c[flip]] = busy[r[1]][c[!flip]] = true;
  return true;
}

// Tiles cross at their row on `board` and their column on the other one. Those with no choice go first.
static bool two_phases(int board) {
  static int open[COLOURS];
  int count = 0;
  memset(busy, 0, sizeof busy);
  for (int colour = 1; colour < COLOURS; ++colour) {
    if (copies[0][colour] == 0) continue;
    const int *r = row[board][colour], *c = col[!board][colour];
    if (r[0] != r[1] && c[0] != c[1]) {
      open[count++] = colour;
    } else if ((copies[0][colour] == 2 && r[0] == r[1] && c[0] == c[1]) || !claim(r, c, 0)) {
      return false;
    }
  }
  for (int i = 0; i < count; ++i) {
    const int *r = row[board][open[i]], *c = col[!board][open[i]];
    if (!claim(r, c, 0) && !claim(r, c, 1)) return false;
  }
  return true;
}

int main(void) {
  int tests, n, ca, cb;
  if (scanf("%d", &tests) != 1) return 0;
  for (int test = 1; test <= tests; ++test) {
    if (scanf("%d %d %d", &n, &ca, &cb) != 3) return 0;
    scan_board(0, n);
    scan_board(1, n);
    if (memcmp(copies[0], copies[1], sizeof copies[0]) != 0) {
      printf("Case #%d: Take off the shoes!\n", test);
      continue;
    }
    int best = ca + cb + (ca < cb ? ca : cb);
    if (kept(row, false)) best = ca;
    if (kept(col, false) && cb < best) best = cb;
    if (kept(row, true) && kept(col, true)) best = 0;
    if (best > ca + cb && (two_phases(0) || two_phases(1))) best = ca + cb;
    printf("Case #%d: %d\n", test, best);
  }
  return 0;
}
