// verdict: WA
// mistake: Prices three phases as rows, columns, rows even when the other order is cheaper.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

struct Point {
  int r, c;
};

struct Kind {
  int colour = 0;
  std::array<int, 2> count{};
  std::array<std::array<Point, 2>, 2> at{};  // by board; a lone tile is listed twice
};

// Numbers the colours in order of appearance, by open addressing.
struct Catalogue {
  static constexpr unsigned kBits = 18;
  std::vector<int> slots = std::vector<int>(1U << kBits, -1);
  std::vector<Kind> kinds;

  Kind& operator[](int colour) {
    unsigned slot = colour * 2654435761U >> (32 - kBits);
    while (slots[slot] >= 0 && kinds[slots[slot]].colour != colour) slot = (slot + 1) % (1U << kBits);
    if (slots[slot] >= 0) return kinds[slots[slot]];
    slots[slot] = static_cast<int>(kinds.size());
    return kinds.emplace_back(Kind{colour});
  }
};

class Halfway {
 public:
  Halfway(int n, const std::vector<Kind>& kinds, int first)
      : n(n), first(first), kinds(kinds), cells(n * n), picked(kinds.size(), -1) {}

  bool exists() {
    const int pairings = 2 * static_cast<int>(kinds.size());
    for (int p = 0; p < pairings; ++p) {
      for (int tile = 0; tile < kinds[p / 2].count[0]; ++tile) cell(p, tile).toggle(p, 1);
    }
    for (const Cell& each : cells) {
      if (each.bids == 0 || (each.bids == 1 && !walk(each.bidders))) return false;
    }
    for (int p = 0; p < pairings; p += 2) {
      const bool noChoice = &cell(p, 0) == &cell(p + 1, 0) || &cell(p, 0) == &cell(p + 1, 1);
      if (noChoice && !walk(p)) return false;
    }
    for (int p = 0; p < pairings; p += 2) {
      if (!walk(p)) return false;
    }
    return true;
  }

 private:
  struct Cell {
    int bids = 0, bidders = 0;
    void toggle(int pairing, int change) { bids += change, bidders ^= pairing; }
  };

  Cell& cell(int pairing, int tile) {
    const auto& at = kinds[pairing / 2].at;
    return cells[at[first][tile].r * n + at[!first][tile ^ (pairing & 1)].c];
  }

  // Picks a pairing, then each pairing that is left as the only bidder for some cell.
  bool walk(int start) {
    for (trail.assign(1, start); !trail.empty();) {
      const int p = trail.back();
      trail.pop_back();
      if (picked[p / 2] >= 0) continue;
      picked[p / 2] = p;
      for (int tile = 0; tile < kinds[p / 2].count[0]; ++tile) {
        Cell& vacated = cell(p ^ 1, tile);
        vacated.toggle(p ^ 1, -1);
        if (vacated.bids == 0) return false;
        if (vacated.bids == 1) trail.push_back(vacated.bidders);
      }
    }
    return true;
  }

  const int n, first;
  const std::vector<Kind>& kinds;
  std::vector<Cell> cells;
  std::vector<int> picked, trail;
};

bool keeps(const Kind& kind, int Point::*axis, int crossed) {
  return kind.at[0][0].*axis == kind.at[1][crossed].*axis &&
         kind.at[0][1].*axis == kind.at[1][!crossed].*axis;
}

void play() {
  int n, costA, costB;
  std::cin >> n >> costA >> costB;
  Catalogue catalogue;
  for (int board : {0, 1}) {
    for (int i = 0, colour; i < n * n && std::cin >> colour; ++i) {
      Kind& kind = catalogue[colour];
      kind.at[board][1] = kind.at[board][kind.count[board]++] = {i / n, i % n};
    }
  }
  const auto& kinds = catalogue.kinds;
  const auto every = [&](auto test) { return std::all_of(kinds.begin(), kinds.end(), test); };
  if (!every([](const Kind& k) { return k.count[0] == k.count[1]; })) {
    std::cout << "Take off the shoes!";
    return;
  }
  const bool onlyA = every([](const Kind& k) { return keeps(k, &Point::r, 0); });
  const bool onlyB = every([](const Kind& k) { return keeps(k, &Point::c, 0) || keeps(k, &Point::c, 1); });
  if (onlyA && onlyB) {
    std::cout << (every([](const Kind& k) { return keeps(k, &Point::c, 0); }) ? 0 : std::min(costA, costB));
  } else if (onlyA || onlyB) {
    std::cout << (onlyA ? costA : costB);
  } else if (Halfway(n, kinds, 0).exists() || Halfway(n, kinds, 1).exists()) {
    std::cout << costA + costB;
  } else {
    std::cout << costA + costB + costA;
  }
}

int main() {
  std::cin.tie(nullptr);
  std::ios_base::sync_with_stdio(false);
  int remaining, played = 0;
  for (std::cin >> remaining; remaining > 0; --remaining) {
    std::cout << "Case #" << ++played << ": ";
    play();
    std::cout << '\n';
  }
}
