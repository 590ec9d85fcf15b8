// verdict: WA
// mistake: Matches tiles to cells one by one, so both tiles of a colour may pick the same target column.
#include <algorithm>
#include <charconv>
#include <iostream>
#include <string>
#include <vector>

struct Tile {
  int row, column;
  int twin;  // itself, for a colour with one tile
  int goal;  // a tile of this colour on the other board
};
using Side = std::vector<Tile>;

// Seats each tile in its own row, under one of the two goals of its colour.
class Seating {
  const int n;
  const Side &tiles, &goals;
  std::vector<int> suitors, suitorXor, lonely;
  std::vector<bool> seated, full;

  int seat(int tile, int goal) const { return tiles[tile].row * n + goals[goal].column; }
  int otherSeat(int tile, int cell) const {
    const int goal = tiles[tile].goal;
    return seat(tile, goal) + seat(tile, goals[goal].twin) - cell;
  }

  bool sit(int tile, int cell) {
    if (full[cell]) return false;
    seated[tile] = full[cell] = true;
    const int spare = otherSeat(tile, cell);
    suitorXor[spare] ^= tile;
    if (--suitors[spare] < 2) lonely.push_back(spare);
    return true;
  }

  bool fillLonelyCells() {
    while (!lonely.empty()) {
      const int cell = lonely.back();
      lonely.pop_back();
      if (full[cell]) continue;
      if (suitors[cell] == 0 || !sit(suitorXor[cell], cell)) return false;
    }
    return true;
  }

 public:
  Seating(int size, const Side& from, const Side& to)
      : n(size), tiles(from), goals(to), suitors(n * n), suitorXor(n * n), seated(n * n), full(n * n) {}

  bool complete() {
    for (int tile = 0; tile < n * n; tile++) {
      const int cell = seat(tile, tiles[tile].goal);
      for (int choice : {cell, otherSeat(tile, cell)}) suitors[choice]++, suitorXor[choice] ^= tile;
    }
    for (int cell = 0; cell < n * n; cell++)
      if (suitors[cell] < 2) lonely.push_back(cell);
    for (int tile = 0; tile < n * n; tile++) {
      if (!fillLonelyCells()) return false;
      if (!seated[tile] && !sit(tile, seat(tile, tiles[tile].goal))) return false;
    }
    return true;
  }
};

int nextInt() {
  std::streambuf& text = *std::cin.rdbuf();
  char word[16];
  int length = 0, parsed = 0;
  for (int c = text.sbumpc(); c > ' ' || (c >= 0 && length == 0); c = text.sbumpc())
    if (c > ' ' && length < 16) word[length++] = static_cast<char>(c);
  std::from_chars(word, word + length, parsed);
  return parsed;
}

std::string answer() {
  const int n = nextInt(), rowMove = nextInt(), columnMove = nextInt();
  Side source(n * n), target(n * n);
  std::vector<int> holder(100001, -1), colourOf(n * n);
  for (int i = 0; i < n * n; i++) {
    int& last = holder[colourOf[i] = nextInt()];
    source[i] = {i / n, i % n, last < 0 ? i : last, -1};
    source[source[i].twin].twin = last = i;
  }
  int strays = 0, displaced = 0;
  for (int i = 0; i < n * n; i++) {
    const int colour = nextInt();
    int mate = holder[colour];
    displaced += colour != colourOf[i];
    if (mate >= 0 && source[mate].goal >= 0) mate = source[mate].twin;
    if (mate < 0 || source[mate].goal >= 0) {
      strays++;
      continue;
    }
    source[mate].goal = i;
    target[i] = {i / n, i % n, i, mate};
  }
  if (strays > 0) return "Take off the shoes!";
  if (displaced == 0) return "0";
  for (Tile& tile : target) tile.twin = source[source[tile.goal].twin].goal;
  bool alongRows = true, alongColumns = true;
  for (const Tile& tile : source) {
    const Tile &twin = source[tile.twin], &p = target[tile.goal], &q = target[twin.goal];
    alongRows &= tile.row == p.row || (tile.row == q.row && twin.row == p.row);
    alongColumns &= tile.column == p.column || (tile.column == q.column && twin.column == p.column);
  }
  const int cheapMove = std::min(rowMove, columnMove);
  if (alongRows != alongColumns) return std::to_string(alongRows ? rowMove : columnMove);
  if (alongRows) return std::to_string(cheapMove);
  const bool direct = Seating(n, source, target).complete() || Seating(n, target, source).complete();
  return std::to_string(rowMove + columnMove + !direct * cheapMove);
}

int main() {
  std::ios::sync_with_stdio(false);
  for (int k = 1, count = nextInt(); k <= count; k++) std::cout << "Case #" << k << ": " << answer() << "\n";
}
