// verdict: AC
// method: Peels cells that one pairing names, then joins the remaining pairings in a union-find.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CELLS = 300 * 300, COLOURS = 100001 };

typedef struct {
  int copies, cell[2];
} Places;  // a single tile repeats its cell

static int n;
static Places source[COLOURS], target[COLOURS];

// Options 2k and 2k + 1 are the two pairings of a colour; each passes through two cells.
static int option_cells[MAX_CELLS][2], parent[MAX_CELLS], options;
static int degree[MAX_CELLS], named_by[MAX_CELLS];  // the number and the XOR of a cell's live options
static int pending[2 * MAX_CELLS];
static bool taken[MAX_CELLS];

static int read_int(void) {
  int ch = getchar(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar();
  for (; ch >= '0'; ch = getchar()) value = value * 10 + (ch - '0');
  return value;
}

static void read_board(Places* board) {
  memset(board, 0, COLOURS * sizeof *board);
  for (int cell = 0; cell < n * n; ++cell) {
    Places* places = &board[read_int()];
    if (places->copies++ == 0) places->cell[0] = cell;
    places->cell[1] = cell;
  }
}

static bool same_pair(int a, int b, int c, int d) { return (a == c && b == d) || (a == d && b == c); }

static bool take(int cell) {
  if (taken[cell]) return false;
  taken[cell] = true;
  return true;
}

static void add_option(int first, int second) {
  option_cells[options][0] = first;
  option_cells[options][1] = second;
  ++degree[first];
  ++degree[second];
  named_by[first] ^= options;
  named_by[second] ^= options;
  parent[options] = options;
  ++options;
}

static int find(int option) {
  while (parent[option] != option) {
    parent[option] = parent[parent[option]];
    option = parent[option];
  }
  return option;
}

// Every cell is used exactly once, so a free cell with one option left forces it.
static bool peel(void) {
  int top = 0;
  for (int cell = 0; cell < n * n; ++cell) pending[top++] = cell;
  while (top > 0) {
    const int cell = pending[--top];
    if (taken[cell] || degree[cell] > 1) continue;
    if (degree[cell] == 0) return false;
    const int forced = named_by[cell];
    for (int k = 0; k < 2; ++k) {
      if (!take(option_cells[forced][k])) return false;
      const int released = option_cells[forced ^ 1][k];
      --degree[released];
      named_by[released] ^= forced ^ 1;
      pending[top++] = released;
    }
  }
  return true;
}

// After peeling each free cell has two rivals, and one is chosen exactly when the other is not.
static bool parity_holds(void) {
  for (int option = 0; option < options; ++option) {
    if (taken[option_cells[option][0]] || taken[option_cells[option ^ 1][0]]) continue;  // already decided
    for (int k = 0; k < 2; ++k) {
      const int cell = option_cells[option][k];
      const int root = find(option);
      parent[root] = find(named_by[cell] ^ option ^ 1);
    }
  }
  for (int option = 0; option < options; option += 2) {
    if (find(option) == find(option + 1)) return false;
  }
  return true;
}

static bool rows_then_columns(const Places* from, const Places* to) {
  memset(degree, 0, sizeof degree);
  memset(named_by, 0, sizeof named_by);
  memset(taken, 0, sizeof taken);
  options = 0;
  for (int colour = 1; colour < COLOURS; ++colour) {
    if (from[colour].copies == 0) continue;
    const int r0 = from[colour].cell[0] / n * n, r1 = from[colour].cell[1] / n * n;
    const int c0 = to[colour].cell[0] % n, c1 = to[colour].cell[1] % n;
    if (r0 != r1 && c0 != c1) {
      add_option(r0 + c0, r1 + c1);
      add_option(r0 + c1, r1 + c0);
    } else if (!take(r0 + c0) || (from[colour].copies == 2 && !take(r1 + c1))) {
      return false;
    }
  }
  return peel() && parity_holds();
}

// The least cost, or -1.
static int least_cost(int ca, int cb) {
  bool equal = true, rows = true, columns = true;
  for (int colour = 1; colour < COLOURS; ++colour) {
    if (source[colour].copies != target[colour].copies) return -1;
    const int *a = source[colour].cell, *b = target[colour].cell;
    equal = equal && same_pair(a[0], a[1], b[0], b[1]);
    rows = rows && same_pair(a[0] / n, a[1] / n, b[0] / n, b[1] / n);
    columns = columns && same_pair(a[0] % n, a[1] % n, b[0] % n, b[1] % n);
  }
  const int cheaper = ca < cb ? ca : cb;
  if (equal) return 0;
  if (rows) return columns ? cheaper : ca;
  if (columns) return cb;
  // Columns then rows is rows then columns played backwards.
  if (rows_then_columns(source, target) || rows_then_columns(target, source)) return ca + cb;
  return ca + cb + cheaper;
}

int main(void) {
  const int cases = read_int();
  for (int id = 1; id <= cases; ++id) {
    n = read_int();
    const int ca = read_int();
    const int cb = read_int();
    read_board(source);
    read_board(target);
    const int cost = least_cost(ca, cb);
    if (cost < 0) {
      printf("Case #%d: Take off the shoes!\n", id);
    } else {
      printf("Case #%d: %d\n", id, cost);
    }
  }
  return 0;
}
