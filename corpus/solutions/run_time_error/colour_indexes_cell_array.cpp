// verdict: RE
// mistake: Indexes tables sized for the 300 x 300 cells by colour, which can be larger.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <vector>

constexpr int kSide = 300, kTable = kSide * kSide + 10;

struct Picture {
  struct Trace {
    int copies, row, column, rowSum, columnSum;  // the last tile, and the sums over both
  };
  std::array<Trace, kTable> of;
  std::vector<int> tiles;

  bool load(int n) {
    of.fill({});
    tiles.resize(n * n);
    for (int i = 0; i < n * n; ++i) {
      if (std::scanf("%d", &tiles[i]) != 1) return false;
      Trace& t = of.at(tiles[i]);
      t = {t.copies + 1, i / n, i % n, t.rowSum + i / n, t.columnSum + i % n};
    }
    return true;
  }
};

// Fills in the board between the phases like a sudoku: a cell with one candidate colour takes it.
class Sudoku {
  struct Square {
    int candidates = 0, colours = 0;
  };
  int n;
  const Picture &rowsFrom, &columnsFrom;
  std::vector<Square> squares;
  std::vector<int> singles;
  std::bitset<kTable> written;

  int opposite(int colour, int cell) const {
    return rowsFrom.of[colour].rowSum * n + columnsFrom.of[colour].columnSum - cell;
  }
  int anchor(int colour) const { return rowsFrom.of[colour].row * n + columnsFrom.of[colour].column; }
  int across(int colour, int cell) const { return cell / n * n + opposite(colour, cell) % n; }

  void pencil(int colour, int cell, int change) {
    squares[cell].colours ^= colour;
    squares[cell].candidates += change;
    if (change < 0 && squares[cell].candidates == 1) singles.push_back(cell);
  }

  void write(int colour, int cell) {
    if (written[colour]) return;
    written[colour] = true;
    pencil(colour, across(colour, cell), -1);
    pencil(colour, opposite(colour, across(colour, cell)), -1);
  }

 public:
  Sudoku(int side, const Picture& first, const Picture& second)
      : n(side), rowsFrom(first), columnsFrom(second), squares(side * side) {}

  bool solve() {
    std::vector<int> open;
    for (int colour = 1; colour < kTable; ++colour) {
      const int copies = rowsFrom.of[colour].copies, cell = anchor(colour);
      if (copies >= 1) pencil(colour, cell, 1);
      if (copies == 2) pencil(colour, opposite(colour, cell), 1);
      written[colour] =
          copies < 2 || across(colour, cell) == cell || across(colour, cell) == opposite(colour, cell);
      if (written[colour]) continue;
      pencil(colour, across(colour, cell), 1);
      pencil(colour, opposite(colour, across(colour, cell)), 1);
      open.push_back(colour);
    }
    for (int cell = 0; cell < n * n; ++cell) singles.push_back(cell);
    while (!singles.empty() || !open.empty()) {
      if (singles.empty()) {
        write(open.back(), anchor(open.back()));
        open.pop_back();
        continue;
      }
      const int cell = singles.back();
      singles.pop_back();
      if (squares[cell].candidates == 1) write(squares[cell].colours, cell);
    }
    return std::none_of(squares.begin(), squares.end(), [](Square s) { return s.candidates == 0; });
  }
};

int main() {
  static Picture source, target;
  int n, ca, cb, number = 0;
  if (std::scanf("%*d") != 0) return 0;
  while (std::scanf("%d %d %d", &n, &ca, &cb) == 3 && source.load(n) && target.load(n)) {
    int missing = 0, rowChanges = 0, columnChanges = 0;
    for (int colour = 1; colour < kTable; ++colour) {
      const Picture::Trace s = source.of[colour], t = target.of[colour];
      if (s.copies != t.copies) ++missing;
      if (s.rowSum != t.rowSum || s.row != t.row) ++rowChanges;
      if (s.columnSum != t.columnSum || (s.column != t.column && s.column + t.column != s.columnSum))
        ++columnChanges;
    }
    if (missing != 0) {
      std::printf("Case #%d: Take off the shoes!\n", ++number);
      continue;
    }
    const int low = std::min(ca, cb);
    int total = source.tiles == target.tiles ? 0 : low;
    if (rowChanges != 0 && columnChanges != 0) {
      total = ca + cb + (Sudoku(n, source, target).solve() || Sudoku(n, target, source).solve() ? 0 : low);
    } else if (rowChanges + columnChanges != 0) {
      total = rowChanges != 0 ? cb : ca;
    }
    std::printf("Case #%d: %d\n", ++number, total);
  }
}
