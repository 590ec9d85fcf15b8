// A solution to HDU 4306, in C++14.
//
// With rows first and columns second, a tile stops at its source row and its target column, and each cell
// takes one tile. Twins in different lines on both boards choose between the diagonals of a rectangle. A free
// cell that one choice names forces it. When nothing is forced, any choice is as good as its opposite.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <vector>

namespace {

struct Tile {
  std::uint32_t colour;
  std::uint16_t row, column;
};
using Tiles = std::vector<Tile>;

int next_byte() {
  static unsigned char buffer[1 << 16];
  static std::size_t at = 0, size = 0;
  if (at == size) {
    at = 0;
    size = std::fread(buffer, 1, sizeof buffer, stdin);
  }
  return at < size ? buffer[at++] : EOF;
}

long long next_number() {
  int byte = next_byte();
  while (byte != EOF && byte < '0') byte = next_byte();
  long long number = 0;
  for (; byte >= '0'; byte = next_byte()) number = number * 10 + (byte - '0');
  return number;
}

// Sorted by colour, and twins by their cells.
Tiles read_board(unsigned n) {
  Tiles tiles, sorted(n * n);
  tiles.reserve(n * n);
  std::uint32_t largest = 0;
  for (unsigned row = 0; row < n; ++row) {
    for (unsigned column = 0; column < n; ++column) {
      tiles.push_back({static_cast<std::uint32_t>(next_number()), static_cast<std::uint16_t>(row),
                       static_cast<std::uint16_t>(column)});
      largest = std::max(largest, tiles.back().colour);
    }
  }
  for (unsigned shift = 0; shift < 32 && largest >> shift != 0; shift += 9) {
    std::vector<unsigned> start(513);
    for (const Tile& tile : tiles) ++start[(tile.colour >> shift & 511) + 1];
    std::partial_sum(start.begin(), start.end(), start.begin());
    for (const Tile& tile : tiles) sorted[start[tile.colour >> shift & 511]++] = tile;
    tiles.swap(sorted);
  }
  return tiles;
}

// The place of the last tile that has the colour of this one.
unsigned last_of(const Tiles& tiles, unsigned first) {
  return first + 1 < tiles.size() && tiles[first + 1].colour == tiles[first].colour ? first + 1 : first;
}

bool stays_in_lines(const Tiles& from, const Tiles& to, std::uint16_t Tile::*line) {
  for (unsigned a = 0; a < from.size(); a = last_of(from, a) + 1) {
    const unsigned b = last_of(from, a);
    if (std::minmax(from[a].*line, from[b].*line) != std::minmax(to[a].*line, to[b].*line)) return false;
  }
  return true;
}

// For twins at a and a + 1, choice a keeps their order and choice a + 1 crosses it.
class RowsThenColumns {
 public:
  RowsThenColumns(unsigned n, const Tiles& from, const Tiles& to)
      : n_(n), from_(from), to_(to), cells_(n * n) {}

  bool works() {
    std::vector<unsigned> open;
    for (unsigned a = 0; a < from_.size(); a = last_of(from_, a) + 1) {
      const unsigned b = last_of(from_, a);
      if (from_[a].row != from_[b].row && to_[a].column != to_[b].column) {
        open.push_back(a);
        count(a, 1);
        count(b, 1);
      } else if (!take(stop(a, a)) || (a != b && !take(stop(b, b)))) {
        return false;
      }
    }
    pending_.resize(cells_.size());
    std::iota(pending_.begin(), pending_.end(), 0U);
    if (!follow_forced()) return false;
    for (const unsigned a : open) {
      const bool is_decided = cells_[stop(a, a)].is_taken || cells_[stop(a, a + 1)].is_taken;
      if (!is_decided && !(choose(a) && follow_forced())) return false;
    }
    return true;
  }

 private:
  struct Cell {
    unsigned choices;  // the XOR of the open ones that name it
    short count;
    bool is_taken;
  };

  unsigned stop(unsigned source, unsigned target) const {
    return from_[source].row * n_ + to_[target].column;
  }
  unsigned opposite(unsigned choice) const {
    return last_of(from_, choice) > choice ? choice + 1 : choice - 1;
  }
  std::pair<unsigned, unsigned> stops_of(unsigned choice) const {
    const unsigned other = opposite(choice), first = std::min(choice, other);
    return {stop(first, choice), stop(first + 1, other)};
  }

  void count(unsigned choice, int change) {
    const auto stops = stops_of(choice);
    for (const unsigned at : {stops.first, stops.second}) {
      cells_[at].choices ^= choice;
      cells_[at].count = static_cast<short>(cells_[at].count + change);
      if (change < 0) pending_.push_back(at);
    }
  }

  bool take(unsigned at) {
    const bool was_free = !cells_[at].is_taken;
    cells_[at].is_taken = true;
    return was_free;
  }

  bool choose(unsigned choice) {
    const auto stops = stops_of(choice);
    count(opposite(choice), -1);
    return take(stops.first) && take(stops.second);
  }

  bool follow_forced() {
    while (!pending_.empty()) {
      const Cell cell = cells_[pending_.back()];
      pending_.pop_back();
      if (!cell.is_taken && (cell.count == 0 || (cell.count == 1 && !choose(cell.choices)))) return false;
    }
    return true;
  }

  unsigned n_;
  const Tiles &from_, &to_;
  std::vector<Cell> cells_;
  std::vector<unsigned> pending_;
};

// -1 if the target cannot be reached.
long long least_cost(unsigned n, long long row_cost, long long column_cost, const Tiles& from,
                     const Tiles& to) {
  bool is_equal = true;
  for (unsigned i = 0; i < from.size(); ++i) {
    if (from[i].colour != to[i].colour) return -1;
    is_equal = is_equal && from[i].row == to[i].row && from[i].column == to[i].column;
  }
  if (is_equal) return 0;
  const long long cheaper = std::min(row_cost, column_cost);
  const bool by_rows = stays_in_lines(from, to, &Tile::row);
  if (stays_in_lines(from, to, &Tile::column)) return by_rows ? cheaper : column_cost;
  if (by_rows) return row_cost;
  // Columns then rows is rows then columns, played backwards.
  if (RowsThenColumns(n, from, to).works()) return row_cost + column_cost;
  return row_cost + column_cost + (RowsThenColumns(n, to, from).works() ? 0 : cheaper);
}

}  // namespace

int main() {
  const long long cases = next_number();
  for (long long number = 1; number <= cases; ++number) {
    const auto n = static_cast<unsigned>(next_number());
    const long long row_cost = next_number();
    const long long column_cost = next_number();
    const Tiles source = read_board(n);
    const Tiles target = read_board(n);
    const long long cost = least_cost(n, row_cost, column_cost, source, target);
    if (cost < 0) {
      std::printf("Case #%lld: Take off the shoes!\n", number);
    } else {
      std::printf("Case #%lld: %lld\n", number, cost);
    }
  }
}
