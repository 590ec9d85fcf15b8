// verdict: TLE
// mistake: Starts a growing search budget at cells / 16, which is zero for ever when n is below 4.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

struct Rectangle {
  int corner[4];  // diagonal d joins corners d and d + 2
  int diagonal = -1;
};

class Search {
 public:
  explicit Search(int cells) : reserved(cells), lastCorner(cells, -1) {}

  bool reserve(int cell) { return !std::exchange(reserved[cell], 1); }

  void add(const Rectangle& rectangle) {
    rectangles.push_back(rectangle);
    for (int cell : rectangle.corner)
      earlierCorner.push_back(std::exchange(lastCorner[cell], static_cast<int>(earlierCorner.size())));
  }

  // Iterative deepening over both diagonals, so a long dead end costs little more than the way out.
  bool run() {
    const int cells = static_cast<int>(reserved.size());
    for (int id = 0; id < static_cast<int>(rectangles.size()); id++) {
      int budget = std::min(cells / 16, 16);
      for (int turn = 0, deadEnds = 0; rectangles[id].diagonal < 0; turn ^= 1) {
        int fuel = budget;
        if (lay(id, turn, fuel)) break;
        for (int laid : journal) rectangles[laid].diagonal = -1;
        if (fuel >= 0) deadEnds |= 1 << turn;
        if (deadEnds == 3) return false;
        budget <<= turn;
      }
    }
    return true;
  }

 private:
  // Lays a diagonal and pushes its neighbours aside. Fails on a clash, or with negative fuel.
  bool lay(int id, int diagonal, int& fuel) {
    rectangles[id].diagonal = diagonal;
    journal = {id};
    for (std::size_t next = 0; next != journal.size(); next++) {
      const int pusher = journal[next];
      for (int k = rectangles[pusher].diagonal; k < 4; k += 2) {
        const int cell = rectangles[pusher].corner[k];
        if (reserved[cell]) return false;
        for (int corner = lastCorner[cell]; corner != -1; corner = earlierCorner[corner]) {
          int& theirs = rectangles[corner / 4].diagonal;
          if (fuel-- == 0 || (corner / 4 != pusher && theirs == corner % 2)) return false;
          if (theirs < 0) theirs = 1 - corner % 2, journal.push_back(corner / 4);
        }
      }
    }
    return true;
  }

  std::vector<char> reserved;
  std::vector<int> lastCorner, earlierCorner, journal;
  std::vector<Rectangle> rectangles;
};

using Sightings = std::vector<std::pair<int, int>>;  // colour and line, in sorted order

// Walking the lines in order, then grouping by colour without disturbing it, sorts the pairs.
Sightings sightings(const std::vector<std::vector<int>>& grid, bool columns) {
  const int n = static_cast<int>(grid.size());
  std::vector<int> offset(100002);
  for (const auto& row : grid)
    for (int colour : row) offset[colour + 1]++;
  for (int colour = 1; colour <= 100000; colour++) offset[colour] += offset[colour - 1];
  Sightings all(n * n);
  for (int line = 0; line < n; line++)
    for (int k = 0; k < n; k++) {
      const int colour = columns ? grid[k][line] : grid[line][k];
      all[offset[colour]++] = {colour, line};
    }
  return all;
}

bool routable(int n, const Sightings& rows, const Sightings& columns) {
  Search search(n * n);
  for (int i = 0; i < n * n; i++) {
    const auto cell = [&](int r, int c) { return rows[i + r].second * n + columns[i + c].second; };
    if (i + 1 < n * n && rows[i].first == rows[i + 1].first && rows[i] != rows[i + 1] &&
        columns[i] != columns[i + 1]) {
      search.add({{cell(0, 0), cell(0, 1), cell(1, 1), cell(1, 0)}});
      i++;
    } else if (!search.reserve(cell(0, 0))) {
      return false;
    }
  }
  return search.run();
}

void get(int& into) {
  int key = 0;
  while (key != EOF && key < '0') key = std::getchar();
  for (into = 0; key >= '0'; key = std::getchar()) into = into * 10 + key - '0';
}

int main() {
  int caseCount, n, ca, cb;
  get(caseCount);
  for (int caseNo = 1; caseNo <= caseCount; caseNo++) {
    get(n), get(ca), get(cb);
    std::vector<std::vector<int>> from(n, std::vector<int>(n)), to = from;
    for (auto& row : from) std::for_each(row.begin(), row.end(), get);
    for (auto& row : to) std::for_each(row.begin(), row.end(), get);
    const Sightings fromRows = sightings(from, false), fromColumns = sightings(from, true);
    const Sightings toRows = sightings(to, false), toColumns = sightings(to, true);
    int fee = ca + cb;
    if (fromRows == toRows) fee = from == to ? 0 : ca;
    if (fromColumns == toColumns) fee = std::min(fee, cb);
    const auto sameColour = [](const auto& p, const auto& q) { return p.first == q.first; };
    if (std::equal(fromRows.begin(), fromRows.end(), toRows.begin(), sameColour)) {
      if (fee == ca + cb && !routable(n, fromRows, toColumns) && !routable(n, toRows, fromColumns))
        fee += std::min(ca, cb);
      std::printf("Case #%d: %d\n", caseNo, fee);
    } else {
      std::printf("Case #%d: Take off the shoes!\n", caseNo);
    }
  }
}
