// verdict: WA
// mistake: Adds one implication for each clause and leaves out its contrapositive.
#include <algorithm>
#include <cstdio>
#include <vector>

const int kMaxLiterals = 460000, kMaxArcs = 1200000, kMaxColours = 100001;
int n, literals, arcs;
int firstArc[kMaxLiterals], nextArc[kMaxArcs], arcEnd[kMaxArcs], mark[kMaxLiterals];
int board[2][90000], cellsOf[2][kMaxColours][2];  // cells count from 1, and 0 is no tile

int newVariable() {
  for (int sign = 0; sign < 2; sign++, literals++) firstArc[literals] = mark[literals] = 0;
  return literals - 2;
}

void implies(int a, int b) { arcEnd[++arcs] = b, nextArc[arcs] = firstArc[a], firstArc[a] = arcs; }

void addClause(int a, int b) { implies(a ^ 1, b); }

// Gabow's path-based components. A mark is a height on the stack, or minus a finished component.
bool consistent() {
  std::vector<int> walk, stack, boundaries;
  const auto enter = [&](int v) {
    walk.push_back(v), stack.push_back(v);
    boundaries.push_back(mark[v] = static_cast<int>(stack.size()));
  };
  for (int start = 0; start < literals; start++) {
    if (!mark[start]) enter(start);
    while (!walk.empty()) {
      const int v = walk.back(), arc = firstArc[v];
      if (arc) {
        firstArc[v] = nextArc[arc];
        if (!mark[arcEnd[arc]]) enter(arcEnd[arc]);
        while (mark[arcEnd[arc]] > 0 && boundaries.back() > mark[arcEnd[arc]]) boundaries.pop_back();
        continue;
      }
      walk.pop_back();
      if (boundaries.back() != mark[v]) continue;
      boundaries.pop_back();
      for (; mark[v] > 0; stack.pop_back()) mark[stack.back()] = ~v;
    }
    if (start % 2 && mark[start] == mark[start - 1]) return false;
  }
  return true;
}

bool twoSat(int side) {
  literals = arcs = 0;
  std::vector<int> busy(n * n, -1), pinned(n * n);  // busy: true if a tile so far stops in the cell
  const auto occupy = [&](int cell, int when) {
    if (busy[cell] < 0) {
      busy[cell] = when;
      return;
    }
    const int now = newVariable();
    addClause(when ^ 1, busy[cell] ^ 1);
    addClause(when ^ 1, now);
    addClause(busy[cell] ^ 1, now);
    busy[cell] = now;
  };
  for (int colour = 1; colour < kMaxColours; colour++) {
    const int *from = cellsOf[side][colour], *to = cellsOf[1 - side][colour];
    const auto stop = [&](int i, int j) { return (from[i] - 1) / n * n + (to[j] - 1) % n; };
    if (from[1] && stop(0, 0) != stop(0, 1) && stop(0, 0) != stop(1, 0)) {
      const int straight = newVariable();
      for (int k = 0; k < 4; k++) occupy(stop(k / 2, k % 2), straight + (k / 2 != k % 2));
    } else {
      for (int k = 0; k < 2 && from[k]; k++) {
        if (pinned[stop(k, k)]++) return false;
      }
    }
  }
  for (int cell = 0; cell < n * n; cell++) {
    if (!pinned[cell] && busy[cell] < 0) return false;
    if (pinned[cell] && busy[cell] >= 0) implies(busy[cell], busy[cell] ^ 1);
  }
  return consistent();
}

bool sortedLinesAgree(int lineStep, int tileStep) {
  for (int line = 0; line < n; line++) {
    int tiles[2][300];
    for (int b = 0; b < 2; b++) {
      for (int k = 0; k < n; k++) tiles[b][k] = board[b][line * lineStep + k * tileStep];
      std::sort(tiles[b], tiles[b] + n);
    }
    if (!std::equal(tiles[0], tiles[0] + n, tiles[1])) return false;
  }
  return true;
}

int get() {
  int value = 0;
  for (int c = getchar_unlocked(); c != EOF && (c >= '0' || !value); c = getchar_unlocked())
    if (c >= '0') value = value * 10 + c - '0';
  return value;
}

int main() {
  const int cases = get();
  for (int no = 1; no <= cases; no++) {
    n = get();
    const int ca = get(), cb = get();
    for (auto& table : cellsOf)
      for (int* cells : table) cells[0] = cells[1] = 0;
    int changed = 0, unmatched = 0;
    for (int i = 0; i < 2 * n * n; i++) {
      const int b = i >= n * n, cell = i - b * n * n, colour = board[b][cell] = get();
      const int copy = cellsOf[b][colour][0] != 0;
      cellsOf[b][colour][copy] = cell + 1;
      if (b) changed += colour != board[0][cell], unmatched += !cellsOf[0][colour][copy];
    }
    if (unmatched) {
      printf("Case #%d: Take off the shoes!\n", no);
      continue;
    }
    int cost = changed ? ca + cb + std::min(ca, cb) : 0;
    if (ca < cost && sortedLinesAgree(n, 1)) cost = ca;
    if (cb < cost && sortedLinesAgree(1, n)) cost = cb;
    for (int side = 0; side < 2; side++)
      if (ca + cb < cost && twoSat(side)) cost = ca + cb;
    printf("Case #%d: %d\n", no, cost);
  }
}
