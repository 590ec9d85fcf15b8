// verdict: WA
// mistake: Charges CA when a single column phase is enough.
#include <algorithm>
#include <cstdio>
#include <vector>

using Numbers = std::vector<int>;

static int read_number() {
  int number = 0;
  for (int digits = 0, c; (c = std::getchar()) != EOF;) {
    if (c < '0' && digits > 0) break;
    if (c >= '0') number = number * 10 + c - '0', ++digits;
  }
  return number;
}

// Each tile as colour * 512 + its row, and as colour * 512 + its column, both sorted.
struct Board {
  Numbers tiles, by_row, by_column;

  explicit Board(int n) : tiles(n * n), by_row(n * n), by_column(n * n) {
    for (int i = 0; i < n * n; ++i) {
      tiles[i] = read_number();
      by_row[i] = tiles[i] << 9 | i / n;
      by_column[i] = tiles[i] << 9 | i % n;
    }
    std::sort(by_row.begin(), by_row.end());
    std::sort(by_column.begin(), by_column.end());
  }
};

static bool same_colour(int a, int b) { return a >> 9 == b >> 9; }

// Tile i stops in row rows[i], and in columns[i] or in the column of its twin.
static bool every_tile_gets_a_cell(int n, const Numbers& rows, const Numbers& columns) {
  const int size = n * n;
  Numbers twin(size), bids(size), bidders(size), agenda;
  for (int i = 0; i < size; ++i) {
    twin[i] = i;
    if (i > 0 && same_colour(rows[i - 1], rows[i])) std::swap(twin[i - 1], twin[i]);
  }
  const auto cell = [&](int tile, int slot) { return (rows[tile] & 511) * n + (columns[slot] & 511); };
  for (int i = 0; i < size; ++i) {
    for (int slot : {i, twin[i]}) ++bids[cell(i, slot)], bidders[cell(i, slot)] += i;
  }
  std::vector<bool> placed(size), filled(size);
  const auto place = [&](int tile, int slot) {
    if (placed[tile]) return;
    placed[tile] = true;
    filled[cell(tile, slot)] = true;
    const int spurned = cell(tile, twin[slot]);
    bidders[spurned] -= tile;
    if (--bids[spurned] == 1) agenda.push_back(spurned);
  };
  const auto place_colour = [&](int tile, int slot) { place(tile, slot), place(twin[tile], twin[slot]); };
  for (int i = 0; i < size; ++i) {
    if (bids[i] == 1) agenda.push_back(i);
    if (columns[i] == columns[twin[i]]) place(i, i);
  }
  // A guess is made only when nothing is forced, and then either pairing is as good as the other.
  for (int guess = 0; guess < size;) {
    if (agenda.empty()) {
      place_colour(guess, guess);
      ++guess;
    } else {
      const int lonely = agenda.back(), tile = bidders[lonely];
      agenda.pop_back();
      if (!filled[lonely] && bids[lonely] == 1)
        place_colour(tile, cell(tile, tile) == lonely ? tile : twin[tile]);
    }
  }
  return std::find(filled.begin(), filled.end(), false) == filled.end();
}

static int cheapest(int n, int ca, int cb, const Board& have, const Board& want) {
  if (have.tiles == want.tiles) return 0;
  if (have.by_row == want.by_row) return have.by_column == want.by_column ? std::min(ca, cb) : ca;
  if (have.by_column == want.by_column) return ca;
  if (every_tile_gets_a_cell(n, have.by_row, want.by_column)) return ca + cb;
  if (every_tile_gets_a_cell(n, have.by_column, want.by_row)) return ca + cb;
  return 2 * (ca + cb) - std::max(ca, cb);
}

int main() {
  const int case_count = read_number();
  for (int k = 0; k < case_count; ++k) {
    const int n = read_number(), ca = read_number(), cb = read_number();
    const Board have(n), want(n);
    if (std::equal(have.by_row.begin(), have.by_row.end(), want.by_row.begin(), same_colour))
      std::printf("Case #%d: %d\n", k + 1, cheapest(n, ca, cb, have, want));
    else
      std::printf("Case #%d: Take off the shoes!\n", k + 1);
  }
}
