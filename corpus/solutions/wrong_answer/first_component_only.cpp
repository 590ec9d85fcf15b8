// verdict: WA
// mistake: Checks the parity of the first undecided component and trusts the others.
#include <algorithm>
#include <cstdio>
#include <cstring>

const int CELLS = 90000, COLOURS = 100001;
int n, grid[2][CELLS], amount[2][COLOURS], pos[2][COLOURS][2];

// Corner 4c + 2i + j of colour c lies in the row of its tile i on one board and the column of its tile j on
// the other.
int cellAt[4 * COLOURS], corners[CELLS], cornerXor[CELLS], cover[CELLS], queue[3 * CELLS], tail;
int state[COLOURS];
enum { STRAIGHT, CROSSED, UNDECIDED, DONE };

int diagonal(int corner) { return (corner ^ corner >> 1) & 1; }

bool peel() {
  tail = 0;
  for (int cell = 0; cell < n * n; ++cell)
    if (corners[cell] == 1) queue[tail++] = cell;
  for (int head = 0; head < tail; ++head) {
    if (cover[queue[head]] || !corners[queue[head]]) continue;
    const int forced = cornerXor[queue[head]];
    state[forced / 4] = DONE;
    for (int k = 0; k < 4; ++k) {
      const int corner = forced ^ k, cell = cellAt[corner];
      cover[cell] += diagonal(corner) == diagonal(forced);
      cornerXor[cell] ^= corner;
      if (--corners[cell] == 1) queue[tail++] = cell;
    }
  }
  for (int cell = 0; cell < n * n; ++cell)
    if (!cover[cell] && !corners[cell]) return false;
  return true;
}

// After peeling, two corners meet in each empty cell, and exactly one of them must be used.
bool twoColour(int root) {
  state[root] = STRAIGHT;
  queue[0] = root, tail = 1;
  for (int head = 0; head < tail; ++head)
    for (int k = 0; k < 4; ++k) {
      const int mine = 4 * queue[head] + k, theirs = cornerXor[cellAt[mine]] ^ mine;
      const int needed = diagonal(theirs) ^ (diagonal(mine) == state[mine / 4]);
      if (state[theirs / 4] == UNDECIDED) state[queue[tail++] = theirs / 4] = needed;
      if (state[theirs / 4] != needed) return false;
    }
  return true;
}

bool twoPhases(int a) {
  for (int cell = 0; cell < n * n; ++cell) corners[cell] = cornerXor[cell] = cover[cell] = 0;
  for (int c = 0; c < COLOURS; ++c) {
    state[c] = DONE;
    if (!amount[a][c]) continue;
    int* at = cellAt + 4 * c;
    for (int k = 0; k < 4; ++k) at[k] = pos[a][c][k / 2] / n * n + pos[!a][c][k % 2] % n;
    if (at[0] == at[1] || at[0] == at[2]) {
      for (int k = 0; k < amount[a][c]; ++k) cover[at[3 * k]]++;
    } else {
      state[c] = UNDECIDED;
      for (int k = 0; k < 4; ++k) corners[at[k]]++, cornerXor[at[k]] ^= 4 * c + k;
    }
  }
  if (!peel()) return false;
  for (int c = 0; c < COLOURS; ++c)
    if (state[c] == UNDECIDED) return twoColour(c);
  return true;
}

bool onePhase(int (*lineOf)(int)) {
  for (int cell = 0; cell < n * n; ++cell) {
    const int *from = pos[0][grid[0][cell]], *to = pos[1][grid[0][cell]];
    const int p = lineOf(from[0]), q = lineOf(from[1]), u = lineOf(to[0]), v = lineOf(to[1]);
    if (p + q != u + v || (p != u && p != v)) return false;
  }
  return true;
}

int main() {
  int cases, ca, cb;
  if (scanf("%d", &cases) < 1) return 0;
  for (int id = 0; id < cases; ++id) {
    if (scanf("%d %d %d", &n, &ca, &cb) < 3) break;
    memset(amount, 0, sizeof amount);
    for (int b = 0; b < 2; ++b)
      for (int cell = 0; cell < n * n; ++cell) {
        int& c = grid[b][cell];
        if (scanf("%d", &c) < 1) return 0;
        if (amount[b][c]++ == 0) pos[b][c][0] = cell;
        pos[b][c][1] = cell;
      }
    printf("Case #%d: ", id + 1);
    const bool possible = !memcmp(amount[0], amount[1], sizeof amount[0]);
    const bool rows = possible && onePhase([](int cell) { return cell / n; });
    const bool columns = possible && onePhase([](int cell) { return cell % n; });
    if (!possible)
      puts("Take off the shoes!");
    else if (std::equal(grid[0], grid[0] + n * n, grid[1]))
      puts("0");
    else if (rows || columns)
      printf("%d\n", std::min(rows ? ca : cb, columns ? cb : ca));
    else
      printf("%d\n", ca + cb + (twoPhases(0) || twoPhases(1) ? 0 : std::min(ca, cb)));
  }
}
