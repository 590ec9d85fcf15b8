// verdict: WA
// mistake: Stores colours in 16 bits, so two that differ by 65536 are confused.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <vector>

using Colour = std::uint16_t;

struct Piece {
  Colour colour;
  int row, column;
};

struct Move {  // one or two tiles: the rows that they leave and the columns that they enter
  int tiles, row[2], column[2];
};

unsigned scan() {
  unsigned value = 0;
  int c;
  do c = getchar_unlocked();
  while (c == ' ' || c == '\n' || c == '\r');
  for (; c >= '0' && c <= '9'; c = getchar_unlocked()) value = value * 10 + (c & 15);
  return value;
}

std::vector<Piece> scanByColour(int n) {
  std::vector<Piece> pieces, buckets[256];
  for (int i = 0; i < n * n; i++) pieces.push_back({static_cast<Colour>(scan()), i / n, i % n});
  for (unsigned byte = 0; byte < sizeof(Colour); byte++) {
    for (const Piece& piece : pieces) buckets[(piece.colour >> 8 * byte) & 255].push_back(piece);
    pieces.clear();
    for (auto& bucket : buckets) {
      pieces.insert(pieces.end(), bucket.begin(), bucket.end());
      bucket.clear();
    }
  }
  return pieces;
}

// Option 2m is move m as listed, and option 2m + 1 has its columns swapped.
bool fits(int n, const std::vector<Move>& moves) {
  const int options = 2 * static_cast<int>(moves.size());
  std::vector<int> offers(n * n), optionSum(n * n), refused, group(options);
  std::vector<bool> gone(options);
  const auto eachCell = [&](int option, auto action) {
    const Move& move = moves[option / 2];
    for (int t = 0; t < move.tiles; t++) action(move.row[t] * n + move.column[(t + option) % move.tiles]);
  };
  for (int option = 0; option < options; option++) {
    eachCell(option, [&](int cell) { offers[cell]++, optionSum[cell] += option; });
    const Move& move = moves[option / 2];
    if (option % 2 && (move.row[0] == move.row[1] || move.column[0] == move.column[1]))
      refused.push_back(option);
  }
  for (int cell = 0; cell < n * n; cell++)
    if (offers[cell] == 1) refused.push_back(optionSum[cell] ^ 1);
  for (std::size_t i = 0; i < refused.size(); i++) {
    const int option = refused[i];
    if (gone[option]) continue;
    if (gone[option ^ 1]) return false;
    gone[option] = true;
    eachCell(option, [&](int cell) {
      optionSum[cell] -= option;
      if (--offers[cell] == 1) refused.push_back(optionSum[cell] ^ 1);
    });
  }
  if (std::count(offers.begin(), offers.end(), 0) > 0) return false;

  // Each contested cell has two offers, so refusing one means taking the other.
  std::iota(group.begin(), group.end(), 0);
  const auto leader = [&](int option) {
    while (group[option] != option) option = group[option] = group[group[option]];
    return option;
  };
  for (int option = 0; option < options; option++) {
    if (gone[option] || gone[option ^ 1]) continue;
    eachCell(option, [&](int cell) {
      const int joined = leader(option ^ 1);
      group[joined] = leader(optionSum[cell] - option);
    });
  }
  for (int option = 0; option < options; option += 2)
    if (leader(option) == leader(option + 1)) return false;
  return true;
}

int cheapest(int n, int ca, int cb) {
  const std::vector<Piece> have = scanByColour(n), want = scanByColour(n);
  std::vector<Move> forwards, backwards;
  int moved = 0, leftRow = 0, leftColumn = 0;
  for (int i = 0, last = 0; i < n * n; i = ++last) {
    if (i + 1 < n * n && have[i + 1].colour == have[i].colour) last++;
    const Piece a = have[i], b = have[last], p = want[i], q = want[last];
    if (a.colour != p.colour || b.colour != q.colour) return -1;
    const bool rowsKept = a.row == p.row && b.row == q.row,
               inOrder = a.column == p.column && b.column == q.column;
    moved += !rowsKept || !inOrder;
    leftRow += !rowsKept;
    leftColumn += !inOrder && (a.column != q.column || b.column != p.column);
    forwards.push_back({last - i + 1, {a.row, b.row}, {p.column, q.column}});
    backwards.push_back({last - i + 1, {p.row, q.row}, {a.column, b.column}});
  }
  if (leftRow && leftColumn)
    return fits(n, forwards) || fits(n, backwards) ? ca + cb : std::min(2 * ca + cb, ca + 2 * cb);
  return leftRow ? cb : leftColumn ? ca : moved ? std::min(ca, cb) : 0;
}

int main() {
  const unsigned total = scan();
  for (unsigned index = 1; index <= total; index++) {
    int header[3];
    for (int& field : header) field = static_cast<int>(scan());
    const int cost = cheapest(header[0], header[1], header[2]);
    std::printf(cost < 0 ? "Case #%u: Take off the shoes!\n" : "Case #%u: %d\n", index, cost);
  }
}
