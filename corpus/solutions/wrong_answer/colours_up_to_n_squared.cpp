// verdict: WA
// mistake: Walks colours 1 to n*n only, so tiles of larger colours are never looked at.
#include <algorithm>
#include <cstdio>
#include <vector>

const int MAX_COLOUR = 100000, MAX_CELLS = 90000;
int n, lastColour;
int seen[2][MAX_COLOUR + 1], where[2][MAX_COLOUR + 1][2];
int stop[2 * MAX_COLOUR + 2][2];  // the cells where pairing 2c or 2c + 1 of colour c waits between phases
std::vector<int> wantedBy[MAX_CELLS];
bool settled[MAX_COLOUR + 1];

// Follows what one pairing implies, a pairing at a time, so that two probes can race.
struct Probe {
  std::vector<int> implied;
  std::size_t visited = 0;
  bool failed = false, assumed[2 * MAX_COLOUR + 2] = {};

  void restart(int pairing) {
    for (int old : implied) assumed[old] = false;
    implied.clear();
    visited = 0;
    failed = false;
    assume(pairing);
  }
  void assume(int pairing) {
    if (assumed[pairing] || settled[pairing / 2]) return;
    failed |= assumed[pairing ^ 1];
    assumed[pairing] = true;
    implied.push_back(pairing);
  }
  bool succeedsAfterStep() {
    if (failed) return false;
    const int pairing = implied[visited++], tiles = seen[0][pairing / 2];
    if (tiles == 2 && stop[pairing][0] == stop[pairing][1]) failed = true;
    for (int k = 0; k < tiles; k++)
      for (int other : wantedBy[stop[pairing][k]])
        if (other / 2 != pairing / 2) assume(other ^ 1);
    return !failed && visited == implied.size();
  }
} probes[2];

bool rowsFirst(int from, int to) {
  for (int cell = 0; cell < n * n; cell++) wantedBy[cell].clear();
  for (int pairing = 2; pairing <= 2 * lastColour + 1; pairing++) {
    const int c = pairing / 2, tiles = seen[from][c];
    settled[c] = tiles == 0;
    for (int k = 0; k < tiles; k++) {
      stop[pairing][k] = where[from][c][k] / n * n + where[to][c][(k + pairing) % tiles] % n;
      wantedBy[stop[pairing][k]].push_back(pairing);
    }
  }
  for (int c = 1; c <= lastColour; c++) {
    if (settled[c]) continue;
    probes[0].restart(2 * c);
    probes[1].restart(2 * c + 1);
    int turn = 0;
    for (; !probes[turn].succeedsAfterStep(); turn ^= 1)
      if (probes[0].failed && probes[1].failed) return false;
    for (int pairing : probes[turn].implied) settled[pairing / 2] = true;
  }
  return true;
}

int solve(int ca, int cb) {
  int moved = 0, leftRow = 0, leftColumn = 0;
  for (int c = 1; c <= lastColour; c++) {
    if (seen[0][c] != seen[1][c]) return -1;
    if (seen[0][c] == 0) continue;
    const int p = where[0][c][0], q = where[0][c][seen[0][c] - 1];
    const int u = where[1][c][0], v = where[1][c][seen[0][c] - 1];
    moved += p != u || q != v;
    leftRow += p / n != u / n || q / n != v / n;
    leftColumn += (p % n != u % n || q % n != v % n) && (p % n != v % n || q % n != u % n);
  }
  if (!moved) return 0;
  if (!leftRow && (leftColumn || ca < cb)) return ca;
  if (!leftColumn) return cb;
  return rowsFirst(0, 1) || rowsFirst(1, 0) ? ca + cb : std::min(2 * ca + cb, ca + 2 * cb);
}

int in() {
  int x = 0, ch;
  while ((ch = getchar_unlocked()) >= '0' || (ch != EOF && x == 0)) x = ch < '0' ? 0 : x * 10 + ch - '0';
  return x;
}

int main() {
  for (int t = in(), id = 1; id <= t; id++) {
    n = in();
    const int ca = in(), cb = in();
    lastColour = n * n;
    for (int board = 0; board < 2; board++) {
      std::fill_n(seen[board], MAX_COLOUR + 1, 0);
      for (int cell = 0; cell < n * n; cell++) {
        const int c = in();
        where[board][c][seen[board][c]++] = cell;
      }
    }
    const int answer = solve(ca, cb);
    printf("Case #%d: ", id);
    answer < 0 ? puts("Take off the shoes!") : printf("%d\n", answer);
  }
}
